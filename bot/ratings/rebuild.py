"""Working ratings out again in the background, from a voided game onwards.

Each batch is computed outside any write transaction, and saved together with how far the work has
got. So moves slip in between batches, and a crash loses one batch at most.
"""

from __future__ import annotations

import logging
from functools import reduce
from itertools import groupby
from typing import TYPE_CHECKING

from bot.common import clock
from bot.common.sharding import shard_of
from bot.games import figures, past
from bot.games.figures import Figures
from bot.ratings import ledgers, rerating
from bot.ratings.rerating import Batch
from bot.ratings.results import Ratings, rate_game
from bot.storage.database import Database, StorageError

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

RETRY = 30 * clock.SECOND
MOST_PLAYERS = 4


class Rebuilds:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        self._queued: set[int] = set()

    async def resume(self, shard_id: int) -> None:
        async with self._bot.db.read() as db:
            stale = await ledgers.stale(db)
        for guild_id in stale:
            if shard_of(guild_id, self._bot.shards_owned.count) == shard_id:
                self.wake(guild_id)

    def wake(self, guild_id: int) -> None:
        if guild_id not in self._queued:
            self._queued.add(guild_id)
            self._bot.spawn(self._run(guild_id))

    async def _run(self, guild_id: int) -> None:
        bot = self._bot
        async with bot.turns(("rebuild", guild_id)):
            self._queued.discard(guild_id)
            rebuild = Rebuild(bot.db, guild_id)
            try:
                while not bot.closing:
                    # All servers share this turn, so a move queues behind one batch at most.
                    async with bot.turns("rebuild"):
                        if not await rebuild.step():
                            return
            except StorageError as error:
                log.warning("The ratings of server %s are not rebuilt yet: %s", guild_id, error)
                at = clock.now() + RETRY
                bot.alarms.set(f"rebuild {guild_id}", at, lambda: self.wake(guild_id))


class Rebuild:
    def __init__(self, database: Database, guild_id: int) -> None:
        self._database, self._guild_id = database, guild_id
        # The ratings that the last batch left, and the ledger's marks for which they hold.
        self._ratings: Ratings = {}
        self._marks: tuple[int | None, int] | None = None

    async def step(self) -> bool:
        """Redo one batch. False if there was none."""
        async with self._database.read() as db:
            batch = await rerating.next_batch(db, self._guild_id)
            if batch is None:
                return False
            if self._marks != (batch.ledger.stale_from, batch.ledger.voids):
                self._ratings = {}
            ranked = [result for result in batch.results if result.ranked]
            for result in ranked:
                if (key := (result.player_id, result.kind)) not in self._ratings:
                    self._ratings[key] = await rerating.rating_before(db, result)
        self._marks = None
        for _, game in groupby(ranked, lambda result: result.game_id):
            rate_game(list(game), self._ratings)
        missing = await self._missing_figures(batch)
        async with self._database.write() as db:
            ledger = await rerating.save(db, batch, missing)
        if ledger:
            self._marks = ledger.stale_from, ledger.voids
        return True

    async def _missing_figures(self, batch: Batch) -> dict[str, tuple[Figures, ...]]:
        """Games from before figures were kept have to be replayed for them."""
        found = {}
        for game_id in {result.game_id for result in batch.results if not result.tallied}:
            try:
                game = await past.replayed(self._database, self._guild_id, game_id)
            except StorageError:
                raise
            except Exception:
                # One damaged log must not keep a whole server from having ratings.
                log.exception("Game %s could not be replayed for its figures", game_id)
                found[game_id] = figures.blank(MOST_PLAYERS)
            else:
                blank = figures.blank(game.record.rules.players)
                found[game_id] = reduce(figures.after, game.deals, blank)
        return found
