"""Finding a place for a new challenge or solo game, and posting it there."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.chat import places
from bot.chat.failures import RequestFailed
from bot.chat.publisher import Outbox, Publisher
from bot.chat.reply import Reply
from bot.common.locks import Locks
from bot.common.refusal import Refusal
from bot.community.servers import Servers
from bot.games import queries
from bot.games.challenges import Challenges, FindPlace
from bot.games.limits import Limits
from bot.games.record import Record
from bot.games.service import Games, Start
from bot.storage.database import Conflict, Database
from bot.tables.openings import Openings
from bot.tables.posts import Posts
from bot.tables.registry import Tables
from bot.tables.table import Table


class Offers:
    def __init__(
        self,
        db: Database,
        games: Games,
        challenges: Challenges,
        limits: Limits,
        servers: Servers,
        tables: Tables,
        openings: Openings,
        publisher: Publisher,
    ) -> None:
        self._db, self._games, self._challenges, self._limits = db, games, challenges, limits
        self._servers, self._tables = servers, tables
        self._openings, self._publisher = openings, publisher
        self._channels = Locks()

    async def offer(self, reply: Reply, draft: Record) -> None:
        """Post a challenge here, or in a new thread if this channel has a game.

        A game against the computer starts at once.
        """
        server = await self._servers.get(draft.guild_id)
        places.check_allowed(reply, server.channels)
        places.check_permissions(reply)
        async with self._limits.turn(reply.user_id, draft):
            await self._withdraw_unsent(reply)
            if duplicate := await self._limits.duplicate_of(reply.user_id, draft):
                key = "rematch-offered" if draft.rematch_of else "challenge-pending"
                raise Refusal(key, link=(await self._tables.get(duplicate)).link)
            await self._limits.check_challenge(reply.user_id, draft)
            prefer_thread = server.always_threads and not reply.in_thread
            table = await self._place(reply, draft, prefer_thread)
        if table.record.channel_id != reply.channel_id:
            await reply.say("challenge-in-thread", thread=f"<#{table.record.channel_id}>")
            return
        posted = await self._openings.answer_with(reply, table)
        if draft.solo:
            await self._openings.open_first_hand(reply, table)
        elif not posted:
            await reply.say("challenge-sent")

    async def start(
        self, reply: Reply, table: Table, begin: Callable[[FindPlace], Awaitable[object]]
    ) -> None:
        """Start a challenge's game with `begin`: in a thread, if another has the channel by now."""

        async def place() -> Start:
            places.check_permissions(reply)
            holder = await self._holder(reply)
            if holder is None or holder is table:
                return Start(reply.interaction.id, opened_by=reply.user_id)
            if thread_id := await self._new_thread(reply, table.record):
                return Start(reply.interaction.id, channel_id=thread_id)
            raise Refusal("channel-busy", link=holder.link)

        await self._openings.recognise(reply, table)
        async with self._channels(reply.channel_id):
            started = await begin(place)
        if started:
            await self._openings.redraw(reply, table)
        if table.record.channel_id == reply.channel_id:
            await self._openings.open_first_hand(reply, table)
        else:
            await reply.say("challenge-in-thread", thread=f"<#{table.record.channel_id}>")

    async def _holder(self, reply: Reply) -> Table | None:
        async with self._db.read() as db:
            game_id = await queries.in_channel(db, reply.guild_id, reply.channel_id)
        return await self._tables.get(game_id) if game_id else None

    async def _withdraw_unsent(self, reply: Reply) -> None:
        """A member who asks again has not seen the challenge that a crash cut short."""
        async with self._db.read() as db:
            theirs = await queries.unfinished_of(db, reply.guild_id, reply.user_id)
            here = (
                await queries.unfinished_in(db, reply.guild_id, reply.channel_id) if theirs else []
            )
        for game_id in set(theirs) & set(here):
            table = await self._tables.get(game_id)
            if table.posts.as_answer and not table.posts.challenge and not table.answering:
                await self._challenges.withdraw_if_theirs(table.game, reply.user_id)

    async def _place(self, reply: Reply, draft: Record, prefer_thread: bool) -> Table:
        holder = await self._holder(reply)
        if (holder or prefer_thread) and (thread_id := await self._new_thread(reply, draft)):
            return await self._create(replace(draft, channel_id=thread_id), reply, Posts(), None)
        if holder:
            raise Refusal("channel-busy", link=holder.link)
        try:
            # A deferred command is answered in private, and the updater posts the challenge.
            posts = Posts(as_answer=not reply.acknowledged)
            return await self._create(draft, reply, posts, reply.user_id)
        except Conflict:
            # Somebody else has just taken the channel.
            if prefer_thread:
                raise
            return await self._place(reply, draft, prefer_thread=True)

    async def _create(
        self, draft: Record, reply: Reply, posts: Posts, opened_by: int | None
    ) -> Table:
        start = Start(opened_by=opened_by) if draft.solo else None
        posts.language = reply.words.language if draft.solo else None
        game = await self._games.create(replace(draft, posts=posts.to_json()), start)
        return self._tables.of(game)

    async def _new_thread(self, reply: Reply, draft: Record) -> int | None:
        if parent := places.thread_parent(reply):
            name = reply.interaction.user.display_name
            with suppress(RequestFailed):
                return await self._publisher.open_thread(
                    Outbox(draft.id, draft.guild_id, parent.id, urgent=True),
                    reply.public_words("thread-name", name=name, game=draft.id),
                    parent.default_auto_archive_duration,
                )
        return None
