"""Club nights."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "club_organisers",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("role_id", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "club_nights",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("plan", sa.JSON(), nullable=False),
        sa.Column("threads", sa.JSON(), nullable=False),
        sa.Column("posts", sa.JSON(), nullable=False),
        sa.Column("litter", sa.JSON(), nullable=False),
        sa.Column("unreachable", sa.Boolean(), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.UniqueConstraint("guild_id", "number", name="one_night_per_number"),
    )
    op.create_table(
        "club_entrants",
        sa.Column("night_id", sa.Text(), sa.ForeignKey("club_nights.id"), primary_key=True),
        sa.Column("player", sa.Integer(), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("present", sa.Boolean(), nullable=False),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("spread", sa.Integer(), nullable=False),
    )
    op.create_table(
        "club_pairings",
        sa.Column("night_id", sa.Text(), sa.ForeignKey("club_nights.id"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("first", sa.Integer(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("second", sa.Integer(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("secret", sa.LargeBinary(), nullable=False),
        sa.Column("table_number", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("ready", sa.Integer(), nullable=False),
        sa.Column("call", sa.BigInteger()),
        sa.Column("called_at", sa.BigInteger()),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("winner", sa.Integer()),
        sa.Column("loser_score", sa.Integer()),
    )
    op.create_table(
        "club_notices",
        sa.Column("night_id", sa.Text(), sa.ForeignKey("club_nights.id"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("organiser", sa.Integer(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("pairing", sa.Integer()),
        sa.Column("player", sa.Integer(), sa.ForeignKey("players.id")),
        sa.Column("score", sa.Integer()),
    )
    op.create_index("club_pairings_by_game", "club_pairings", ["game_id"])
