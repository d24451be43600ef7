"""Clocks, server settings, and admins' rulings."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "guilds",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channels", sa.JSON(), nullable=False),
        sa.Column("always_threads", sa.Boolean(), nullable=False),
        sa.Column("pace", sa.Text(), nullable=False),
        sa.Column("removed_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("guild_id"),
    )
    op.create_table(
        "uptime",
        sa.Column("shard_count", sa.Integer(), nullable=False),
        sa.Column("shard_id", sa.Integer(), nullable=False),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.Column("until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("shard_count", "shard_id", "since"),
    )
    op.create_table(
        "rulings",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"],
            ["games.id"],
        ),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("game_id"),
    )
    op.add_column("games", sa.Column("pace", sa.Text(), server_default="relaxed", nullable=False))
    op.add_column("games", sa.Column("started_at", sa.BigInteger(), nullable=True))
    op.add_column("games", sa.Column("looked", sa.Integer(), server_default="0", nullable=False))
    op.add_column(
        "games", sa.Column("voided", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
