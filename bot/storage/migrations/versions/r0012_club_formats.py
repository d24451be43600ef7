"""Tournaments, leagues and duplicate; real boards; a calendar; and seasons for the club."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    added = {
        "club_nights": (
            sa.Column("format", sa.Text(), nullable=False, server_default="night"),
            sa.Column("terms", sa.JSON(), nullable=False, server_default="{}"),
            sa.Column("season", sa.Integer(), nullable=False, server_default="1"),
            sa.Column("began_at", sa.BigInteger()),
            sa.Column("draw", sa.JSON(), nullable=False, server_default="[]"),
            sa.Column("alerts", sa.JSON(), nullable=False, server_default="[]"),
            sa.Column("proposed", sa.JSON(), nullable=False, server_default="[]"),
            sa.Column("newest_player", sa.Integer(), nullable=False, server_default="0"),
        ),
        "club_entrants": (sa.Column("no_shows", sa.Integer(), nullable=False, server_default="0"),),
        "club_pairings": (
            sa.Column("round", sa.Integer(), nullable=False, server_default="0"),
            sa.Column("match", sa.Integer(), nullable=False, server_default="0"),
            sa.Column("lead", sa.Integer()),
            sa.Column("ended_at", sa.BigInteger()),
            sa.Column("on_board", sa.Integer(), nullable=False, server_default="0"),
            sa.Column("report", sa.JSON(), nullable=False, server_default="[]"),
            sa.Column("overdue", sa.Boolean(), nullable=False, server_default=sa.false()),
            sa.Column("stale", sa.Boolean(), nullable=False, server_default=sa.false()),
        ),
        "games": (sa.Column("outcome", sa.JSON()),),
        "guilds": (
            sa.Column("time_zone", sa.Text()),
            sa.Column("club_scoring", sa.JSON(), nullable=False, server_default="{}"),
        ),
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    op.create_table(
        "replies",
        sa.Column("position", sa.Text(), primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
    )
    op.execute(
        "UPDATE club_nights SET"
        " season = coalesce((SELECT season FROM ledgers WHERE guild_id = club_nights.guild_id), 1),"
        " newest_player = coalesce("
        "(SELECT max(id) FROM players WHERE guild_id = club_nights.guild_id), 0)"
    )
