"""A member's record, and their past games."""

from math import ceil

import discord

from bot.chat.commands import Cog, named
from bot.chat.ids import Verb
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.common.refusal import Refusal
from bot.games.past import replayed
from bot.games.transcripts import transcript_of
from bot.ratings.results import KINDS
from bot.records import careers
from bot.records.messages import history as ui
from bot.records.messages.stats import stats as stats_message
from bot.tables import lookup
from bot.tables.messages import verification

cog = Cog()
setup = cog.setup


@cog.command("cribbage stats", variant=named(*KINDS))
async def stats(
    reply: Reply,
    player: discord.User | None = None,
    against: discord.User | None = None,
    variant: str | None = None,
) -> None:
    user_id, rival = player.id if player else reply.user_id, against.id if against else None
    if rival == user_id:
        raise Refusal("stats-same-player")
    if any(user and user.bot for user in (player, against)):
        raise Refusal("stats-no-bots")
    async with reply.bot.db.read() as db:
        kinds = await careers.kinds(db, reply.guild_id, user_id)
        kind = variant or ("standard" if "standard" in kinds else next(iter(kinds), "standard"))
        career = await careers.career(db, reply.guild_id, user_id, kind, rival)
    await reply.private(stats_message(reply.words, career, user_id, rival, kind, kinds))


@cog.command("cribbage history")
async def history(
    reply: Reply, player: discord.User | None = None, game: str | None = None
) -> None:
    user_id = player.id if player else reply.user_id
    if game:
        past = await replayed(reply.bot.db, reply.guild_id, game)
        await reply.private(ui.replay(reply.words, past, 1, user_id, 1))
    else:
        await reply.private(await _listing(reply, user_id, 1))


@cog.button(Verb.HISTORY)
async def turn_page(reply: Reply, user_id: str, page: str) -> None:
    await reply.replace(await _listing(reply, int(user_id), int(page)))


@cog.button(Verb.REPLAY)
async def replay(reply: Reply, game: str, deal: str, user_id: str, page: str) -> None:
    past = await replayed(reply.bot.db, reply.guild_id, game)
    await reply.replace(ui.replay(reply.words, past, int(deal), int(user_id), int(page)))


@cog.button(Verb.EXPORT_GAME)
async def export(reply: Reply, game: str) -> None:
    file = verification.export(await transcript_of(reply.bot.db, await lookup.by_id(reply, game)))
    await reply.private(Message(reply.words("history-export", file=file.name), file, accent=None))


async def _listing(reply: Reply, user_id: int, page: int) -> Message:
    async with reply.bot.db.read() as db:
        ids = await careers.finished(db, reply.guild_id, user_id)
    pages = max(ceil(len(ids) / ui.PAGE), 1)
    page = min(max(page, 1), pages)
    shown = ids[(page - 1) * ui.PAGE : page * ui.PAGE]
    games = [await replayed(reply.bot.db, reply.guild_id, game_id) for game_id in shown]
    # The member may have been forgotten since the list was read.
    theirs = [game for game in games if user_id in game.record.users]
    return ui.listing(reply.words, user_id, theirs, page, pages)
