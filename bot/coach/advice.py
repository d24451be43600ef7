"""Who may have advice, and on what."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Iterable, Sequence

from bot.coach import daily, puzzle_store
from bot.common.refusal import Refusal
from bot.games import queries, replays, store
from bot.games.record import Record
from bot.games.service import Games
from bot.games.store import Logged
from bot.storage.database import Database
from bot.storage.enums import Status
from bot.tables.posts import Posts
from engine import Card, Rules
from engine.view import Phase

_SCORES = re.compile(r"\s*([0-9]{1,3})(?:\s*[-–—−:,/]\s*|\s+)([0-9]{1,3})\s*")


def read_scores(text: str) -> tuple[int, int]:
    found, target = _SCORES.fullmatch(text), Rules().target
    if not found or max(map(int, found.groups())) >= target:
        raise Refusal("advise-bad-scores", most=target - 1)
    return int(found[1]), int(found[2])


class Advice:
    def __init__(self, db: Database, games: Games) -> None:
        self._db, self._games = db, games

    async def permit(self, user_id: int, cards: Sequence[Card]) -> None:
        """Refuse advice that would be cheating, and mark the solo games that it would help.

        It looks at every server, and at ranks only: other suits would give much the same answer.
        """
        day = daily.today()
        # From the database, because another process may be running some of these games.
        async with self._db.read() as db:
            game_ids = await queries.unfinished_of(db, None, user_id)
            stored = [found for game_id in game_ids if (found := await store.load(db, game_id))]
            puzzle = await puzzle_store.load(db, day)
            answered = await puzzle_store.answer_of(db, user_id, day)
        pending = await asyncio.to_thread(_awaiting_discard, stored, user_id)
        for record, _ in pending:
            if not record.solo:
                raise Refusal("advise-discard-first", link=Posts.of(record).link(record))
        if puzzle and not answered and _ranks(puzzle.cards) == _ranks(cards):
            raise Refusal("advise-daily-first")
        for record, hand in pending:
            if _ranks(hand) == _ranks(cards):
                await self._games.mark_hinted(await self._games.get(record.id))


def _awaiting_discard(
    stored: Iterable[tuple[Record, list[Logged]]], user_id: int
) -> list[tuple[Record, tuple[Card, ...]]]:
    """The games in which the member has still to discard, each with their hand."""
    pending = []
    for record, log in stored:
        if record.status is Status.PLAYING:
            view = replays.latest(record, log).view(record.users.index(user_id))
            if view.phase is Phase.DISCARD and view.seat in view.waiting_for:
                pending.append((record, view.hand))
    return pending


def _ranks(cards: Iterable[Card]) -> list[int]:
    return sorted(card.rank for card in cards)
