"""Practice, a member's mistakes, accuracy in two parts, and the daily puzzle's board and post."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column(
        "results", sa.Column("studied", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    for name in ("discard_accuracy", "play_accuracy"):
        op.add_column("results", sa.Column(name, sa.Float()))
    for name in ("my_score", "their_score"):
        op.add_column("puzzles", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.create_table(
        "puzzle_posts",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("wanted", sa.Boolean(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("unplayed", sa.Integer(), nullable=False),
        sa.Column("tried_at", sa.BigInteger()),
    )
    op.create_table(
        "practice",
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("kind", sa.Text(), primary_key=True),
        sa.Column("rating", sa.Float(), nullable=False),
        sa.Column("answered", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("puzzle", sa.JSON(), nullable=False),
        sa.Column("answer", sa.Text()),
    )
    op.create_table(
        "mistakes",
        sa.Column("game_id", sa.Text(), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("move", sa.Integer(), primary_key=True),
        sa.Column("player_id", sa.Integer(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.BigInteger()),
    )
    op.create_index("mistakes_by_player", "mistakes", ["player_id", "due_at"])
