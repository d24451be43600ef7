"""What happens when time passes: a challenge lapses, a last card is played, a clock runs out."""

from __future__ import annotations

from bot.common import clock
from bot.games.clocks import Stage
from bot.games.service import Tables
from bot.storage.enums import Dropped, Pace, Status
from bot.tables.table import Table
from engine import Play
from engine.actions import Action, Ending, Resign, Stop
from engine.view import Phase

COMPUTER_RETRY = 5 * clock.SECOND


def last_card(table: Table, seat: int) -> Play | None:
    """The card that a relaxed game plays for an absent player, who has no choice to make."""
    view = table.view(seat)
    forced = view.phase is Phase.PLAY and len(view.hand) == 1
    return Play(seat, view.hand[0]) if forced and table.record.pace is Pace.RELAXED else None


def _due(table: Table) -> Action | None:
    clocks, now = table.clocks, clock.now()
    stages = {seat: clocks.stage(seat, now) for seat in clocks.since}
    for seat, stage in stages.items():
        if stage >= Stage.AWAY and (card := last_card(table, seat)):
            return card
    out = [seat for seat, stage in stages.items() if stage is Stage.OUT]
    if not all(map(table.has_looked, out)):
        return Stop(Ending.NO_SHOW)
    if table.record.rules.sides > 2 and len(out) > 1:
        # Whichever of them lost, the other might win without having moved.
        return Stop(Ending.DESERTED)
    if out:
        # If both have let a discard lapse, the slower player over the game loses.
        return Resign(max(out, key=lambda seat: clocks.used[seat]), Ending.TIMED_OUT)
    return None


async def meet(tables: Tables, table: Table) -> bool:
    """Do what is due, if anything."""
    if table.record.status is not Status.OFFERED:
        return _due(table) is not None and await tables.act(table, lambda: _due(table))
    if clock.now() < table.lapses_at:
        return False
    async with tables.locked(table):
        if table.record.status is Status.OFFERED:
            await tables.advance(table, Status.DROPPED, ending=Dropped.LAPSED)
    return True


def next_at(table: Table) -> int | None:
    if table.record.status is Status.OFFERED:
        return table.lapses_at
    now = clock.now()
    if table.record.status is not Status.PLAYING:
        return None
    change = (table.clocks.next_change(now) or now) if table.clocks.since else now + COMPUTER_RETRY
    thinking = any(table.record.computers[seat] for seat in table.started().waiting_for)
    return min(change, now + COMPUTER_RETRY) if thinking else change
