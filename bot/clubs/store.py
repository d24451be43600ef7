"""Loading and saving club nights."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import fields
from typing import Any

from sqlalchemy import Table, delete, func, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.clubs.record import GameEnding, Night, Notice, Pairing, SeasonRow, Stage, State
from bot.storage.club_schema import entrants, nights, notices, organisers, pairings
from bot.storage.enums import Status
from bot.storage.locks import lock_server
from bot.storage.schema import games, players, results
from engine.actions import Ending
from engine.club.standings import Total, places

_NIGHT = [field.name for field in fields(Night) if field.name in nights.c]
_PAIRING = [field.name for field in fields(Pairing)]
# From `games.looked` to the absent seat, when exactly one seat has opened its hand.
_ABSENT_SEAT = {0b01: 1, 0b10: 0}

Row = dict[str, Any]


async def add(db: AsyncConnection, night: Night) -> None:
    await db.execute(insert(nights), _night_row(night))


async def find(db: AsyncConnection, guild_id: int, number: int | None = None) -> Night | None:
    """A server's night by its number, or else its latest."""
    query = select(nights.c.id).where(nights.c.guild_id == guild_id)
    if number is not None:
        query = query.where(nights.c.number == number)
    night_id = await db.scalar(query.order_by(nights.c.number.desc()).limit(1))
    return await load(db, night_id) if night_id else None


async def load(db: AsyncConnection, night_id: str) -> Night | None:
    row = (await db.execute(select(nights).where(nights.c.id == night_id))).mappings().first()
    if row is None:
        return None
    night = Night(**{**row, "stage": Stage(row["stage"])})
    joined = select(entrants.c.player, entrants.c.present, players.c.user_id).join(players)
    joined = joined.where(entrants.c.night_id == night_id).order_by(entrants.c.player)
    for player, present, user_id in await db.execute(joined):
        night.entrants[player], night.users[player] = present, user_id
    paired = select(*(pairings.c[name] for name in _PAIRING)).where(pairings.c.night_id == night_id)
    for values in await db.execute(paired.order_by(pairings.c.number)):
        night.pairings.append(pairing := Pairing(*values))
        pairing.state = State(pairing.state)
    said = select(*(notices.c[name] for name in Notice._fields)).order_by(notices.c.number)
    night.notices = [
        Notice(*n) for n in await db.execute(said.where(notices.c.night_id == night_id))
    ]
    if named := {player for n in night.notices for player in (n.organiser, n.player) if player}:
        ids = select(players.c.id, players.c.user_id).where(players.c.id.in_(named))
        night.users |= {found.id: found.user_id for found in await db.execute(ids)}
    return night


@asynccontextmanager
async def editing(db: AsyncConnection, guild_id: int, night_id: str) -> AsyncIterator[Night | None]:
    """The night as it now is. What the block changes in it is written."""
    await lock_server(db, guild_id)
    night = await load(db, night_id)
    if night is None or night.guild_id != guild_id:
        yield None
        return
    head, before = deepcopy(_night_row(night)), _rows(night)
    yield night
    after = _rows(night)
    if after != before or night.stage != head["stage"]:
        night.settled = False
    if (row := _night_row(night)) != head:
        await db.execute(update(nights).where(nights.c.id == night_id).values(row))
    for table, rows in after.items():
        await _write(db, night, table, before[table], rows)


def _night_row(night: Night) -> Row:
    return {name: getattr(night, name) for name in _NIGHT}


def _rows(night: Night) -> dict[Table, dict[int, Row]]:
    """The night's rows in each table, by the second part of their primary key."""
    blank = {"played": 0, "points": 0, "wins": 0, "spread": 0}
    totals = {
        card.player: {"played": card.played, **card.total._asdict()} for card in night.cards()
    }
    return {
        entrants: {
            player: {"player": player, "present": present, **totals.get(player, blank)}
            for player, present in night.entrants.items()
        },
        pairings: {p.number: {name: getattr(p, name) for name in _PAIRING} for p in night.pairings},
        notices: {n: {"number": n, **notice._asdict()} for n, notice in enumerate(night.notices)},
    }


async def _write(
    db: AsyncConnection, night: Night, table: Table, before: dict[int, Row], after: dict[int, Row]
) -> None:
    mine, key = table.c.night_id == night.id, table.primary_key.columns[1]
    common = {"night_id": night.id, "guild_id": night.guild_id}
    if new := [common | row for number, row in after.items() if number not in before]:
        await db.execute(insert(table), new)
    for number, row in before.items():
        if number not in after:
            await db.execute(delete(table).where(mine, key == number))
        elif after[number] != row:
            await db.execute(update(table).where(mine, key == number).values(after[number]))


async def endings(db: AsyncConnection, night_id: str) -> dict[int, GameEnding]:
    """By pairing: the games that have ended, or been voided, since the night last took note."""
    lost = (results.c.game_id == games.c.id) & ~results.c.won
    query = (
        select(pairings.c.number, games.c.voided, games.c.ending, games.c.looked)
        .add_columns(results.c.seat, results.c.score)
        .select_from(
            pairings.join(games, games.c.id == pairings.c.game_id).outerjoin(results, lost)
        )
        .where(pairings.c.night_id == night_id, games.c.status == Status.OVER)
        .where(
            (pairings.c.state == State.PLAYING)
            | ((pairings.c.state == State.PLAYED) & games.c.voided)
        )
    )
    return {
        row.number: GameEnding(
            row.voided,
            None if row.seat is None else 1 - row.seat,
            row.score,
            _ABSENT_SEAT.get(row.looked) if row.ending == Ending.NO_SHOW else None,
        )
        for row in await db.execute(query)
    }


async def night_of_game(db: AsyncConnection, game_id: str) -> str | None:
    query = select(pairings.c.night_id).where(pairings.c.game_id == game_id)
    return (await db.scalars(query)).first()


async def unsettled(db: AsyncConnection) -> list[tuple[str, int]]:
    """Each night that may need attention, with its server."""
    every = select(nights.c.id, nights.c.guild_id)
    struck = (
        every.join(pairings)
        .join(games, games.c.id == pairings.c.game_id)
        .where(pairings.c.state == State.PLAYED, games.c.voided)
    )
    found = await db.execute(union(every.where(~nights.c.settled), struck))
    return [(night_id, guild) for night_id, guild in found]


async def with_forgotten(db: AsyncConnection) -> list[tuple[str, int]]:
    """Each unsettled night that still expects a forgotten member, with its server."""
    query = select(nights.c.id, nights.c.guild_id).select_from(nights.join(entrants).join(players))
    query = query.where(~nights.c.settled, entrants.c.present, players.c.user_id.is_(None))
    return [(night_id, guild) for night_id, guild in await db.execute(query.distinct())]


async def season(db: AsyncConnection, guild_id: int) -> list[SeasonRow]:
    """The totals over all of a server's finished nights, best first."""
    sums = [func.sum(entrants.c[name]) for name in Total._fields]
    query = (
        select(players.c.user_id, func.count(), *sums)
        .select_from(nights.join(entrants).join(players))
        .where(nights.c.guild_id == guild_id, nights.c.stage == Stage.FINISHED)
        .where(entrants.c.played > 0, players.c.user_id.is_not(None))
        .group_by(players.c.user_id)
        .order_by(*(column.desc() for column in sums), players.c.user_id)
    )
    rows = (await db.execute(query)).all()
    totals = [Total(*map(int, row[2:])) for row in rows]
    return [
        SeasonRow(place, row[0], row[1], total)
        for place, row, total in zip(places(totals), rows, totals, strict=True)
    ]


async def organiser_role(db: AsyncConnection, guild_id: int) -> int | None:
    query = select(organisers.c.role_id).where(organisers.c.guild_id == guild_id)
    return (await db.scalars(query)).first()


async def set_organiser_role(db: AsyncConnection, guild_id: int, role_id: int | None) -> None:
    await lock_server(db, guild_id)
    await db.execute(delete(organisers).where(organisers.c.guild_id == guild_id))
    if role_id is not None:
        await db.execute(insert(organisers), {"guild_id": guild_id, "role_id": role_id})
