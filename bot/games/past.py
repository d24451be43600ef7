"""Replaying a finished game, without bringing it back among the live tables."""

from __future__ import annotations

import asyncio
from typing import NamedTuple

from bot.common.refusal import Refusal
from bot.games import replays, store
from bot.games.record import Record
from bot.games.store import Logged
from bot.storage.database import Database
from bot.storage.enums import Status
from engine.events import Dealt
from engine.view import Deal, View


class Past(NamedTuple):
    """Only what a watcher saw."""

    record: Record
    deals: list[Deal]
    end: View


async def replayed(database: Database, guild_id: int, game_id: str) -> Past:
    game_id = game_id.strip(" `").lower()
    async with database.read() as db:
        found = await store.load(db, game_id) if game_id.isascii() and game_id.isalnum() else None
    if found is None or found[0].guild_id != guild_id:
        raise Refusal("no-such-game")
    if (status := found[0].status) is not Status.OVER:
        raise Refusal("not-over" if status is Status.PLAYING else "not-started")
    return await _replay(*found)


async def _replay(record: Record, log: list[Logged]) -> Past:
    game = start = replays.start_of(record)
    deals = []
    for game, events in replays.steps(start, log):
        if events and isinstance(events[-1], Dealt) and (deal := game.view(None).last_deal):
            deals.append(deal)
            # Taps get a turn after every deal.
            await asyncio.sleep(0)
    end = game.view(None)
    return Past(record, [*deals, end.deal], end)
