"""What happens when time passes: a challenge lapses, a last card is played, a clock runs out."""

from __future__ import annotations

from contextlib import suppress

from bot.common import clock
from bot.games.clocks import Stage
from bot.games.live import LiveGame
from bot.games.service import Games
from bot.storage.database import Conflict
from bot.storage.enums import Dropped, Pace, Status
from engine import Play
from engine.actions import Action, Ending, Resign, Stop
from engine.view import Phase

# A game that waits for the computer counts as due this soon, so that a restart loads it.
COMPUTER_DUE = 5 * clock.SECOND


def last_card(game: LiveGame, seat: int) -> Play | None:
    """The card that a relaxed game plays for an absent player, who has no choice to make."""
    view = game.view(seat)
    forced = view.phase is Phase.PLAY and len(view.hand) == 1
    return Play(seat, view.hand[0]) if forced and game.record.pace is Pace.RELAXED else None


def _due(game: LiveGame) -> Action | None:
    clocks, now = game.clocks, clock.now()
    stages = {seat: clocks.stage(seat, now) for seat in clocks.since}
    for seat, stage in stages.items():
        if stage >= Stage.AWAY and (card := last_card(game, seat)):
            return card
    out = [seat for seat, stage in stages.items() if stage is Stage.OUT]
    if not all(map(game.has_looked, out)):
        return Stop(Ending.NO_SHOW)
    if game.record.rules.sides > 2 and len(out) > 1:
        # Whichever of them lost, the other might win without having moved.
        return Stop(Ending.DESERTED)
    if out:
        # If both have let a discard lapse, the slower player over the game loses.
        return Resign(max(out, key=lambda seat: clocks.used[seat]), Ending.TIMED_OUT)
    return None


async def enforce(games: Games, game: LiveGame) -> None:
    """Do what is due, if anything."""
    if game.record.status is not Status.OFFERED:
        if _due(game):
            await games.act(game, lambda: _due(game))
    elif clock.now() >= game.lapses_at:
        async with games.locked(game):
            if game.record.status is Status.OFFERED:
                # Another process may have taken an answer to it meanwhile.
                with suppress(Conflict):
                    await games.change(game, Status.DROPPED, ending=Dropped.LAPSED)


def next_at(game: LiveGame) -> int | None:
    """When something next falls due, or a clock reaches its next stage."""
    if game.record.status is Status.OFFERED:
        return game.lapses_at
    if game.record.status is not Status.PLAYING:
        return None
    now = clock.now()
    times = [now if _due(game) else game.clocks.next_change(now)]
    if any(game.record.computers[seat] for seat in game.started().waiting_for):
        times.append(now + COMPUTER_DUE)
    return min(filter(None, times), default=now)
