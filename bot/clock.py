"""Time, as whole milliseconds since 1970: SQLite would drop a time zone."""

import discord

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def now() -> int:
    # Through discord.py, whose clock the simulator can move.
    return int(discord.utils.utcnow().timestamp() * SECOND)


def made_at(snowflake: int) -> int:
    return (snowflake >> 22) + discord.utils.DISCORD_EPOCH
