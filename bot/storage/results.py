"""Results, and the standings that they add up to."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.record import LEVELS, Record
from bot.storage.schema import players, results, seats
from engine import Rules
from engine.view import View


class Standing(NamedTuple):
    user_id: int
    wins: int
    losses: int
    skunks: int
    spread: int


def kind_of(rules: Rules) -> str:
    """A game that mixes variants is filed under the one that changes it most."""
    kinds = {
        "three": rules.players == 3,
        "four": rules.players == 4,
        "lowball": rules.lowball,
        "muggins": rules.muggins,
        "five-card": rules.five_card,
        "short": rules.target == 61,
    }
    return next((kind for kind, applies in kinds.items() if applies), "standard")


async def add(db: AsyncConnection, record: Record, view: View, ended_at: int) -> None:
    """Record a finished game. One with no winner counts for nothing."""
    ended, rules, scores = view.ended, view.rules, view.scores
    if ended is None or ended.winner is None:
        return
    rivals = [side for side in range(rules.sides) if side != ended.winner]
    if ended.quitter is not None:
        # With three players, the one who neither quit nor led gets no result.
        rivals = [rules.side(ended.quitter)]
    margins = {side: abs(scores[ended.winner] - scores[side]) for side in rivals}
    rows = []
    for row in await db.execute(select(seats).where(seats.c.game_id == record.id)):
        side = rules.side(row.seat)
        won = side == ended.winner
        if not won and side not in rivals:
            continue
        rows.append(
            {
                "game_id": record.id,
                "seat": row.seat,
                "guild_id": record.guild_id,
                "player_id": row.player_id,
                "ended_at": ended_at,
                "won": won,
                "score": scores[side],
                "spread": min(margins.values()) if won else -margins[side],
                "skunks": ended.skunks,
                "kind": kind_of(rules),
                "rated": record.rated,
                "computer": max(filter(None, record.computers), key=LEVELS.index, default=None),
            }
        )
    if rows:
        await db.execute(insert(results), rows)


async def remove(db: AsyncConnection, record: Record) -> None:
    await db.execute(delete(results).where(results.c.game_id == record.id))


async def standings(db: AsyncConnection, guild_id: int, kind: str = "standard") -> list[Standing]:
    """Best first: most wins, then fewest losses, then spread."""
    wins = func.count().filter(results.c.won)
    losses = func.count().filter(~results.c.won)
    skunks = func.count().filter(results.c.won, results.c.skunks > 0)
    spread = func.sum(results.c.spread)
    query = (
        select(players.c.user_id, wins, losses, skunks, spread)
        .select_from(results.join(players))
        .where(results.c.guild_id == guild_id, players.c.user_id.is_not(None))
        .where(results.c.computer.is_(None), results.c.rated, results.c.kind == kind)
        .group_by(players.c.user_id)
        .order_by(wins.desc(), losses, spread.desc(), players.c.user_id)
    )
    return [Standing(*row) for row in await db.execute(query)]
