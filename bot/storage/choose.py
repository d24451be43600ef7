"""From the settings to a database."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from bot.common.settings import Settings, SettingsError
from bot.storage import event_loop
from bot.storage.database import Database
from bot.storage.sqlite.database import Sqlite

if TYPE_CHECKING:
    from bot.storage.postgres.database import Postgres


def database_for(settings: Settings) -> Database:
    return postgres_for(settings) if settings.postgres else Sqlite(settings.database_path)


def postgres_for(settings: Settings) -> Postgres:
    if not all(map(find_spec, ("psycopg", "certifi"))):
        raise SettingsError(
            'DATABASE_URL names PostgreSQL, which needs the "postgres" extra. '
            'In a clone of the project, run: pip install ".[postgres]"'
        )
    from bot.storage.postgres.database import Postgres

    event_loop.suit_postgres()
    return Postgres(settings.database_url, settings.database_name)
