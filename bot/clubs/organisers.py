"""What an organiser does. Everything but the opening and the start is announced by name."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.chat import permissions, places
from bot.chat.reply import Reply
from bot.clubs import progression, store
from bot.clubs.nights import Nights
from bot.clubs.record import Night, Notice, Pairing, Stage, State
from bot.common.refusal import Refusal
from bot.community.players import player_id
from bot.community.servers import Servers
from bot.games import endings
from bot.storage.database import Database


class Organisers:
    def __init__(self, db: Database, nights: Nights, servers: Servers) -> None:
        self._db, self._nights, self._servers = db, nights, servers

    async def require(self, reply: Reply) -> None:
        guild_id, member = reply.guild_id, reply.interaction.user
        if not reply.interaction.permissions.manage_guild:
            async with self._db.read() as db:
                role_id = await store.organiser_role(db, guild_id)
            if not (
                isinstance(member, discord.Member) and any(r.id == role_id for r in member.roles)
            ):
                raise Refusal("club-organisers-only")

    async def choose_role(self, reply: Reply, role_id: int | None, *, change: bool) -> int | None:
        async with self._db.write() as db:
            if change:
                await store.set_organiser_role(db, reply.guild_id, role_id)
            return await store.organiser_role(db, reply.guild_id)

    async def open_night(self, reply: Reply, games: int) -> None:
        await self.require(reply)
        server = await self._servers.get(reply.guild_id)
        if not isinstance(reply.interaction.channel, discord.TextChannel):
            raise Refusal("club-needs-channel")
        places.check_allowed(reply, server.channels)
        await places.check_permissions(reply)
        if not permissions.may_open_thread(reply.interaction.app_permissions):
            raise Refusal("club-needs-threads")
        await self._nights.open(reply.guild_id, reply.channel_id, games)

    async def start(self, reply: Reply, night: Night) -> None:
        await self.require(reply)
        async with self._nights.changing(night.guild_id, night.id) as (_, night):
            _expect(night, Stage.SIGN_UP)
            if len(night.present) < 2:
                raise Refusal("club-too-few")
            night.stage = Stage.RUNNING

    async def pause(self, reply: Reply, night: Night) -> None:
        async with self._announced(reply, night, "paused") as night:
            _expect(night, Stage.RUNNING)
            night.stage = Stage.PAUSED

    async def resume(self, reply: Reply, night: Night) -> None:
        async with self._announced(reply, night, "resumed") as night:
            _expect(night, Stage.PAUSED)
            night.stage = Stage.RUNNING
            # Whoever was ready before the break may not be back, so everyone is called afresh.
            for pairing in progression.waiting(night):
                pairing.decide(State.DROPPED)

    async def finish(self, reply: Reply, night: Night) -> None:
        async with self._announced(reply, night, "closing") as night:
            _expect(night, Stage.RUNNING, Stage.PAUSED)
            progression.stop(night, Stage.CLOSING)

    async def cancel(self, reply: Reply, night: Night, reason: str) -> None:
        async with self._announced(reply, night, "cancelled", reason) as night:
            _expect(night, Stage.SIGN_UP, Stage.RUNNING, Stage.PAUSED, Stage.CLOSING)
            progression.stop(night, Stage.CANCELLED)

    async def remove(self, reply: Reply, night: Night, user_id: int) -> None:
        player = night.player_of(user_id)
        async with self._announced(reply, night, "removed", player=player) as night:
            _expect(night, Stage.SIGN_UP, Stage.RUNNING, Stage.PAUSED)
            if player is None or not night.entrants.get(player):
                raise Refusal("club-player-not-in")
            progression.withdraw(night, player)

    async def void(self, reply: Reply, night: Night, number: int, reason: str) -> None:
        async with self._announced(reply, night, "voided", reason, number) as night:
            pairing = _decided(night, number)
            if pairing.winner is None:
                raise Refusal("admin-no-result")
            pairing.decide(State.VOID)

    async def correct(
        self, reply: Reply, night: Night, number: int, winner_id: int, loser_score: int, reason: str
    ) -> None:
        winner = night.player_of(winner_id)
        async with self._announced(
            reply, night, "corrected", reason, number, winner, loser_score
        ) as night:
            pairing = _decided(night, number)
            if winner not in pairing.players:
                raise Refusal("club-not-in-that-game")
            if (pairing.winner, pairing.loser_score) == (winner, loser_score):
                raise Refusal("club-same-result")
            pairing.decide(State.CORRECTED, winner, loser_score)

    @asynccontextmanager
    async def _announced(
        self,
        reply: Reply,
        night: Night,
        kind: str,
        reason: str | None = None,
        pairing: int | None = None,
        player: int | None = None,
        score: int | None = None,
    ) -> AsyncIterator[Night]:
        """A change that is saved together with its announcement."""
        await self.require(reply)
        reason = "" if reason is None else endings.ruling(reply.user_id, reason).reason
        async with self._nights.changing(night.guild_id, night.id) as (db, night):
            yield night
            organiser = await player_id(db, night.guild_id, reply.user_id)
            night.notices.append(Notice(kind, organiser, reason, pairing, player, score))
        await reply.say("club-announced", channel=f"<#{night.channel_id}>")


def _expect(night: Night, *stages: Stage) -> None:
    if night.stage not in stages:
        raise Refusal("club-wrong-stage", stage=night.stage.value)


def _decided(night: Night, number: int) -> Pairing:
    if night.stage is Stage.CANCELLED:
        raise Refusal("club-wrong-stage", stage=night.stage.value)
    if number > len(night.pairings):
        raise Refusal("club-no-such-game")
    if night.pairing(number).open:
        raise Refusal("club-game-open")
    return night.pairing(number)
