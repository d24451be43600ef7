"""What a failed request to Discord means."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.common.clock import HOUR, MINUTE, SECOND
from bot.common.failures import Backoff, Failure

DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
ALREADY_ACKNOWLEDGED = 40060
MISSING_ACCESS = 50001
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005

# Discord blocks an address that collects too many refusals, so those wait much longer.
RETRY_REFUSED = Backoff(5 * MINUTE, 12 * HOUR)
# However often members tap, a request that keeps failing is not repeated sooner than this.
RETRY_GAP = 30 * SECOND


def describe(error: BaseException) -> str:
    """A failed request, for the log. The error's own text can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


class RequestFailed(Failure):
    """`status` and `code` are 0 if Discord didn't answer."""

    def __init__(self, error: Exception) -> None:
        super().__init__(describe(error))
        answered = error if isinstance(error, discord.HTTPException) else None
        self.status, self.code = (answered.status, answered.code) if answered else (0, 0)
        self.long_rate_limit = isinstance(error, discord.RateLimited)
        if self.refused:
            self.backoff = RETRY_REFUSED

    @property
    def refused(self) -> bool:
        """Whether the same request would fail again until somebody changes something."""
        return 0 < self.status < 500 and self.status != 429

    @property
    def place_gone(self) -> bool:
        return self.code in (UNKNOWN_CHANNEL, UNKNOWN_GUILD)

    @property
    def thread_shut(self) -> bool:
        return self.code in (THREAD_ARCHIVED, THREAD_LOCKED)


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except DISCORD_FAILURES as error:
        raise RequestFailed(error) from None
