"""Starting games."""

from typing import Literal

import discord

from bot.chat.commands import Cog, numbers
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.common.refusal import Refusal
from bot.storage.enums import Dropped, Pace
from bot.tables import challenges, lookup
from engine import Rules
from engine.rules import BadRules

cog = Cog()
setup = cog.setup


@cog.command("cribbage challenge", best_of=numbers(3, 5, 7))
async def challenge(
    reply: Reply,
    opponent: discord.User | None = None,
    pace: Literal["live", "relaxed"] | None = None,
    best_of: int | None = None,
    rated: bool = True,
    target: Literal[61, 121] | None = None,
    five_card: bool = False,
    lowball: bool = False,
    muggins: bool = False,
) -> None:
    server = await reply.bot.servers.get(reply.guild_id)
    points = target or (61 if five_card else 121)
    try:
        rules = Rules(target=points, five_card=five_card, lowball=lowball, muggins=muggins)
    except BadRules as error:
        raise Refusal(f"rules-{error.code}") from None
    if opponent and opponent == reply.bot.user:
        record = challenges.draft_solo(reply, rules, "normal", Pace(pace or Pace.RELAXED))
    else:
        if opponent:
            challenges.check_opponent(reply, opponent)
        invited = opponent.id if opponent else None
        record = challenges.draft(reply, rules, Pace(pace or server.pace), invited)
    record.rated, record.match = rated, [best_of, 0, 0] if best_of else []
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
