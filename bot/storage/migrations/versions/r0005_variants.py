"""Variants, matches and unrated games."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("rated", sa.Boolean(), server_default=sa.true(), nullable=False)
    )
    op.add_column("games", sa.Column("match", sa.JSON(), server_default="[]", nullable=False))
    op.add_column(
        "results", sa.Column("kind", sa.Text(), server_default="standard", nullable=False)
    )
    op.add_column(
        "results", sa.Column("rated", sa.Boolean(), server_default=sa.true(), nullable=False)
    )
