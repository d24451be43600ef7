"""Background work under a clock that only the test moves."""

import asyncio
import time
from contextlib import asynccontextmanager

from bot.common import clock
from bot.common.background import Background


class ManualTime:
    """The alarms' timer. `bugs` lists where errors were reported."""

    def __init__(self):
        self.now, self.bugs = clock.now(), []
        self.background = Background(self, self._report)
        self._interrupted, self._due = asyncio.Event(), None

    async def sleep(self, seconds):
        self._interrupted.clear()
        self._due = None if seconds is None else self.now + round(seconds * clock.SECOND)
        await self._interrupted.wait()

    def interrupt(self):
        self._interrupted.set()

    async def wait(self, milliseconds):
        """Move the clock from alarm to alarm, letting each one's work finish."""
        end = self.now + milliseconds
        await self._settle()
        while self.now < end:
            self.now = min(self._due or end, end)
            self.interrupt()
            await self._settle()

    async def _settle(self):
        # Until only the alarms' own task is left, and it has nothing more to look at.
        while len(self.background._tasks) > 1 or self._interrupted.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.001)

    async def _report(self, where):
        self.bugs.append(where)


@asynccontextmanager
async def manual_time():
    manual = ManualTime()
    # Half a millisecond on, so that rounding can't lose one.
    clock.follow(lambda: (manual.now + 0.5) / clock.SECOND)
    manual.background.start()
    try:
        await asyncio.sleep(0)
        yield manual
    finally:
        await manual.background.close(1)
        clock.follow(time.time)
