"""The schema's revisions, and bringing a database up to the newest."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from bot.storage.schema import metadata

MIGRATIONS = Path(__file__).with_name("migrations")
# Every revision has these. They tell our database from another program's that uses Alembic.
IDENTIFYING_TABLES = {"alembic_version", "games", "moves", "players"}
# A provider may put extensions, such as pg_stat_statements, into every new database.
OF_EXTENSIONS = """
    SELECT relname FROM pg_class JOIN pg_depend ON objid = pg_class.oid
    WHERE classid = 'pg_class'::regclass AND deptype = 'e' AND pg_table_is_visible(pg_class.oid)
"""

# Alembic keeps the running migration in module globals.
_one_at_a_time = threading.Lock()


class DatabaseRefused(Exception):
    """The database can't be used. The text is one line for the host."""


def revisions() -> list[str]:
    """Those that this release knows, oldest first."""
    # Each file is named r<revision>_<subject>.py.
    files = Path(MIGRATIONS, "versions").glob("r*.py")
    return sorted(path.name[1:].partition("_")[0] for path in files)


def tables_in(connection: Connection) -> set[str]:
    """Its tables and views, other than those that belong to an extension."""
    schema = inspect(connection)
    tables = {*schema.get_table_names(), *schema.get_view_names()}
    if connection.dialect.name == "postgresql":
        tables -= set(connection.scalars(text(OF_EXTENSIONS)))
    return tables


def revision_of(connection: Connection, name: str) -> str | None:
    """None for an empty database. Refuses one that this release can't migrate."""
    tables = tables_in(connection)
    if not tables:
        return None
    query = text("SELECT version_num FROM alembic_version")
    found = connection.scalars(query).all() if tables >= IDENTIFYING_TABLES else []
    if len(found) != 1 or not str(found[0]).isdecimal():
        raise DatabaseRefused(f"{name} is not a cribbage-bot database. Name another.")
    revision = str(found[0])
    if revision not in revisions():
        raise DatabaseRefused(
            f"{name} is from a newer release of cribbage-bot. "
            "Upgrade, or restore a backup that this release made."
        )
    return revision


def create(connection: Connection) -> None:
    """Make an empty database as the migrations would leave it, without loading Alembic."""
    metadata.create_all(connection)
    connection.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)"))
    connection.execute(
        text("INSERT INTO alembic_version VALUES (:head)"), {"head": revisions()[-1]}
    )


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrate inside the caller's transaction."""
    # Here, because Alembic takes 12 MB and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    with _one_at_a_time:
        command.upgrade(config, revision)
