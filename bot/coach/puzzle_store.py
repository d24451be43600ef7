"""The daily puzzles and members' answers. A day is a count of UTC days since 1970."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.community.players import player_id
from bot.storage.schema import players, puzzle_answers, puzzles
from engine import Card

Cards = tuple[Card, ...]


class Daily(NamedTuple):
    day: int
    cards: Cards
    my_crib: bool


class Streaks(NamedTuple):
    """Days in a row with an answer, and with the best answer."""

    played: int
    best: int


def _written(cards: Cards) -> str:
    return " ".join(map(str, sorted(cards)))


def _read(text: str) -> Cards:
    return tuple(map(Card.parse, text.split()))


async def load(db: AsyncConnection, day: int) -> Daily | None:
    row = (await db.execute(select(puzzles).where(puzzles.c.day == day))).first()
    return Daily(day, _read(row.cards), row.my_crib) if row else None


async def add(db: AsyncConnection, daily: Daily) -> None:
    """Raises Conflict if the day has a puzzle already."""
    row = {"day": daily.day, "cards": _written(daily.cards), "my_crib": daily.my_crib}
    await db.execute(insert(puzzles), row)


async def answer_of(db: AsyncConnection, user_id: int, day: int) -> Cards | None:
    """The member's throw, in whichever server they made it."""
    query = select(puzzle_answers.c.discard).join(players)
    found = await db.scalar(query.where(players.c.user_id == user_id, puzzle_answers.c.day == day))
    return _read(found) if found else None


async def add_answer(
    db: AsyncConnection, guild_id: int, user_id: int, day: int, discard: Cards, *, best: bool
) -> bool:
    """False, with nothing written, if the member has had their try."""
    # The key allows an answer per server, so where writers overlap they must queue here.
    await db.execute(select(puzzles.c.day).where(puzzles.c.day == day).with_for_update())
    if await answer_of(db, user_id, day):
        return False
    player = await player_id(db, guild_id, user_id)
    await db.execute(
        insert(puzzle_answers).values(
            player_id=player, day=day, guild_id=guild_id, discard=_written(discard), best=best
        )
    )
    return True


async def others(db: AsyncConnection, guild_id: int, user_id: int, day: int) -> dict[Cards, int]:
    """How many of the server's other members made each throw, commonest first."""
    query = (
        select(puzzle_answers.c.discard, func.count())
        .join(players)
        .where(puzzle_answers.c.guild_id == guild_id, puzzle_answers.c.day == day)
        .where(players.c.user_id.is_distinct_from(user_id))
        .group_by(puzzle_answers.c.discard)
        .order_by(func.count().desc(), puzzle_answers.c.discard)
    )
    return {_read(discard): count for discard, count in await db.execute(query)}


async def streaks(db: AsyncConnection, user_id: int, day: int) -> Streaks:
    """The streaks that end on `day`, over all servers."""
    query = select(puzzle_answers.c.day, puzzle_answers.c.best).join(players)
    answers = {
        row.day: row.best for row in await db.execute(query.where(players.c.user_id == user_id))
    }
    played = best = 0
    while day - played in answers:
        played += 1
    while answers.get(day - best):
        best += 1
    return Streaks(played, best)
