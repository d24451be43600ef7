"""The players that a `Match` can seat. Each gets a view and a random generator."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine import Discard, score_play
from engine.actions import Move
from engine.computer import LEVELS, choose, thumb
from engine.computer.averages import crib_average, hand_average
from engine.view import Phase, View

Player = Callable[[View, Random], Move]


def kept_average(view: View, move: Discard) -> float:
    return hand_average([card for card in view.hand if card not in move.cards], view.hand)


def greedy(view: View, rng: Random) -> Move:
    """The best mean hand, ignoring the crib; then the most points now, or the highest card."""
    if view.phase is Phase.DISCARD:
        return max(view.legal_actions(), key=partial(kept_average, view))
    return max(
        view.legal_actions(),
        key=lambda play: (score_play((*view.pile, play.card)).points, play.card.rank),
    )


def defensive(view: View, rng: Random) -> Move:
    """Counts a point for the opponent, in their crib or in reply, as two of its own."""

    def discard(move: Discard) -> float:
        crib = crib_average(tuple(card.rank for card in move.cards))
        return kept_average(view, move) + crib * (1 if move.seat == view.dealer else -2)

    def play(move: Move) -> float:
        pile = (*view.pile, move.card)
        return score_play(pile).points - 2 * thumb.reply_average(view, move.seat, pile)

    return max(view.legal_actions(), key=discard if view.phase is Phase.DISCARD else play)


def at_random(view: View, rng: Random) -> Move:
    """Any cards, but an honest count: wild claims would make muggins too easy to win."""
    return choose(view) if view.phase is Phase.SHOW else rng.choice(view.legal_actions())


def computer(level: str) -> Player:
    return lambda view, rng: choose(view, level, rng)


PLAYERS: dict[str, Player] = {
    **{level: computer(level) for level in LEVELS},
    "greedy": greedy,
    "defensive": defensive,
    "random": at_random,
}
