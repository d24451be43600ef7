"""The hand that is being counted in a muggins game."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("games", sa.Column("face_up", sa.Text()))
    op.create_index("games_by_face_up", "games", ["face_up"])
    games = sa.table(
        "games", sa.column("face_up"), sa.column("status"), sa.column("rules", sa.JSON)
    )
    running = (games.c.status == "playing") & games.c.rules["muggins"].as_boolean()
    op.execute(sa.update(games).where(running).values(face_up="?"))
