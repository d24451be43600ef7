"""From the settings to a database."""

from importlib.util import find_spec

from bot.settings import Settings, SettingsError
from bot.storage.database import Database
from bot.storage.sqlite.database import Sqlite


def database_for(settings: Settings) -> Database:
    if not settings.postgres:
        return Sqlite(settings.database_path)
    if find_spec("asyncpg") is None:
        raise SettingsError(
            'DATABASE_URL names PostgreSQL, which needs the "postgres" extra. '
            'In a clone of the project, run: pip install ".[postgres]"'
        )
    from bot.storage.postgres.database import Postgres

    return Postgres(settings.database_url, settings.database_name)
