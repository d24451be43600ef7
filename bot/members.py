"""Members' own choices, kept at hand so that a tap needn't read them."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterable

from bot import clock
from bot.storage import members as store
from bot.storage import notices
from bot.storage.database import Database
from bot.storage.members import Member
from bot.storage.notices import About

FRESH = 10 * clock.MINUTE


class Members:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._cache: OrderedDict[int, tuple[int, Member]] = OrderedDict()

    async def get(self, user_id: int) -> Member:
        now, cache = clock.now(), self._cache
        while cache and next(iter(cache.values()))[0] < now - FRESH:
            cache.popitem(last=False)
        if user_id not in cache:
            async with self._db.read() as db:
                member = await store.load(db, user_id)
            cache[user_id] = now, member
        return cache[user_id][1]

    async def choose(self, user_id: int, **choices: str | bool | None) -> None:
        async with self._db.write() as db:
            await store.save(db, user_id, **choices)
            await notices.send(db, About.MEMBER, user_id)
        self.expire([user_id])

    def expire(self, user_ids: Iterable[int | None]) -> None:
        for user_id in user_ids:
            self._cache.pop(user_id or 0, None)
