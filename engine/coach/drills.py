"""Finding positions that make fair puzzles, in deals that two experts play."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from engine.actions import Discard, Move, Play
from engine.coach.judge import weigh
from engine.computer import thumb
from engine.findings import Choice, Option, Verdict
from engine.setups import Drill, Setup
from engine.show import points_in_hand
from engine.view import Phase

# So few that one call holds up nobody's advice.
DEALS = {Phase.DISCARD: 6, Phase.PLAY: 2}
# A puzzle needs a game that is still open.
OPEN = 0.12
PLAIN_LEAD = 0.025


def drills(phase: Phase, seed: bytes) -> list[Drill]:
    """Those in a few deals, for either seat. There may be none."""
    dice = Random(seed)
    setups = (Setup(dice.randbytes(16), usual_scores(dice), 1) for _ in range(DEALS[phase]))
    found = []
    for start in setups:
        fair = [
            Drill(level_of(verdict), setup.mirrored() if verdict.view.seat else setup)
            for setup, verdict in _decisions(start, phase)
            if verdict.view.phase is phase and _is_fair(verdict)
        ]
        # Two from the play of one deal would give each other away.
        found += fair if phase is Phase.DISCARD else dice.sample(fair, min(len(fair), 1))
    return found


def usual_scores(dice: Random) -> tuple[int, int]:
    """Pone's and the dealer's, as a close game might have them."""
    middle, apart = dice.randint(12, 108), dice.randint(-8, 10)
    return middle + apart, middle - apart


def level_of(verdict: Verdict) -> int:
    """From 0, where the plain move is far ahead, to 3, where a club player misses it too."""
    view = verdict.view
    assert view.seat is not None

    def by_thumb(choice: Choice) -> float:
        move = _move(verdict, choice)
        if isinstance(move, Discard):
            return thumb.discard_value(view, move)
        return thumb.play_value(view, move)

    def at_sight(choice: Choice) -> tuple[int, int]:
        if isinstance(choice.parts, Option):
            return points_in_hand(choice.parts.keep), 0
        return choice.parts.now, choice.cards[0].value

    missed = sum(not verdict.right(max(verdict.choices, key=way)) for way in (at_sight, by_thumb))
    return missed + 1 if missed or verdict.lead < PLAIN_LEAD else 0


def _is_fair(verdict: Verdict) -> bool:
    right = sum(map(verdict.right, verdict.choices))
    few = right == 1 or 2 * right <= min(len(verdict.choices), 6)
    return verdict.clear and few and OPEN < verdict.best.chance < 1 - OPEN


def _decisions(setup: Setup, until: Phase) -> Iterator[tuple[Setup, Verdict]]:
    game = setup.game()
    while not game.over and game.dealer == setup.dealer:
        view = game.view(game.waiting_for[0])
        if view.phase is Phase.PLAY and (until is Phase.DISCARD or max(view.cards_left) < 2):
            return
        move: Move = view.legal_actions()[0]
        if len(view.legal_actions()) > 1:
            verdict = weigh(view)
            yield setup, verdict
            move = _move(verdict, verdict.best)
        setup, game = setup.after(game, move)


def _move(verdict: Verdict, choice: Choice) -> Discard | Play:
    seat = verdict.view.seat or 0
    return Discard(seat, choice.cards) if len(choice.cards) > 1 else Play(seat, choice.cards[0])
