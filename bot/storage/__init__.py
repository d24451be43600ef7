"""Connections, the schema and its migrations. Queries live with the feature that uses them."""

# So that `schema.metadata` has every table, whoever imports it.
from bot.storage import club_schema as club_schema
