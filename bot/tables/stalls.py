"""What a failed delivery means for a game: try again, wait for an admin, or give up."""

from __future__ import annotations

import logging

import discord

from bot.chat.reply import describe
from bot.common import clock
from bot.tables.table import Table

log = logging.getLogger(__name__)

GONE = (10003, 10004)  # unknown channel, unknown server
THREAD_SHUT = (50083, 160005)  # archived, locked
GIVE_UP_AFTER = 7 * clock.DAY
# Discord blocks an address that collects too many refusals, so those wait much longer.
RETRY = (6 * clock.SECOND, 5 * clock.MINUTE)
RETRY_REFUSED = (5 * clock.MINUTE, 12 * clock.HOUR)
EAGER_TRIES = 3
NUDGE_GAP = 30 * clock.SECOND


def is_hopeless(table: Table, error: Exception) -> bool:
    if not isinstance(error, discord.HTTPException):
        return False
    return error.code in GONE or (given_up(table) and _refused(error))


def given_up(table: Table) -> bool:
    since = table.record.posts.stalled_since
    return since is not None and clock.now() - since > GIVE_UP_AFTER


def bar(table: Table) -> None:
    """Stop the clocks for an obstacle that the gateway has told of."""
    posts = table.record.posts
    if posts.stalled_since is None:
        posts.stalls.append((clock.now(), None))
    _explain(table, posts.barred)


def stall(table: Table, error: Exception, since: int) -> None:
    """Stop the clocks, and choose when to try again."""
    delivery, posts = table.delivery, table.record.posts
    log.warning("Could not update game %s: %s", table.id, describe(error))
    if posts.stalled_since is None:
        posts.stalls.append((since, None))
    first, longest = RETRY_REFUSED if _refused(error) else RETRY
    delivery.failed_at = clock.now()
    delivery.retry_at = delivery.failed_at + min(first << min(delivery.failures, 20), longest)
    delivery.failures += 1
    if isinstance(error, discord.HTTPException) and _refused(error):
        _explain(table, "paused-thread" if error.code in THREAD_SHUT else "paused-permissions")
    elif delivery.failures >= EAGER_TRIES:
        _explain(table, "paused-outage")


def recover(table: Table) -> None:
    posts = table.record.posts
    if (since := posts.stalled_since) is not None:
        posts.stalls[-1] = (since, clock.now())
    table.delivery.failures = 0
    _explain(table, None)


def worth_a_try(table: Table) -> bool:
    """Whether a player's tap should cut the wait short."""
    delivery = table.delivery
    return delivery.failures < EAGER_TRIES or clock.now() - delivery.failed_at >= NUDGE_GAP


def _refused(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def _explain(table: Table, key: str | None) -> None:
    if table.delivery.pause != key:
        table.delivery.pause = key
        table.version += 1
