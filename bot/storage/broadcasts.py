"""Events that reach every process on a PostgreSQL database, the sender included."""

from dataclasses import astuple, dataclass, fields
from typing import ClassVar, get_type_hints

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

CHANNEL = "cribbage"

_KINDS: dict[str, type["Broadcast"]] = {}


@dataclass(frozen=True)
class Broadcast:
    """It travels as its topic and its fields, which are numbers or single words.

    Two releases hear each other during a deploy, so neither the topic nor the fields may change.
    """

    topic: ClassVar[str]

    def __init_subclass__(cls, topic: str) -> None:
        cls.topic, _KINDS[topic] = topic, cls

    def __str__(self) -> str:
        return " ".join((self.topic, *map(str, astuple(self))))


@dataclass(frozen=True)
class StandingBy(Broadcast, topic="standing-by"):
    """A process wants a shard that another holds."""

    shard_count: int
    shard_id: int


async def send(db: AsyncConnection, broadcast: Broadcast) -> None:
    """It goes out when the transaction commits."""
    if db.dialect.name == "postgresql":
        await db.execute(select(func.pg_notify(CHANNEL, str(broadcast))))


def parse(text: str) -> Broadcast | None:
    """None for a kind that this release doesn't know."""
    topic, *words = text.split(" ")
    kind = _KINDS.get(topic)
    if kind is None or len(words) != len(fields(kind)):
        return None
    types = get_type_hints(kind)
    return kind(*(types[f.name](word) for f, word in zip(fields(kind), words, strict=True)))
