"""Failures that are not bugs, and how long to wait before trying again."""

import logging
from typing import NamedTuple

from bot.common.clock import MINUTE, SECOND


class Backoff(NamedTuple):
    """The wait starts at `first`, and doubles with each failure in a row."""

    first: int
    longest: int

    def after(self, failures: int) -> int:
        return min(self.first << min(failures - 1, 20), self.longest)


RETRY = Backoff(6 * SECOND, 5 * MINUTE)


class Failure(Exception):
    """Discord or the database failed. The text is one line that is safe to log."""

    log_level = logging.WARNING
    # Set if this failure calls for a different wait from its job's usual one.
    backoff: Backoff | None = None
