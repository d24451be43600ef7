"""Telling the other processes what to read again. A notice is sent when its transaction commits."""

from enum import StrEnum

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

CHANNEL = "cribbage"


class About(StrEnum):
    GAME = "game"
    NIGHT = "night"
    SERVER = "server"
    MEMBER = "member"
    FORGOTTEN = "forgotten"
    STANDING_BY = "standing-by"


async def send(db: AsyncConnection, about: About, *names: str | int) -> None:
    if db.dialect.name == "postgresql":
        await db.execute(select(func.pg_notify(CHANNEL, " ".join((about, *map(str, names))))))
