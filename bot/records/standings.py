"""All that one page of a leaderboard shows."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from bot import coach
from bot.common import clock
from bot.common.refusal import Refusal
from bot.ratings import ledgers
from bot.ratings.periods import Period, periods_of
from bot.records import boards
from bot.records.boards import Board, Page

if TYPE_CHECKING:
    from bot.client import CribbageBot

# A few reviews are worth a short wait. More would not be done in time anyway.
FEW_REVIEWS = 3
REVIEW_SECONDS = 0.5


class Standings(NamedTuple):
    board: Board
    page: Page
    # A season's start and end, where it has them.
    span: tuple[int | None, int | None]
    unreviewed: int
    rebuilding: bool


async def period_for(bot: CribbageBot, guild_id: int, unit: str, season: int | None) -> Period:
    """The present period of this unit, or else the given season."""
    async with bot.db.read() as db:
        present = (await ledgers.load(db, guild_id)).season
    if season is not None and unit != "season":
        raise Refusal("leaderboard-season-or-period")
    if season is not None and season > present:
        raise Refusal("leaderboard-no-such-season", season=present)
    return periods_of(clock.now(), season or present)[unit]


async def standings(
    bot: CribbageBot, guild_id: int, board: Board, page: int, caller: int
) -> Standings:
    if board.order == "accuracy" and board.kind != "standard":
        raise Refusal("review-standard-only")
    reviewing = board.order == "accuracy" and await _reviewing(bot, guild_id, board)
    async with bot.db.read() as db:
        span: tuple[int | None, int | None] = None, None
        if board.period.unit == "season":
            span = await ledgers.season_span(db, guild_id, board.period.number)
        rebuilding = (await ledgers.load(db, guild_id)).stale_from is not None
        return Standings(
            board,
            await boards.page(db, guild_id, board, page, caller),
            span,
            await boards.unreviewed(db, guild_id, board) if reviewing else 0,
            rebuilding,
        )


async def _reviewing(bot: CribbageBot, guild_id: int, board: Board) -> bool:
    """Set the coach to work if the board needs it. True if it is still at it."""
    async with bot.db.read() as db:
        waiting = await boards.unreviewed(db, guild_id, board)
    seconds = REVIEW_SECONDS if waiting <= FEW_REVIEWS else 0
    return waiting > 0 and await coach.catch_up(bot, guild_id, seconds) > 0
