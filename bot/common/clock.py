"""Time, as whole milliseconds since 1970: SQLite would drop a time zone."""

import time
from collections.abc import Callable

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_SNOWFLAKE_EPOCH = 1_420_070_400_000

_seconds: Callable[[], float] = time.time


def now() -> int:
    return int(_seconds() * SECOND)


def follow(seconds: Callable[[], float]) -> None:
    """From now on, take the whole process's time from this source of seconds since 1970."""
    global _seconds
    _seconds = seconds


def made_at(snowflake: int) -> int:
    """When Discord made the message, channel or interaction that has this id."""
    return (snowflake >> 22) + _SNOWFLAKE_EPOCH
