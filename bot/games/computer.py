"""Making the computer's moves. It is given its own seat's view, and nothing else."""

from __future__ import annotations

import asyncio
import logging
from typing import TYPE_CHECKING

from bot.common import thinking
from bot.common.refusal import Refusal
from bot.storage.database import StorageError
from bot.tables.table import Table
from engine import Play, score_play
from engine.actions import Action, Claim, Move, OfferCallOff
from engine.view import Phase, View

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

THINKING_SECONDS = 30


class Opponents:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        self._busy: set[str] = set()

    def wake(self, table: Table) -> None:
        mine = self._bot.shards_owned.has(table.record.guild_id)
        if mine and table.id not in self._busy and _next_seat(table) is not None:
            self._busy.add(table.id)
            self._bot.spawn(self._play(table))

    async def _play(self, table: Table) -> None:
        try:
            while (seat := _next_seat(table)) is not None:
                await self._move(table, seat)
        except (StorageError, Refusal) as error:
            # The keeper wakes this again shortly.
            log.error("Could not save the computer's move in game %s: %s", table.id, error)
        finally:
            self._busy.discard(table.id)

    async def _move(self, table: Table, seat: int) -> None:
        view, loop = table.view(seat), asyncio.get_running_loop()
        action: Action = OfferCallOff(seat)
        if not _asked_to_stop(table):
            ready_at = loop.time() + self._bot.settings.computer_delay
            action = await _think(view, table.record.computers[seat], table.id)
            # Nobody watches a discard, but a card needs a moment on the table.
            if view.phase is not Phase.DISCARD:
                await asyncio.sleep(ready_at - loop.time())

        def still_due() -> Action | None:
            now = table.view(seat)
            if isinstance(action, OfferCallOff):
                return action if _asked_to_stop(table) and seat not in now.offers else None
            return action if now.decision == view.decision and seat in now.waiting_for else None

        await self._bot.tables.act(table, still_due)


def _asked_to_stop(table: Table) -> bool:
    """The computer agrees to call a game off once every person has offered."""
    return set(table.record.people) <= table.view().offers


def _next_seat(table: Table) -> int | None:
    computers = table.record.computers
    if not any(computers) or table.game is None or table.game.over:
        return None
    seats = table.game.waiting_for
    if _asked_to_stop(table):
        seats = tuple(set(range(len(computers))) - table.view().offers)
    return next((seat for seat in seats if computers[seat]), None)


async def _think(view: View, level: str, game_id: str) -> Move:
    try:
        async with asyncio.timeout(THINKING_SECONDS):
            move = await thinking.best_move(view, level)
        if view.why_not(move) or move.seat != view.seat:
            raise ValueError("the chosen move is not legal")
    except Exception:
        log.exception("The computer's thinking failed in game %s; it plays a simple move", game_id)
        return max(view.legal_actions(), key=lambda move: _plain_worth(view, move))
    return move


def _plain_worth(view: View, move: Move) -> int:
    if isinstance(move, Claim):
        # An over-count is corrected, so the highest claim loses nothing.
        return move.total
    points = score_play((*view.pile, move.card)).points if isinstance(move, Play) else 0
    return -points if view.rules.lowball else points
