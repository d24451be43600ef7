"""Schema, migrations and queries."""

# So that `schema.metadata` has every table, whoever imports it.
from bot.storage import club_schema as club_schema
