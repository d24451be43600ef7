"""Results, and the standings that they add up to."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.record import LEVELS, Record
from bot.storage.schema import players, results, seats
from engine.view import View


class Standing(NamedTuple):
    user_id: int
    wins: int
    losses: int
    skunks: int
    spread: int


async def add(db: AsyncConnection, record: Record, view: View, ended_at: int) -> None:
    """Record a finished game. One with no winner counts for nothing."""
    ended, rules, scores = view.ended, view.rules, view.scores
    if ended is None or ended.winner is None:
        return
    runner_up = max(score for side, score in enumerate(scores) if side != ended.winner)
    rows = []
    for row in await db.execute(select(seats).where(seats.c.game_id == record.id)):
        side = rules.side(row.seat)
        won = side == ended.winner
        rows.append(
            {
                "game_id": record.id,
                "seat": row.seat,
                "guild_id": record.guild_id,
                "player_id": row.player_id,
                "ended_at": ended_at,
                "won": won,
                "score": scores[side],
                "spread": scores[side] - (runner_up if won else scores[ended.winner]),
                "skunks": ended.skunks,
                "computer": max(filter(None, record.computers), key=LEVELS.index, default=None),
            }
        )
    await db.execute(insert(results), rows)


async def remove(db: AsyncConnection, record: Record) -> None:
    await db.execute(delete(results).where(results.c.game_id == record.id))


async def standings(db: AsyncConnection, guild_id: int) -> list[Standing]:
    """Best first: most wins, then fewest losses, then spread."""
    wins = func.count().filter(results.c.won)
    losses = func.count().filter(~results.c.won)
    skunks = func.count().filter(results.c.won, results.c.skunks > 0)
    spread = func.sum(results.c.spread)
    query = (
        select(players.c.user_id, wins, losses, skunks, spread)
        .select_from(results.join(players))
        .where(results.c.guild_id == guild_id, players.c.user_id.is_not(None))
        .where(results.c.computer.is_(None))
        .group_by(players.c.user_id)
        .order_by(wins.desc(), losses, spread.desc(), players.c.user_id)
    )
    return [Standing(*row) for row in await db.execute(query)]
