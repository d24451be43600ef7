"""Each server's ledger: its season, its latest result, and which ratings are out of date."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.locks import lock_server
from bot.storage.schema import ledgers, seasons


class Ledger(NamedTuple):
    guild_id: int
    season: int = 1
    serial: int = 0
    stale_from: int | None = None
    voids: int = 0


async def load(db: AsyncConnection, guild_id: int) -> Ledger:
    row = (await db.execute(select(ledgers).where(ledgers.c.guild_id == guild_id))).first()
    return Ledger(*row) if row else Ledger(guild_id)


async def hold(db: AsyncConnection, guild_id: int) -> Ledger:
    """The ledger, which nobody else can change until this transaction ends."""
    await lock_server(db, guild_id)
    return await load(db, guild_id)


async def save(db: AsyncConnection, ledger: Ledger) -> None:
    mine = update(ledgers).where(ledgers.c.guild_id == ledger.guild_id)
    if not (await db.execute(mine.values(ledger._asdict()))).rowcount:
        await db.execute(insert(ledgers), ledger._asdict())


async def stale(db: AsyncConnection) -> list[int]:
    """The servers whose ratings have to be worked out again."""
    query = select(ledgers.c.guild_id).where(ledgers.c.stale_from.is_not(None))
    return list(await db.scalars(query))


async def start_season(db: AsyncConnection, guild_id: int, number: int, now: int) -> bool:
    """False unless `number` is the next season, so that a second tap starts no second one."""
    ledger = await hold(db, guild_id)
    if number != ledger.season + 1:
        return False
    await save(db, ledger._replace(season=number))
    await db.execute(insert(seasons), {"guild_id": guild_id, "number": number, "started_at": now})
    return True


async def season_span(
    db: AsyncConnection, guild_id: int, number: int
) -> tuple[int | None, int | None]:
    """The first season has no start, and the present one no end."""
    query = select(seasons.c.number, seasons.c.started_at).where(
        seasons.c.guild_id == guild_id, seasons.c.number.between(number, number + 1)
    )
    starts = {row.number: row.started_at for row in await db.execute(query)}
    return starts.get(number), starts.get(number + 1)
