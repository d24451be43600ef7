"""Background jobs that run one at a time under each name, and wait after a failure."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import discord

from bot.chat.reply import DISCORD_FAILURES, describe
from bot.common import clock
from bot.common.refusal import Refusal
from bot.storage.database import StorageError
from bot.tables.stalls import NUDGE_GAP, RETRY, RETRY_REFUSED

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

# Does one step, and says whether there may be another.
Work = Callable[[], Awaitable[bool]]


@dataclass(slots=True)
class _Errand:
    guild_id: int
    name: str
    work: Work
    running: bool = False
    again: bool = False
    failures: int = 0
    failed_at: int = 0


class Errands:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        # Those that are running, or waiting to try again.
        self._errands: dict[str, _Errand] = {}

    def run(self, guild_id: int, name: str, work: Work) -> None:
        if errand := self._errands.get(name):
            errand.again = True
        else:
            self._errands[name] = errand = _Errand(guild_id, name, work)
            self._start(errand)

    def failing(self, name: str) -> bool:
        return name in self._errands and self._errands[name].failures > 0

    def retry(self, guild_id: int) -> None:
        """Cut a server's waits short, because something suggests that its requests may work."""
        for errand in self._errands.values():
            if errand.guild_id == guild_id and not errand.running:
                at = errand.failed_at + NUDGE_GAP
                self._start_at(errand, min(at, self._bot.alarms.when(errand.name) or at))

    def _start_at(self, errand: _Errand, at: int) -> None:
        self._bot.alarms.set(errand.name, at, lambda: self._start(errand))

    def _start(self, errand: _Errand) -> None:
        errand.running = True
        self._bot.spawn(self._run(errand))

    async def _run(self, errand: _Errand) -> None:
        bot, errand.again = self._bot, True
        try:
            while errand.again and bot.shards_owned.has(errand.guild_id) and not bot.closing:
                errand.again = False
                more = await errand.work()
                errand.again, errand.failures = more or errand.again, 0
        except Refusal:
            # The night has been deleted with its server's data.
            pass
        except Exception as error:
            self._back_off(errand, error)
            if not isinstance(error, (*DISCORD_FAILURES, StorageError)):
                raise
            return
        del self._errands[errand.name]

    def _back_off(self, errand: _Errand, error: Exception) -> None:
        log.warning("Could not update %s: %s", errand.name, describe(error))
        status = error.status if isinstance(error, discord.HTTPException) else 500
        first, longest = RETRY_REFUSED if status < 500 and status != 429 else RETRY
        errand.running, errand.failed_at = False, clock.now()
        self._start_at(errand, errand.failed_at + min(first << min(errand.failures, 20), longest))
        errand.failures += 1
