"""A member's progress in each kind of practice. It is the same in every server."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common import clock
from bot.common.refusal import Refusal
from bot.storage.schema import practice
from engine.log import Entry
from engine.setups import LEVELS, Setup

Json = dict[str, Any]

START = 1000
# A level is this much of a rating. Its puzzles are rated as much below its start, so that a
# member stays where they solve about two in three.
STEP = 100
MOST_CHANGE = 40


class Kind(StrEnum):
    """The values are stored."""

    COUNTING = "counting"
    DISCARDS = "discards"
    PLAY = "pegging"
    ENDGAMES = "endgames"
    MISTAKES = "my-mistakes"

    @property
    def rated(self) -> bool:
        return self not in (Kind.ENDGAMES, Kind.MISTAKES)


class Progress(NamedTuple):
    user_id: int
    kind: Kind
    puzzle: Json
    rating: float = START
    answered: int = 0
    solved: int = 0
    streak: int = 0
    # Buttons carry this. It is a time, so that none sent before a forget-me fits a later puzzle.
    number: int = 0
    answer: str | None = None

    @property
    def waiting(self) -> bool:
        return bool(self.number) and self.answer is None

    @property
    def level(self) -> int:
        return min(max(round(self.rating) - START, 0) // STEP, LEVELS - 1)

    def asking(self, puzzle: Json) -> Progress:
        return self._replace(puzzle=puzzle, answer=None, number=max(self.number + 1, clock.now()))

    def answering(self, answer: str, *, right: bool) -> Progress:
        change = 0.0
        if self.kind.rated:
            theirs = START + STEP * (self.puzzle["level"] - 1)
            change = MOST_CHANGE * (right - 1 / (1 + 10 ** ((theirs - self.rating) / 400)))
        return self._replace(
            puzzle=self.puzzle | {"change": round(self.rating + change) - round(self.rating)},
            answer=answer,
            rating=self.rating + change,
            answered=self.answered + 1,
            solved=self.solved + right,
            streak=self.streak + 1 if right else 0,
        )


def setup_to_json(setup: Setup) -> Json:
    return setup._asdict() | {"seed": setup.seed.hex()}


def setup_from_json(stored: Json) -> Setup:
    mine, theirs = stored["scores"]
    log = tuple(Entry(kind, seat, cards, tuple(pegs)) for kind, seat, cards, pegs in stored["log"])
    return Setup(bytes.fromhex(stored["seed"]), (mine, theirs), stored["dealer"], log)


async def load(db: AsyncConnection, user_id: int) -> dict[Kind, Progress]:
    rows = (await db.execute(select(practice).where(practice.c.user_id == user_id))).mappings()
    stored = {Kind(row["kind"]): Progress(**{**row, "kind": Kind(row["kind"])}) for row in rows}
    return {kind: stored.get(kind, Progress(user_id, kind, {})) for kind in Kind}


async def save(db: AsyncConnection, old: Progress, new: Progress) -> None:
    """Refuses if another process has got there first."""
    if not old.number:
        await db.execute(insert(practice), new._asdict())
        return
    unchanged = update(practice).where(
        practice.c.user_id == old.user_id,
        practice.c.kind == old.kind,
        practice.c.number == old.number,
        practice.c.answered == old.answered,
    )
    if not (await db.execute(unchanged.values(new._asdict()))).rowcount:
        raise Refusal("practice-elsewhere")
