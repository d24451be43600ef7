"""The daily puzzles and members' answers. A day is a count of UTC days since 1970."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from sqlalchemy import func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.community.players import player_id
from bot.storage.schema import players, puzzle_answers, puzzles
from engine import Card, Game, Rules
from engine.cards import DECK
from engine.view import View

Cards = tuple[Card, ...]


class Daily(NamedTuple):
    day: int
    cards: Cards
    my_crib: bool
    scores: tuple[int, int] = (0, 0)

    @property
    def view(self) -> View:
        """The position, from seat 0. The other cards of its deal are never looked at."""
        starter, *others = (card for card in DECK if card not in self.cards)
        hands = self.cards, others[: len(self.cards)]
        return Game.from_deal(Rules(), hands, starter, int(not self.my_crib), self.scores).view(0)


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
    return (
        Daily(day, _read(row.cards), row.my_crib, (row.my_score, row.their_score)) if row else None
    )


async def add(db: AsyncConnection, daily: Daily) -> None:
    """Raises Conflict if the day has a puzzle already."""
    row = {"day": daily.day, "cards": _written(daily.cards), "my_crib": daily.my_crib}
    await db.execute(
        insert(puzzles), row | {"my_score": daily.scores[0], "their_score": daily.scores[1]}
    )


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


async def votes(db: AsyncConnection, guild_id: int, day: int, without: int = 0) -> dict[Cards, int]:
    """How many members made each throw in this server, commonest first."""
    query = (
        select(puzzle_answers.c.discard, func.count())
        .join(players)
        .where(puzzle_answers.c.guild_id == guild_id, puzzle_answers.c.day == day)
        .where(players.c.user_id.is_distinct_from(without))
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


async def last_played(db: AsyncConnection, guild_id: int, until: int) -> int:
    """The latest day, up to this one, on which anybody answered in this server; or else 0."""
    query = select(func.max(puzzle_answers.c.day)).where(puzzle_answers.c.guild_id == guild_id)
    return await db.scalar(query.where(puzzle_answers.c.day <= until)) or 0


async def streaks_in(db: AsyncConnection, guild_id: int, day: int) -> dict[int, int]:
    """Days in a row, up to this one, on which each member answered in this server."""
    here = puzzle_answers.c.guild_id == guild_id
    that_day = select(puzzle_answers.c.player_id).where(here, puzzle_answers.c.day == day)
    query = select(players.c.user_id, puzzle_answers.c.day).join(players)
    query = query.where(puzzle_answers.c.player_id.in_(that_day.correlate(None)))
    query = query.where(players.c.user_id.is_not(None), puzzle_answers.c.day <= day)
    found: Counter[int] = Counter()
    for user_id, answered in await db.execute(
        query.order_by(puzzle_answers.c.day.desc(), players.c.id)
    ):
        found[user_id] += answered == day - found[user_id]
    return dict(found.most_common())
