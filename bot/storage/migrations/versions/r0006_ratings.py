"""Ratings, seasons and running totals."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "ledgers",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("season", sa.Integer(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("stale_from", sa.BigInteger(), nullable=True),
        sa.Column("voids", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id"),
    )
    op.create_table(
        "seasons",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "number"),
    )
    op.create_table(
        "standings",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("skunks", sa.Integer(), nullable=False),
        sa.Column("spread", sa.Integer(), nullable=False),
        sa.Column("best_hand", sa.Integer(), nullable=False),
        sa.Column("reviewed", sa.Integer(), nullable=False),
        sa.Column("graded", sa.Integer(), nullable=False),
        sa.Column("accuracy", sa.Float(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("rating", sa.Float(), nullable=False),
        sa.Column("doubt", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("guild_id", "kind", "period", "player_id"),
    )
    op.create_index("standings_by_player", "standings", ["player_id", "serial"], unique=False)
    op.add_column(
        "results", sa.Column("serial", sa.BigInteger(), server_default="0", nullable=False)
    )
    op.add_column("results", sa.Column("season", sa.Integer(), server_default="1", nullable=False))
    op.add_column("results", sa.Column("rating", sa.Float(), nullable=True))
    op.add_column("results", sa.Column("doubt", sa.Float(), nullable=True))
    op.add_column("results", sa.Column("change", sa.Float(), nullable=True))
    op.add_column(
        "results", sa.Column("tallied", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column(
        "results", sa.Column("dealer_deals", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "results", sa.Column("dealer_play", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "results", sa.Column("dealer_hand", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "results", sa.Column("dealer_crib", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "results", sa.Column("pone_deals", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "results", sa.Column("pone_play", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "results", sa.Column("pone_hand", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "results", sa.Column("best_hand", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column("results", sa.Column("best_cards", sa.Text(), server_default="", nullable=False))
    op.create_index("results_for_rating", "results", ["player_id", "kind", "serial"], unique=False)
    op.create_index("results_in_order", "results", ["guild_id", "serial"], unique=False)
    op.create_index(
        "results_to_review", "results", ["guild_id", "kind", "reviewed", "ended_at"], unique=False
    )
    op.execute("UPDATE results SET serial = ended_at")
    # Old games have to be replayed for their figures, which the running bot does at its leisure.
    op.execute(
        "INSERT INTO ledgers (guild_id, season, serial, stale_from, voids)"
        " SELECT guild_id, 1, max(ended_at), 0, 0 FROM results GROUP BY guild_id"
    )
