"""Ending games from outside the play, and taking back results."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.refusal import Refusal
from bot.community import players
from bot.games import queries, store
from bot.games.record import Ruling
from bot.games.service import Tables, Write
from bot.ratings import recording
from bot.storage import broadcasts
from bot.storage.broadcasts import About
from bot.storage.database import Conflict
from bot.storage.enums import Dropped, Status
from bot.tables import lobby
from bot.tables.table import Table
from engine import IllegalAction
from engine.actions import Action, Ending, Resign, Stop

if TYPE_CHECKING:
    from bot.client import CribbageBot


async def _close(
    tables: Tables, table: Table, dropped: Dropped, action: Action, also: Write | None = None
) -> bool:
    """Drop a challenge or end a game, whichever it is by now. False if it was over already."""
    async with tables.locked(table):
        if table.record.status is Status.OFFERED:
            # Another process may have got there first.
            with suppress(Conflict):
                await tables.advance(table, Status.DROPPED, also=also, ending=dropped)
                return True
    with suppress(IllegalAction):
        return await tables.act(table, lambda: action if table.game else None, also)
    return False


async def abandon(tables: Tables, table: Table) -> None:
    """Free the players of a game whose channel can no longer be reached."""
    table.record.posts.unreachable = True
    await _close(tables, table, Dropped.LAPSED, Stop(Ending.UNREACHABLE))


def ruling(admin: int, reason: str) -> Ruling:
    if not reason.strip():
        raise Refusal("admin-no-reason")
    # No user id may be stored where forget-me would not find it.
    return Ruling(admin, re.sub(r"<@[!&]?\d+>|\d{15,}", "…", reason))


async def end(tables: Tables, table: Table, why: Ruling) -> None:
    async def note(db: AsyncConnection) -> None:
        await store.note_ruling(db, table.record, why)

    if not await _close(tables, table, Dropped.ADMIN, Stop(Ending.ADMIN), note):
        raise Refusal("admin-already-over")
    table.record.ruling = why


async def void(tables: Tables, table: Table, why: Ruling) -> None:
    async def strike(db: AsyncConnection) -> None:
        await store.note_ruling(db, table.record, why)
        await recording.remove(db, table.record)

    async with tables.locked(table):
        if table.record.status in (Status.OFFERED, Status.PLAYING):
            raise Refusal("admin-still-running")
        if table.record.voided or table.game is None or table.game.winner is None:
            raise Refusal("admin-no-result")
        await tables.advance(table, Status.OVER, also=strike, voided=True)
        table.record.ruling = why


async def forget(bot: CribbageBot, user_id: int) -> None:
    """Resign a member's games in every server, then cut the link between them and their rows."""
    while True:
        async with bot.db.write() as db:
            unfinished = await queries.unfinished_of(db, None, user_id)
            if not unfinished:
                await bot.forgotten.keep(db, user_id)
                await players.forget(db, user_id)
                await broadcasts.send(db, About.FORGOTTEN, user_id)
                break
        for game_id in unfinished:
            table = await bot.tables.get(game_id)
            seat = table.seat_of(user_id)
            async with bot.tables.locked(table):
                record = table.record
                if seat and record.rules.players > 2 and record.status is Status.OFFERED:
                    users = lobby.without(record.users, user_id)
                    await lobby.reseat(bot.tables, table, users, record.computers)
                    continue
            dropped = Dropped.DECLINED if seat else Dropped.WITHDRAWN
            if not await _close(bot.tables, table, dropped, Resign(seat)):
                table.in_doubt = True
    bot.tables.forget(user_id)
    await bot.db.scrub()
