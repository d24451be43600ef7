"""Club nights."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord.app_commands import Range

from bot.chat.commands import button, command, costly
from bot.chat.ids import Verb
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.client import CribbageBot
from bot.clubs.entrants import Entrants
from bot.clubs.export import Exporter
from bot.clubs.messages import night as ui
from bot.clubs.messages import scores
from bot.clubs.nights import Nights
from bot.clubs.organisers import Organisers
from bot.common.refusal import Refusal

Number = Range[int, 1, 100_000]
Reason = Range[str, 1, 200]
SEPARATORS = {"comma": ",", "semicolon": ";"}


@dataclass
class ClubCog:
    entrants: Entrants
    organisers: Organisers
    exporter: Exporter
    nights: Nights

    @command("club open")
    async def open_night(self, reply: Reply, games: Range[int, 1, 15] = 9) -> None:
        await self.organisers.open_night(reply, games)
        await reply.say("club-opened")

    @command("club join")
    async def join(self, reply: Reply) -> None:
        await self.entrants.join(reply, await self.entrants.find(reply))

    @button(Verb.CLUB_JOIN)
    async def join_button(self, reply: Reply, night_id: str) -> None:
        await self.entrants.join(reply, await self.entrants.find(reply, night_id))

    @command("club leave")
    async def leave(self, reply: Reply) -> None:
        await self.entrants.leave(reply, await self.entrants.find(reply))

    @button(Verb.CLUB_LEAVE)
    async def leave_button(self, reply: Reply, night_id: str) -> None:
        await self.entrants.leave(reply, await self.entrants.find(reply, night_id))

    @command("club start")
    async def start(self, reply: Reply) -> None:
        await self.organisers.start(reply, await self.entrants.find(reply))
        await reply.say("club-started")

    @button(Verb.CLUB_START)
    async def start_button(self, reply: Reply, night_id: str) -> None:
        await self.organisers.start(reply, await self.entrants.find(reply, night_id))
        await reply.say("club-started")

    @button(Verb.CLUB_READY)
    async def ready(self, reply: Reply, night_id: str, number: str) -> None:
        await self.entrants.ready(reply, night_id, int(number))

    @command("club standings")
    @costly
    async def standings(self, reply: Reply, night: Number | None = None) -> None:
        await reply.private(ui.board(reply.words, await self.entrants.find(reply, night)))

    @command("club card")
    @costly
    async def card(
        self, reply: Reply, player: discord.User | None = None, night: Number | None = None
    ) -> None:
        await self._card(reply, night, player.id if player else reply.user_id)

    @button(Verb.CLUB_CARD)
    @costly
    async def card_button(self, reply: Reply, night_id: str) -> None:
        await self._card(reply, night_id, reply.user_id)

    async def _card(self, reply: Reply, which: str | int | None, user_id: int) -> None:
        night = await self.entrants.find(reply, which)
        found = next((c for c in night.cards() if night.users[c.player] == user_id), None)
        if found is None:
            raise Refusal("club-no-card", name=f"<@{user_id}>")
        await reply.private(scores.card(reply.words, night, found))

    @command("club season")
    @costly
    async def season(self, reply: Reply) -> None:
        await reply.private(scores.season(reply.words, await self.nights.season(reply.guild_id), 1))

    @button(Verb.CLUB_SEASON)
    @costly
    async def season_page(self, reply: Reply, page: str) -> None:
        message = scores.season(reply.words, await self.nights.season(reply.guild_id), int(page))
        await (reply.replace if reply.on_private_message else reply.private)(message)

    @command("club pause")
    async def pause(self, reply: Reply) -> None:
        await self.organisers.pause(reply, await self.entrants.find(reply))

    @command("club resume")
    async def resume(self, reply: Reply) -> None:
        await self.organisers.resume(reply, await self.entrants.find(reply))

    @command("club finish")
    async def finish(self, reply: Reply) -> None:
        await self.organisers.finish(reply, await self.entrants.find(reply))

    @command("club cancel")
    async def cancel(self, reply: Reply, reason: Reason) -> None:
        await self.organisers.cancel(reply, await self.entrants.find(reply), reason)

    @command("club remove")
    async def remove(self, reply: Reply, player: discord.User) -> None:
        await self.organisers.remove(reply, await self.entrants.find(reply), player.id)

    @command("club void")
    async def void(
        self, reply: Reply, game: Number, reason: Reason, night: Number | None = None
    ) -> None:
        await self.organisers.void(reply, await self.entrants.find(reply, night), game, reason)

    @command("club correct")
    async def correct(
        self,
        reply: Reply,
        game: Number,
        winner: discord.User,
        loser_score: Range[int, 0, 120],
        reason: Reason,
        night: Number | None = None,
    ) -> None:
        found = await self.entrants.find(reply, night)
        await self.organisers.correct(reply, found, game, winner.id, loser_score, reason)

    @command("club export")
    @costly
    async def export_night(
        self,
        reply: Reply,
        night: Number | None = None,
        separator: Literal["comma", "semicolon"] | None = None,
    ) -> None:
        await self.organisers.require(reply)
        found = await self.entrants.find(reply, night)
        # Excel splits a file at its own region's separator.
        between = SEPARATORS[separator] if separator else reply.words("club-csv-separator")
        files = await self.exporter.export(found, between)
        await reply.private(Message(reply.words("club-exported", night=found.number), *files))

    @command("cribbage-admin organisers")
    async def organiser_role(
        self, reply: Reply, role: discord.Role | None = None, clear: bool = False
    ) -> None:
        chosen = await self.organisers.choose_role(
            reply, role.id if role else None, change=clear or role is not None
        )
        await reply.say("club-role" if chosen else "club-no-role", role=f"<@&{chosen}>")


async def setup(bot: CribbageBot) -> None:
    services = bot.services
    bot.router.add(
        ClubCog(services.entrants, services.organisers, services.exporter, services.nights)
    )
