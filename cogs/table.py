"""Tables for three and four."""

from typing import Literal

from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.storage.enums import Pace
from bot.tables import challenges, lobby, lookup
from engine import Rules

cog = Cog()
setup = cog.setup


@cog.command("cribbage table")
async def table(
    reply: Reply,
    players: Literal[3, 4] = 4,
    pace: Literal["live", "relaxed"] | None = None,
    target: Literal[61, 121] = 121,
) -> None:
    server = await reply.bot.servers.get(reply.guild_id)
    rules = Rules(players=players, target=target)
    await challenges.offer(reply, challenges.draft(reply, rules, Pace(pace or server.pace), None))


@cog.button(Verb.JOIN)
async def join(reply: Reply, game_id: str, side: str | None = None) -> None:
    await lobby.join(reply, await lookup.by_id(reply, game_id), int(side) if side else None)


@cog.button(Verb.LEAVE)
async def leave(reply: Reply, game_id: str) -> None:
    await lobby.leave(reply, await lookup.by_id(reply, game_id))


@cog.button(Verb.ADD_COMPUTER)
async def add_computer(reply: Reply, game_id: str) -> None:
    await lobby.add_computer(reply, await lookup.by_id(reply, game_id), "expert")


@cog.button(Verb.START)
async def start(reply: Reply, game_id: str) -> None:
    await lobby.start(reply, await lookup.by_id(reply, game_id))
