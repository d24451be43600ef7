"""What a member does at a club night: join, leave, and sit down to each game."""

from __future__ import annotations

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import places
from bot.chat.reply import Reply
from bot.clubs import progression
from bot.clubs.messages import night as ui
from bot.clubs.nights import Nights
from bot.clubs.record import Night, Pairing, Stage, State
from bot.clubs.updater import NightUpdater
from bot.common.locks import Locks
from bot.common.refusal import Refusal
from bot.community.players import player_id
from bot.games import drafts
from bot.games.service import Games, Start
from bot.storage.database import Conflict
from bot.storage.enums import Pace
from bot.tables.openings import Openings
from bot.tables.posts import Posts
from bot.tables.registry import Tables
from bot.tables.table import Table
from engine import Rules

MOST_PLAYERS = 64


class Entrants:
    def __init__(
        self,
        nights: Nights,
        updater: NightUpdater,
        games: Games,
        tables: Tables,
        openings: Openings,
    ) -> None:
        self._nights, self._updater, self._games = nights, updater, games
        self._tables, self._openings = tables, openings
        self._locks = Locks()

    async def find(self, reply: Reply, which: str | int | None = None) -> Night:
        """The night that a member means. Their interest also retries any messages that failed."""
        night = await self._nights.find(reply.guild_id, which)
        self._updater.retry(night.guild_id)
        return night

    async def join(self, reply: Reply, night: Night) -> None:
        async with self._nights.changing(night.guild_id, night.id) as (db, night):
            if night.over or night.stage is Stage.CLOSING:
                raise Refusal("club-over")
            player = await player_id(db, night.guild_id, reply.user_id)
            if night.entrants.get(player):
                raise Refusal("club-already-in")
            if player not in night.entrants and len(night.entrants) >= MOST_PLAYERS:
                raise Refusal("club-full", limit=MOST_PLAYERS)
            if not night.admits(player):
                raise Refusal("club-too-late")
            night.entrants[player] = True
        await reply.say("club-joined" if night.stage is Stage.SIGN_UP else "club-joined-late")

    async def leave(self, reply: Reply, night: Night) -> None:
        async with self._nights.changing(night.guild_id, night.id) as (_, night):
            player = night.player_of(reply.user_id)
            if night.over:
                raise Refusal("club-over")
            if player is None or not night.entrants[player]:
                raise Refusal("club-not-in")
            progression.withdraw(night, player)
        if night.stage is Stage.SIGN_UP:
            await reply.say("club-left")
        elif night.seated(player):
            await reply.say("club-withdrawn-playing")
        else:
            goes_on = len(night.present) > 1 or night.stage is Stage.PAUSED
            may_return = goes_on and night.admits(player)
            await reply.say("club-withdrawn" if may_return else "club-withdrawn-for-good")

    async def ready(self, reply: Reply, night_id: str, number: int) -> None:
        # In turn, so that the first tap's answer can't be drawn over the second's.
        async with self._locks((night_id, number)):
            night, start = await self._mark_ready(reply, night_id, number)
            pairing = night.pairing(number)
            if start:
                table = await self._start(reply, night, pairing)
                await self._openings.redraw(reply, table)
            elif pairing.state is State.PLAYING:
                table = await self._tables.get(pairing.game_id)
            elif pairing.state in (State.PLAYED, State.CORRECTED, State.VOID):
                raise Refusal("club-pairing-over")
            else:
                await reply.replace(ui.call(reply.public_words, night, pairing))
                return
        await self._openings.open_first_hand(reply, table)

    async def _mark_ready(self, reply: Reply, night_id: str, number: int) -> tuple[Night, bool]:
        """Note a Ready. True if the game can now begin."""
        self._updater.retry(reply.guild_id)
        async with self._nights.editing(reply.guild_id, night_id) as (_, night):
            pairing, player = night.pairing(number), night.player_of(reply.user_id)
            if player is None or player not in pairing.players:
                raise Refusal("club-not-your-table")
            if pairing.state is not State.WAITING:
                return night, False
            if night.stage is Stage.PAUSED:
                raise Refusal("club-paused-wait")
            pairing.ready |= 1 << pairing.players.index(player)
            return night, pairing.is_ready(pairing.opponent(player))

    async def _start(self, reply: Reply, night: Night, pairing: Pairing) -> Table:
        await places.check_permissions(reply)
        draft = drafts.draft(
            night.guild_id,
            reply.channel_id,
            Rules(),
            Pace.LIVE,
            [night.users[player] for player in pairing.players],
            game_id=pairing.game_id,
            secret=pairing.secret,
        )
        # The call to the table becomes the game's first message.
        call = reply.interaction.message
        draft.club, draft.posts = True, Posts(challenge=call.id if call else None).to_json()

        async def begin(db: AsyncConnection) -> None:
            async with self._nights.within(db, night.guild_id, night.id) as current:
                stored = current.pairing(pairing.number)
                if stored.state is not State.WAITING:
                    raise Refusal("club-pairing-over")
                if current.stage is Stage.PAUSED:
                    raise Refusal("club-paused-wait")
                stored.state, stored.closed = State.PLAYING, True

        try:
            start = Start(reply.interaction.id, opened_by=reply.user_id)
            return self._tables.of(await self._games.create(draft, start, also=begin))
        except Conflict:
            async with self._nights.changing(night.guild_id, night.id) as (_, current):
                if current.pairing(pairing.number).state is not State.WAITING:
                    raise Refusal("club-pairing-over") from None
                # Somebody has started a game of their own in this thread.
                progression.retire_table(current, pairing.table_number)
            raise Refusal("club-table-taken") from None
        finally:
            self._nights.wake(night.guild_id, night.id)
