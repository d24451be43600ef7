"""Bringing a night's threads and messages up to date, one request at a time.

Each kind of request has its own errand, so that a limit on threads or edits holds up no call to
a table. Every message is drawn from what is stored when its turn comes.
"""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.chat import sending
from bot.chat.message import DIVIDER, Message
from bot.chat.reply import UNKNOWN_MESSAGE
from bot.clubs import progression, store
from bot.clubs.messages import night as ui
from bot.clubs.messages import scores
from bot.clubs.record import UNOPENED, Night, Pairing, Stage, State
from bot.common import clock
from bot.common.words import Words, words_in
from bot.tables.public import AGEING, THREAD_ARCHIVED, TOO_MANY_OLD_EDITS
from bot.tables.stalls import GONE, THREAD_SHUT

if TYPE_CHECKING:
    from bot.client import CribbageBot

Lane = Callable[[Night, Words], Awaitable[bool]]


class Herald:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot

    def catch_up(self, night: Night) -> None:
        if _threadless(night):
            self._run(night, "threads", self._open_thread)
        if _uncalled(night) or _unclosed(night):
            self._run(night, "calls", self._call)
        self._run(night, "messages", self._show)

    def _run(self, night: Night, name: str, lane: Lane) -> None:
        work = partial(self._step, night.id, lane)
        self._bot.nights.errands.run(night.guild_id, f"{name} of night {night.id}", work)

    async def _step(self, night_id: str, lane: Lane) -> bool:
        night = await self._bot.nights.get(night_id)
        server = await self._bot.servers.get(night.guild_id)
        if night.unreachable or server.removed_at is not None:
            await self._settle(night)
            return False
        try:
            return await lane(night, words_in(server.language))
        except discord.HTTPException as error:
            if error.code not in GONE:
                raise
        async with self._bot.nights.changing(night.guild_id, night.id) as (_, night):
            night.unreachable = True
        return False

    async def _open_thread(self, night: Night, words: Words) -> bool:
        if (pairing := _threadless(night)) is None:
            return False
        name = words("club-thread", night=night.number, table=pairing.table_number)
        thread_id = self._opened_before(night, name)
        if thread_id is None:
            await self._bot.pacer.turn()
            try:
                made = await self._bot.http.start_thread_without_message(
                    night.channel_id, name=name, auto_archive_duration=1440, type=11
                )
            except discord.HTTPException:
                # It runs once this failure has been counted, and so shows the warning.
                self._run(night, "messages", self._show)
                raise
            thread_id = int(made["id"])
        async with self._bot.nights.changing(night.guild_id, night.id) as (_, night):
            if night.threads[pairing.table_number - 1] == UNOPENED:
                night.threads[pairing.table_number - 1] = thread_id
        return True

    def _opened_before(self, night: Night, name: str) -> int | None:
        """Threads take no nonce, so one whose id was never saved is known by its name."""
        guild, me = self._bot.get_guild(night.guild_id), self._bot.user
        for thread in guild.threads if guild and me else ():
            ours = me and (thread.parent_id, thread.owner_id) == (night.channel_id, me.id)
            if ours and thread.name == name and clock.made_at(thread.id) >= night.created_at:
                return thread.id
        return None

    async def _call(self, night: Night, words: Words) -> bool:
        if (pairing := _uncalled(night) or _unclosed(night)) is None:
            return False
        message, thread = ui.call(words, night, pairing), night.thread_of(pairing)
        sent = None
        try:
            if thread and pairing.call is None:
                sent = await self._post(night, thread, f"call {pairing.number}", message)
            elif thread and pairing.call:
                await self._edit(thread, pairing.call, message)
        except discord.HTTPException as error:
            if error.code not in (*GONE, *THREAD_SHUT):
                raise
            async with self._bot.nights.changing(night.guild_id, night.id) as (_, night):
                progression.retire_table(night, pairing.table_number)
            return True
        async with self._bot.nights.changing(night.guild_id, night.id) as (_, night):
            pairing = night.pairing(pairing.number)
            if sent is None:
                pairing.closed = True
            elif pairing.call is None:
                pairing.call, pairing.called_at = sent, clock.now()
        return True

    async def _show(self, night: Night, words: Words) -> bool:
        for name, message in await self._wanted(night, words):
            old, shown = night.posts.get(name, (None, None))
            digest = zlib.crc32(repr([b for b in message.blocks if b is not DIVIDER]).encode())
            if digest == shown:
                continue
            # The standings move down the channel before Discord would throttle their edits.
            aged = old and name == "board" and clock.now() - clock.made_at(old) > AGEING
            if old and not aged and await self._edit(night.channel_id, old, message):
                posted = [old, digest]
            else:
                sent = await self._post(night, night.channel_id, f"{name} after {old}", message)
                # It may be an earlier attempt's copy, so it isn't known to show this state.
                posted = [sent, 0 if name == "board" else digest]
            async with self._noting(night) as night:
                night.posts[name] = posted
                if old and old != posted[0]:
                    night.litter.append(old)
            return True
        if night.litter:
            await self._tidy(night, night.litter[0])
            return True
        if not _unclosed(night):
            await self._settle(night)
        return False

    async def _wanted(self, night: Night, words: Words) -> list[tuple[str, Message]]:
        stuck = self._bot.nights.errands.failing(f"threads of night {night.id}")
        # Notices come first, since the standings may change faster than they can be edited.
        wanted = [
            (f"notice {n}", ui.notice(words, night, it)) for n, it in enumerate(night.notices)
        ]
        wanted.append(("board", ui.board(words, night, stuck=stuck and bool(_threadless(night)))))
        if night.stage is Stage.FINISHED:
            async with self._bot.db.read() as db:
                season = await store.season(db, night.guild_id)
            pages = enumerate(scores.all_cards(words, night))
            wanted += [(f"cards {number}", page) for number, page in pages]
            wanted.append(("podium", scores.podium(words, night, season)))
        return wanted

    async def _settle(self, seen: Night) -> None:
        if seen.over and not seen.settled:
            async with self._noting(seen) as night:
                night.settled = night == seen

    @asynccontextmanager
    async def _noting(self, night: Night) -> AsyncIterator[Night]:
        """Save what has been delivered, which gives the night nothing new to do."""
        async with self._bot.db.write() as db, store.editing(db, night.guild_id, night.id) as now:
            yield now or night

    async def _tidy(self, night: Night, message_id: int) -> None:
        await self._bot.pacer.turn()
        try:
            await sending.delete_public(self._bot, night.channel_id, message_id)
        except discord.HTTPException as error:
            if error.status == 429 or error.status >= 500:
                raise
        async with self._noting(night) as night:
            night.litter = [other for other in night.litter if other != message_id]

    async def _post(self, night: Night, channel_id: int, what: str, message: Message) -> int:
        """Send a message at most once: Discord answers a repeated nonce with the first copy."""
        nonce = hashlib.sha256(f"{night.id} {what}".encode()).hexdigest()[:25]
        await self._bot.pacer.turn()
        return (await sending.send_public(self._bot, channel_id, nonce, message)).id

    async def _edit(self, channel_id: int, message_id: int, message: Message) -> bool:
        """False if the message is gone, or can't be edited."""
        await self._bot.pacer.turn()
        try:
            await sending.edit_public(self._bot, channel_id, message_id, message)
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED):
                return False
            raise
        return True


def _threadless(night: Night) -> Pairing | None:
    return next((p for p in progression.waiting(night) if not night.thread_of(p)), None)


def _uncalled(night: Night) -> Pairing | None:
    uncalled = (p for p in progression.waiting(night) if p.call is None and night.thread_of(p))
    return next(uncalled, None) if night.stage is Stage.RUNNING else None


def _unclosed(night: Night) -> Pairing | None:
    """A pairing whose message still asks for Ready, though its game will never begin."""
    ended = (p for p in night.pairings if p.state is not State.WAITING and not p.closed)
    return next((p for p in ended if p.call and night.thread_of(p)), None)
