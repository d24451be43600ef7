"""Running a command or a tap: whose it is, answering in time, and what becomes of an error."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.chat.failures import DISCORD_FAILURES, describe
from bot.chat.reply import Reply
from bot.chat.substitutions import Substitutions
from bot.common.background import Background
from bot.common.refusal import Refusal
from bot.community.members import Members
from bot.community.names import Names
from bot.community.servers import Servers
from bot.community.shards import Shards
from bot.storage.database import MaybeSaved, StorageError
from engine import IllegalAction

log = logging.getLogger(__name__)

# Discord allows three seconds for the first answer.
DEFER_AFTER_SECONDS = 1.0
STAND_BY_SECONDS = 1.5
# docs/playing.md states this limit.
COMMANDS_A_MINUTE = 120

Work = Callable[[Reply], Awaitable[None]]


class Dispatcher:
    def __init__(
        self,
        servers: Servers,
        members: Members,
        names: Names,
        substitutions: Substitutions,
        shards: Shards,
        background: Background,
    ) -> None:
        self._servers, self._members = servers, members
        self._names, self._substitutions = names, substitutions
        self._shards, self._background = shards, background

    async def run(self, interaction: discord.Interaction, work: Work) -> None:
        """Whatever goes wrong becomes a private answer. If the work is slow, it is deferred."""
        # In a deploy, a tap that is left alone now is taken by the new process.
        if self._background.closing:
            return
        self._background.include_current_task()
        reply = Reply(interaction, self._servers, self._members, self._substitutions)
        if not await self._claim(reply):
            return
        guild_id = interaction.guild_id or 0
        names = reply.names() if guild_id else {}
        for user_id, name in names.items():
            self._names.seen(guild_id, user_id, name)
        timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER_SECONDS, lambda: self._background.spawn(reply.defer())
        )
        try:
            if refusal := await self._attempt(reply, work):
                await reply.say(refusal.key, **refusal.details)
        except DISCORD_FAILURES as error:
            log.warning("Could not answer an interaction: %s", describe(error))
        finally:
            timer.cancel()
            # Afterwards, since the work may have made them players.
            for user_id in names:
                self._names.save(guild_id, user_id)
            await reply.defer()

    async def _claim(self, reply: Reply) -> bool:
        """Whether this process should handle the tap.

        In a deploy two processes hear it. The one standing by waits, and takes it only if the
        shard's holder has not.
        """
        shards, guild_id = self._shards, reply.interaction.guild_id or 0
        if shards.has(guild_id):
            # If this process were slow, the other would take the tap too, so claim it first.
            return not shards.contested or await reply.defer()
        ends = asyncio.get_running_loop().time() + STAND_BY_SECONDS
        with suppress(TimeoutError):
            await asyncio.wait_for(shards.settled(), STAND_BY_SECONDS)
        if not shards.has(guild_id):
            await asyncio.sleep(ends - asyncio.get_running_loop().time())
        # Discord takes only one acknowledgement, which settles whose tap it is.
        return await reply.defer()

    async def _attempt(self, reply: Reply, work: Work) -> Refusal | None:
        try:
            await reply.identify()
            await work(reply)
        except Refusal as refusal:
            return refusal
        except IllegalAction as illegal:
            return Refusal(f"illegal-{illegal.code}")
        except StorageError as error:
            log.error("The database failed: %s", error)
            return Refusal("maybe-saved" if isinstance(error, MaybeSaved) else "not-saved")
        except DISCORD_FAILURES:
            raise
        except Exception:
            await self._background.report("an interaction")
            return Refusal("unexpected")
        return None


class CommandRate:
    """Counts each member's commands in the current minute."""

    def __init__(self) -> None:
        self._started = 0.0
        self._counts: dict[int, int] = {}

    def check(self, user_id: int) -> None:
        if time.monotonic() - self._started >= 60:
            self._started, self._counts = time.monotonic(), {}
        self._counts[user_id] = self._counts.get(user_id, 0) + 1
        if self._counts[user_id] > COMMANDS_A_MINUTE:
            raise Refusal("limit-commands", limit=COMMANDS_A_MINUTE)
