"""Players' names, matches as one thing, and a member's choice of tips and notices."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("players", sa.Column("name", sa.Text()))
    op.add_column(
        "preferences",
        sa.Column("tips_always", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column(
        "preferences", sa.Column("notices", sa.Text(), nullable=False, server_default="channel")
    )
    op.add_column(
        "games", sa.Column("challenger", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column(
        "games", sa.Column("match_ended", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute("UPDATE games SET holds = NULL WHERE status = 'offered' AND pace = 'relaxed'")
