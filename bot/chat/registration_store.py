"""Which slash commands Discord was last sent."""

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema import registrations


async def digest(db: AsyncConnection, application_id: int) -> str | None:
    query = select(registrations.c.digest).where(registrations.c.application_id == application_id)
    return (await db.scalars(query)).first()


async def save(db: AsyncConnection, application_id: int, digest: str) -> None:
    await db.execute(delete(registrations).where(registrations.c.application_id == application_id))
    await db.execute(insert(registrations), {"application_id": application_id, "digest": digest})
