"""Keeping the bot's own counting away from muggins games.

The games are read from the database, because another process may be running them.
"""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Sequence

from bot.common.refusal import Refusal
from bot.games import replays, store
from bot.games.record import Record
from bot.games.store import Logged
from bot.storage import muggins
from bot.storage.database import Database
from engine import Card


async def check_member(database: Database, user_id: int) -> None:
    async with database.read() as db:
        if await muggins.running(db, user_id):
            raise Refusal("muggins-no-help")


async def check_cards(database: Database, cards: Sequence[Card]) -> None:
    """Stop a friend from asking. Other suits would give nearly the same count, so ranks decide."""
    async with database.read() as db:
        stored = [await store.load(db, game_id) for game_id in await muggins.running(db)]
    asked = Counter(card.rank for card in cards)
    if await asyncio.to_thread(any, (_lies_in(asked, *found) for found in stored if found)):
        raise Refusal("muggins-being-counted")


def _lies_in(asked: Counter[int], record: Record, log: list[Logged]) -> bool:
    up = replays.latest(record, log).view(None).counting
    # Not equality: a five-card game's hand and starter are four cards, which any fifth could pad.
    return up is not None and Counter(card.rank for card in (*up.cards, up.starter)) <= asked
