"""Club nights."""

from typing import Literal

import discord
from discord.app_commands import Range

from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.client import CribbageBot
from bot.clubs import entrants, export, organisers
from bot.clubs.messages import night as ui
from bot.clubs.messages import scores
from bot.common.refusal import Refusal
from bot.common.sharding import shard_of
from bot.tables.table import Table

cog = Cog()

Number = Range[int, 1, 100_000]
Reason = Range[str, 1, 200]
SEPARATORS = {"comma": ",", "semicolon": ";"}


@cog.command("club open")
async def open_night(reply: Reply, games: Range[int, 1, 15] = 9) -> None:
    await organisers.open_night(reply, games)
    await reply.say("club-opened")


@cog.command("club join")
async def join(reply: Reply) -> None:
    await entrants.join(reply, await entrants.find(reply))


@cog.button(Verb.CLUB_JOIN)
async def join_button(reply: Reply, night_id: str) -> None:
    await entrants.join(reply, await entrants.find(reply, night_id))


@cog.command("club leave")
async def leave(reply: Reply) -> None:
    await entrants.leave(reply, await entrants.find(reply))


@cog.button(Verb.CLUB_LEAVE)
async def leave_button(reply: Reply, night_id: str) -> None:
    await entrants.leave(reply, await entrants.find(reply, night_id))


@cog.command("club start")
async def start(reply: Reply) -> None:
    await organisers.start(reply, await entrants.find(reply))
    await reply.say("club-started")


@cog.button(Verb.CLUB_START)
async def start_button(reply: Reply, night_id: str) -> None:
    await organisers.start(reply, await entrants.find(reply, night_id))
    await reply.say("club-started")


@cog.button(Verb.CLUB_READY)
async def ready(reply: Reply, night_id: str, number: str) -> None:
    await entrants.ready(reply, night_id, int(number))


@cog.command("club standings")
async def standings(reply: Reply, night: Number | None = None) -> None:
    await reply.private(ui.board(reply.words, await entrants.find(reply, night)))


@cog.command("club card")
async def card(
    reply: Reply, player: discord.User | None = None, night: Number | None = None
) -> None:
    await _card(reply, night, player.id if player else reply.user_id)


@cog.button(Verb.CLUB_CARD)
async def card_button(reply: Reply, night_id: str) -> None:
    await _card(reply, night_id, reply.user_id)


async def _card(reply: Reply, which: str | int | None, user_id: int) -> None:
    night = await entrants.find(reply, which)
    found = next((c for c in night.cards() if night.users[c.player] == user_id), None)
    if found is None:
        raise Refusal("club-no-card", name=f"<@{user_id}>")
    await reply.private(scores.card(reply.words, night, found))


@cog.command("club season")
async def season(reply: Reply) -> None:
    await reply.private(scores.season(reply.words, await entrants.season(reply), 1))


@cog.button(Verb.CLUB_SEASON)
async def season_page(reply: Reply, page: str) -> None:
    message = scores.season(reply.words, await entrants.season(reply), int(page))
    await (reply.replace if reply.on_private_message else reply.private)(message)


@cog.command("club pause")
async def pause(reply: Reply) -> None:
    await organisers.pause(reply, await entrants.find(reply))


@cog.command("club resume")
async def resume(reply: Reply) -> None:
    await organisers.resume(reply, await entrants.find(reply))


@cog.command("club finish")
async def finish(reply: Reply) -> None:
    await organisers.finish(reply, await entrants.find(reply))


@cog.command("club cancel")
async def cancel(reply: Reply, reason: Reason) -> None:
    await organisers.cancel(reply, await entrants.find(reply), reason)


@cog.command("club remove")
async def remove(reply: Reply, player: discord.User) -> None:
    await organisers.remove(reply, await entrants.find(reply), player.id)


@cog.command("club void")
async def void(reply: Reply, game: Number, reason: Reason, night: Number | None = None) -> None:
    await organisers.void(reply, await entrants.find(reply, night), game, reason)


@cog.command("club correct")
async def correct(
    reply: Reply,
    game: Number,
    winner: discord.User,
    loser_score: Range[int, 0, 120],
    reason: Reason,
    night: Number | None = None,
) -> None:
    found = await entrants.find(reply, night)
    await organisers.correct(reply, found, game, winner.id, loser_score, reason)


@cog.command("club export")
async def export_night(
    reply: Reply,
    night: Number | None = None,
    separator: Literal["comma", "semicolon"] | None = None,
) -> None:
    await organisers.require(reply)
    found = await entrants.find(reply, night)
    # Excel splits a file at its own region's separator.
    between = SEPARATORS[separator] if separator else reply.words("club-csv-separator")
    files = export.files(found, await export.names_of(reply.bot, found), between)
    await reply.private(Message(reply.words("club-exported", night=found.number), *files))


@cog.command("cribbage-admin organisers")
async def organiser_role(
    reply: Reply, role: discord.Role | None = None, clear: bool = False
) -> None:
    chosen = await organisers.choose_role(
        reply, role.id if role else None, change=clear or role is not None
    )
    await reply.say("club-role" if chosen else "club-no-role", role=f"<@&{chosen}>")


async def setup(bot: CribbageBot) -> None:
    await cog.setup(bot)
    nights = bot.nights

    @bot.listen()
    async def on_shard_owned(shard_id: int) -> None:
        await nights.resume(lambda guild_id: shard_of(guild_id, bot.shard_count or 1) == shard_id)

    @bot.listen()
    async def on_game_changed(table: Table) -> None:
        if table.record.posts.club:
            await nights.game_changed(table.record)

    @bot.listen()
    async def on_member_forgotten() -> None:
        await nights.member_forgotten()

    @bot.listen()
    async def on_guild_remove(guild: discord.Guild) -> None:
        await nights.place_lost(guild.id)

    @bot.listen()
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        await nights.place_lost(channel.guild.id, channel.id)

    @bot.listen()
    async def on_raw_thread_delete(event: discord.RawThreadDeleteEvent) -> None:
        await nights.place_lost(event.guild_id, event.thread_id)

    @bot.listen()
    async def on_raw_thread_update(event: discord.RawThreadUpdateEvent) -> None:
        # Nobody can tap Ready in a locked thread.
        if event.data["thread_metadata"].get("locked"):
            await nights.place_lost(event.guild_id, event.thread_id)

    @bot.listen("on_guild_channel_update")
    @bot.listen("on_guild_role_update")
    @bot.listen("on_member_update")
    async def permissions_changed(_: object, after: discord.Role) -> None:
        nights.errands.retry(after.guild.id)
