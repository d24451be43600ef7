"""Time, as whole milliseconds since 1970: SQLite would drop a time zone."""

import datetime
import time

import discord

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_UTILS = vars(discord.utils)


def now() -> int:
    # The simulator moves time by replacing discord.py's datetime. That way is several times slower.
    if _UTILS["datetime"] is datetime:
        return time.time_ns() // 1_000_000
    return int(discord.utils.utcnow().timestamp() * SECOND)


def made_at(snowflake: int) -> int:
    return (snowflake >> 22) + discord.utils.DISCORD_EPOCH
