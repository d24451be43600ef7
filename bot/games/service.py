"""The games in memory, and the only way to change one: save first, then announce."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common import clock
from bot.common.refusal import Refusal
from bot.games import figures, store
from bot.games.record import Record
from bot.games.store import Logged
from bot.ratings import recording
from bot.storage import broadcasts
from bot.storage.broadcasts import About
from bot.storage.database import Conflict, StorageError
from bot.storage.enums import Status
from bot.tables.table import Table
from engine.actions import Action
from engine.log import entry_for

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

Write = Callable[[AsyncConnection], Awaitable[None]]


class Tables:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot, self._db = bot, bot.db
        self.loaded: dict[str, Table] = {}
        self._loading = asyncio.Semaphore(2)
        self._forgettings = 0

    async def get(self, game_id: str) -> Table:
        if game_id not in self.loaded:
            forgettings = self._forgettings
            async with self._loading, self._db.read() as db:
                found = await store.load(db, game_id)
            if found is None:
                raise Refusal("no-such-game")
            server = await self._bot.servers.get(found[0].guild_id)
            if game_id not in self.loaded:
                self.loaded[game_id] = Table(*found, server, self._bot.uptime)
                self.loaded[game_id].in_doubt = forgettings != self._forgettings
                self._bot.keeper.wake(game_id)
        elif not self._bot.shards_owned.has(self.loaded[game_id].record.guild_id):
            self.loaded[game_id].in_doubt = True
        table = self.loaded[game_id]
        table.used_at = clock.now()
        if table.in_doubt:
            async with self.locked(table):
                pass
        return table

    async def add(self, record: Record, also: Write | None = None) -> Table:
        """Store a new challenge. Raises Conflict if its channel or rematch is taken."""
        server = await self._bot.servers.get(record.guild_id)
        try:
            async with self._db.write() as db:
                await store.add(db, record)
                if also:
                    await also(db)
                await self._tell_owner(db, record)
        except Conflict:
            raise
        except StorageError as error:
            try:
                return await self.get(record.id)
            except Refusal:
                raise error from None
        table = self.loaded[record.id] = Table(record, [], server, self._bot.uptime)
        table.delivery.sure, table.delivery.answering = True, record.posts.as_answer
        return table

    @asynccontextmanager
    async def locked(self, table: Table) -> AsyncIterator[None]:
        # Without the lock, a double tap could pass the same check twice.
        async with table.lock:
            if table.in_doubt:
                await self._reload(table)
            yield

    async def act(
        self, table: Table, decide: Callable[[], Action | None], also: Write | None = None
    ) -> bool:
        """Make and save the action that `decide` picks for the game as it then is, if any.

        `also` is written in the same transaction.
        """
        async with self.locked(table):
            while (action := decide()) is not None:
                try:
                    await self._apply(table, action, also)
                except Conflict:
                    continue
                return True
        return False

    async def _apply(self, table: Table, action: Action, also: Write | None) -> None:
        game, events = table.started().apply(action)
        record, number = table.record, table.moves + 1
        logged = Logged(entry_for(action, events), clock.now())
        view = game.view(None) if game.over else None
        ending = {"ended_at": logged.at, "ending": view.ended.ending} if view and view.ended else {}

        async def write(db: AsyncConnection) -> None:
            await store.append(db, record.id, number, logged)
            if view:
                await store.advance(db, record, Status.OVER, **ending)
                await recording.add(
                    db, record, view, logged.at, figures.after(table.figures, view.deal)
                )
            if also:
                await also(db)

        if view or also or self._shared(record):
            saving = self._transact(record, write)
        else:
            saving = self._db.write_one(store.APPEND, store.move_row(record.id, number, logged))
        if await self._commit(table, saving, lambda log: log[number - 1 : number] == [logged]):
            table.advance(game, events, logged)
            record.due_at = 0
            if view:
                _update(record, Status.OVER, ending)
                self._bot.members.expire(record.users)
            self._announce(table)

    async def advance(
        self,
        table: Table,
        status: Status,
        users: list[int | None] | None = None,
        also: Write | None = None,
        **changes: Any,
    ) -> None:
        """Change a game's record, and its seating if `users` is given. Hold `locked` for this."""
        record = table.record

        async def write(db: AsyncConnection) -> None:
            await store.advance(db, record, status, **changes)
            if users:
                await store.set_seats(db, record, users)
            if also:
                await also(db)

        def landed(_: list[Logged]) -> bool:
            seated = users in (None, table.record.users)
            return seated and all(getattr(table.record, k) == v for k, v in changes.items())

        if await self._commit(table, self._transact(record, write), landed):
            _update(record, status, changes)
            record.users = users or record.users
            if status is Status.PLAYING:
                table.begin()
            table.version += 1
            self._announce(table)

    async def mark_hinted(self, table: Table) -> None:
        async with self.locked(table):
            if not table.record.hinted:
                async with self._db.write() as db:
                    await store.note_hint(db, table.id)
                table.record.hinted = True

    async def _transact(self, record: Record, write: Write) -> None:
        async with self._db.write() as db:
            await write(db)
            await self._tell_owner(db, record)

    def _shared(self, record: Record) -> bool:
        shards = self._bot.shards_owned
        # A process that is standing by may have hands of this game to bring up to date.
        return shards.contested or not shards.has(record.guild_id)

    async def _commit(
        self, table: Table, saving: Awaitable[None], landed: Callable[[list[Logged]], bool]
    ) -> bool:
        """Save a change. True if the table must still be updated; False if it has been reloaded.

        After a failure the database is read again, because the commit may have gone through.
        """
        try:
            await saving
        except StorageError as error:
            table.in_doubt = True
            before = table.moves, table.record.status
            try:
                stored = await self._reload(table)
            except StorageError:
                log.error("The database failed, and game %s can't be read back", table.id)
                raise Refusal("maybe-saved") from None
            if isinstance(error, Conflict):
                if before == (table.moves, table.record.status):
                    raise StorageError("a constraint refused a change") from None
                raise
            if not landed(stored):
                raise
            return False
        return True

    def _announce(self, table: Table) -> None:
        self._bot.hands.refresh(table)
        self._bot.keeper.wake(table.id)
        self._bot.opponents.wake(table)
        if table.record.voided:
            self._bot.rebuilds.wake(table.record.guild_id)
        if table.record.status is Status.OVER:
            self._bot.dispatch("game_changed", table)

    async def _tell_owner(self, db: AsyncConnection, record: Record) -> None:
        if self._shared(record):
            sender = self._bot.shards_owned.name
            await broadcasts.send(db, About.GAME, record.guild_id, record.id, sender)

    def forget(self, user_id: int) -> None:
        self._forgettings += 1
        self._bot.members.expire([user_id])
        self._bot.dispatch("member_forgotten")
        for table in self.loaded.values():
            table.forget(user_id)

    async def _reload(self, table: Table) -> list[Logged]:
        forgettings = self._forgettings
        async with self._db.read() as db:
            found = await store.load(db, table.id)
        if forgettings != self._forgettings:
            # What was read may name a member who has been forgotten since.
            return await self._reload(table)
        if found is None:
            self.loaded.pop(table.id, None)
            raise Refusal("no-such-game")
        table.restore(*found)
        self._announce(table)
        return found[1]


def _update(record: Record, status: Status, changes: dict[str, Any]) -> None:
    record.status, record.due_at = status, 0
    for name, value in changes.items():
        setattr(record, name, value)
