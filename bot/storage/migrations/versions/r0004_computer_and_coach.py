"""The computer's seats, hints, accuracy and the daily puzzle."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "puzzles",
        sa.Column("day", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.Column("my_crib", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("day"),
    )
    op.create_table(
        "puzzle_answers",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("discard", sa.Text(), nullable=False),
        sa.Column("best", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("player_id", "day"),
    )
    op.create_index("puzzle_answers_by_guild", "puzzle_answers", ["guild_id", "day"], unique=False)
    op.add_column("games", sa.Column("computers", sa.JSON(), server_default="[]", nullable=False))
    op.add_column(
        "games", sa.Column("hinted", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("results", sa.Column("computer", sa.Text(), nullable=True))
    op.add_column("results", sa.Column("accuracy", sa.Float(), nullable=True))
    op.add_column(
        "results", sa.Column("reviewed", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
