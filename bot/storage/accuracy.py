"""How well each player chose. It is filled in after the result, when the game is reviewed."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, distinct, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema import games, results
from engine import Rules
from engine.log import rules_to_dict


async def store(
    db: AsyncConnection, game_id: str, accuracy_by_seat: Sequence[float | None]
) -> None:
    """The first figure stands, so a later coach can't move an old leaderboard."""
    for seat, accuracy in enumerate(accuracy_by_seat):
        await db.execute(
            update(results)
            .where(results.c.game_id == game_id, results.c.seat == seat, ~results.c.reviewed)
            .values(accuracy=accuracy, reviewed=True)
        )


async def newest_unreviewed(
    db: AsyncConnection, guild_id: int, skip: Collection[str]
) -> str | None:
    query = select(results.c.game_id).join(games).where(*_unreviewed(guild_id, skip))
    return (await db.scalars(query.order_by(results.c.ended_at.desc()).limit(1))).first()


async def count_unreviewed(db: AsyncConnection, guild_id: int, skip: Collection[str]) -> int:
    query = select(func.count(distinct(results.c.game_id))).select_from(results.join(games))
    return await db.scalar(query.where(*_unreviewed(guild_id, skip))) or 0


def _unreviewed(guild_id: int, skip: Collection[str]) -> list[ColumnElement[bool]]:
    return [
        results.c.guild_id == guild_id,
        ~results.c.reviewed,
        results.c.game_id.not_in(skip),
        *(_rule_is(name, value) for name, value in rules_to_dict(Rules()).items()),
    ]


def _rule_is(name: str, standard: object) -> ColumnElement[bool]:
    rule = games.c.rules[name]
    if isinstance(standard, bool):
        stored = rule.as_boolean()
    else:
        stored = rule.as_integer() if isinstance(standard, int) else rule.as_string()
    # A game that is older than a rule was played with that rule's default.
    return func.coalesce(stored, standard) == standard
