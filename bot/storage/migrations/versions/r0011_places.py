"""Games outside servers."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("games", sa.Column("place", sa.Text(), nullable=False, server_default="server"))
