"""Reviewing finished games, on request and in the background, and storing their accuracy."""

from __future__ import annotations

import asyncio
import logging
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from bot.coach import accuracy
from bot.common import thinking
from bot.common.refusal import Refusal
from bot.games import replays, store
from bot.games.record import Record
from bot.storage.database import StorageError
from bot.storage.enums import Status
from engine import Rules
from engine.findings import Review

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

RECENT_REVIEWS = 16


@dataclass(slots=True, repr=False)
class _Desk:
    # Least recently asked for first.
    recent: dict[str, Review] = field(default_factory=dict)
    catching_up: dict[int, asyncio.Task[None]] = field(default_factory=dict)
    # Games whose review failed in the background. They get another try after a restart.
    failed: set[str] = field(default_factory=set)


_desks: WeakKeyDictionary[CribbageBot, _Desk] = WeakKeyDictionary()


async def review_of(bot: CribbageBot, record: Record) -> Review:
    """A review shows both hands, so it refuses until the game is over."""
    if record.status is not Status.OVER:
        raise Refusal("not-over" if record.status is Status.PLAYING else "not-started")
    if record.rules != Rules():
        raise Refusal("review-standard-only")
    recent = _desks.setdefault(bot, _Desk()).recent
    # Both players tend to tap Review at once.
    async with bot.turns(("review", record.id)):
        review = recent.pop(record.id, None)
        if review is None:
            review = await _think(bot, record.id)
            try:
                await _store(bot, record.id, review)
            except StorageError as error:
                log.warning("The accuracy of game %s is not stored yet: %s", record.id, error)
        recent[record.id] = review
        if len(recent) > RECENT_REVIEWS:
            del recent[next(iter(recent))]
        return review


async def catch_up(bot: CribbageBot, guild_id: int, seconds: float) -> int:
    """Review a server's unreviewed games, newest first, and return roughly how many remain.

    It waits for at most `seconds`; the work goes on in the background.
    """
    desk = _desks.setdefault(bot, _Desk())
    if guild_id not in desk.catching_up:
        task = desk.catching_up[guild_id] = bot.spawn(_work_through(bot, desk, guild_id))
        task.add_done_callback(lambda _: desk.catching_up.pop(guild_id))
    await asyncio.wait([desk.catching_up[guild_id]], timeout=seconds)
    async with bot.db.read() as db:
        return await accuracy.count_unreviewed(db, guild_id, desk.failed)


async def _work_through(bot: CribbageBot, desk: _Desk, guild_id: int) -> None:
    while not bot.closing:
        # All servers share this turn, so a player's request queues behind one game at most.
        async with bot.turns("catch-up"):
            async with bot.db.read() as db:
                game_id = await accuracy.newest_unreviewed(db, guild_id, desk.failed)
            if game_id is None:
                return
            try:
                await _store(bot, game_id, desk.recent.get(game_id) or await _think(bot, game_id))
            except StorageError:
                raise
            except Exception:
                desk.failed.add(game_id)
                log.exception("Game %s could not be reviewed", game_id)


async def _think(bot: CribbageBot, game_id: str) -> Review:
    # Not through Tables.get, which would keep every old game in memory and wake its keeper.
    async with bot.db.read() as db:
        found = await store.load(db, game_id)
    if found is None:
        raise Refusal("no-such-game")
    record, moves = found
    return await thinking.review(replays.start_of(record), [move.entry for move in moves])


async def _store(bot: CribbageBot, game_id: str, review: Review) -> None:
    async with bot.db.write() as db:
        await accuracy.store(db, game_id, review.accuracy)
