"""The real `cribbage-bot run` on PostgreSQL, pointed at the stand-in."""

from contextlib import contextmanager

from tests.support.paths import ROOT
from tests.support.wire.process import Bot, until


class Shard(Bot):
    """One of the processes that share a database."""

    def __init__(self, discord, folder, postgres, url, ids="0", count=1, source=ROOT, **settings):
        settings |= {"DATABASE_URL": url, "SHARD_COUNT": str(count), "SHARD_IDS": ids}
        super().__init__(discord, folder, source, **settings)
        self._postgres, self._url = postgres, url
        self._shards = [f"shard {shard_id} of {count}" for shard_id in ids.split(",")]

    async def start(self):
        """Returns once it holds, or stands by for, each of its shards."""
        self.launch()
        before = len(self.log)
        await until(
            lambda: not self.running or all(s in self.log[before:] for s in self._shards), 90
        )
        assert self.running, self.log[-2000:]

    def sql(self, query, *args):
        return self._postgres.sql(self._url, query, *args)

    @contextmanager
    def database_locked(self, wait=None):
        """No move can be saved meanwhile."""
        apart = f"{self._url}?application_name=locker"
        self._postgres.sql(apart, "BEGIN")
        self._postgres.sql(apart, "LOCK TABLE moves IN EXCLUSIVE MODE")
        try:
            yield
        finally:
            self._postgres.sql(apart, "COMMIT")
