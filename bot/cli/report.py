"""What `doctor` prints: a line for each check."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from bot.common.process import CannotRun
from bot.common.settings import SettingsError
from bot.storage.migrate import DatabaseRefused


class Report:
    def __init__(self) -> None:
        self.problems = self.warnings = 0
        self._topic = ""

    @contextmanager
    def check(self, topic: str) -> Iterator[None]:
        """A problem ends the block, so that what depends on it is passed over."""
        outer, self._topic = self._topic, topic
        try:
            yield
        except (SettingsError, DatabaseRefused, CannotRun) as error:
            self.problems += 1
            print(f"PROBLEM  {topic}: {error}")
        finally:
            self._topic = outer

    def ok(self, finding: str) -> None:
        print(f"ok       {self._topic}: {finding}")

    def warn(self, finding: str) -> None:
        """Something to mend that doesn't stop the bot."""
        self.warnings += 1
        print(f"WARNING  {self._topic}: {finding}")
