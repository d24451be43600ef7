"""Who may have advice, and on what."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from bot.coach import daily, puzzle_store
from bot.common.refusal import Refusal
from bot.games import queries
from bot.games.live import LiveGame
from bot.games.service import Games
from bot.storage.database import Database
from bot.storage.enums import Status
from bot.tables.posts import Posts
from engine import Card
from engine.view import Phase


class Advice:
    def __init__(self, db: Database, games: Games) -> None:
        self._db, self._games = db, games

    async def permit(self, user_id: int, cards: Sequence[Card]) -> None:
        """Refuse advice that would be cheating, and mark the solo games that it would help.

        It looks at every server, and at ranks only: other suits would give much the same answer.
        """
        day = daily.today()
        async with self._db.read() as db:
            game_ids = await queries.unfinished_of(db, None, user_id)
            puzzle = await puzzle_store.load(db, day)
            answered = await puzzle_store.answer_of(db, user_id, day)
        games = [await self._games.get(game_id) for game_id in game_ids]
        pending = [game for game in games if _awaits_discard(game, user_id)]
        for record in (game.record for game in pending):
            if not record.solo:
                raise Refusal("advise-discard-first", link=Posts.of(record).link(record))
        if puzzle and not answered and _ranks(puzzle.cards) == _ranks(cards):
            raise Refusal("advise-daily-first")
        for game in pending:
            if _ranks(game.view_for(user_id).hand) == _ranks(cards):
                await self._games.mark_hinted(game)


def _awaits_discard(game: LiveGame, user_id: int) -> bool:
    if game.record.status is not Status.PLAYING:
        return False
    view = game.view_for(user_id)
    return view.phase is Phase.DISCARD and view.seat in view.waiting_for


def _ranks(cards: Iterable[Card]) -> list[int]:
    return sorted(card.rank for card in cards)
