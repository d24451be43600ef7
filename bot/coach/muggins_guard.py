"""Keeping the bot's own counting away from muggins games.

The games are read from the database, because another process may be running them.
"""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.refusal import Refusal
from bot.games import replays, store
from bot.games.record import Record
from bot.games.store import Logged
from bot.storage.database import Database
from bot.storage.enums import Status
from bot.storage.schema import games, players, seats
from engine import Card


class MugginsGuard:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def check_member(self, user_id: int) -> None:
        async with self._db.read() as db:
            if await _running(db, user_id):
                raise Refusal("muggins-no-help")

    async def check_cards(self, cards: Sequence[Card]) -> None:
        """Refuse cards that are being counted in a muggins game, so that no friend can ask.

        Only ranks are compared, since other suits would count nearly the same.
        """
        async with self._db.read() as db:
            stored = [await store.load(db, game_id) for game_id in await _running(db)]
        asked = Counter(card.rank for card in cards)
        if await asyncio.to_thread(any, (_on_show(asked, *found) for found in stored if found)):
            raise Refusal("muggins-being-counted")


async def _running(db: AsyncConnection, user_id: int | None = None) -> list[str]:
    """The running muggins games of every server, or those in which one member sits."""
    query = select(games.c.id).where(
        games.c.holds > 0, games.c.status == Status.PLAYING, games.c.rules["muggins"].as_boolean()
    )
    if user_id is not None:
        query = query.select_from(players.join(seats).join(games))
        query = query.where(players.c.user_id == user_id)
    return list(await db.scalars(query))


def _on_show(asked: Counter[int], record: Record, log: list[Logged]) -> bool:
    hand = replays.latest(record, log).view(None).counting
    # A subset, since a five-card game counts four cards and the asker could add any fifth.
    return hand is not None and Counter(card.rank for card in (*hand.cards, hand.starter)) <= asked
