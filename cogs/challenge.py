"""Starting games."""

from typing import Literal

import discord

from bot.commands import Cog
from bot.reply import Reply
from bot.storage.record import Dropped, Pace
from bot.tables import challenges, lookup
from bot.ui.ids import Verb
from engine import Rules

cog = Cog()
setup = cog.setup


@cog.command("cribbage challenge")
async def challenge(
    reply: Reply,
    opponent: discord.User | None = None,
    pace: Literal["live", "relaxed"] | None = None,
) -> None:
    server = await reply.bot.servers.get(reply.guild_id)
    if opponent and opponent == reply.bot.user:
        solo = challenges.draft_solo(reply, Rules(), "normal", Pace(pace or Pace.RELAXED))
        await challenges.offer(reply, solo)
        return
    record = challenges.draft(
        reply, Rules(), Pace(pace or server.pace), opponent.id if opponent else None
    )
    if opponent:
        challenges.check_opponent(reply, opponent)
    await challenges.offer(reply, record)


@cog.button(Verb.ACCEPT)
async def accept(reply: Reply, game_id: str) -> None:
    await challenges.accept(reply, await lookup.by_id(reply, game_id))


@cog.button(Verb.DECLINE)
async def decline(reply: Reply, game_id: str) -> None:
    await challenges.drop(reply, await lookup.by_id(reply, game_id), Dropped.DECLINED)


@cog.button(Verb.WITHDRAW)
async def withdraw(reply: Reply, game_id: str) -> None:
    await challenges.drop(reply, await lookup.by_id(reply, game_id), Dropped.WITHDRAWN)


@cog.button(Verb.REMATCH)
async def rematch(reply: Reply, game_id: str) -> None:
    await challenges.rematch(reply, await lookup.by_id(reply, game_id))
