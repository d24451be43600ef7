"""Single deals between two experts, at scores from all over the board."""

from typing import NamedTuple

import numpy as np

from engine import Card, Game, Play, Rules
from engine.actions import Move
from engine.computer.belief import pile_number
from engine.computer.expert import best_move
from engine.computer.hands import FOURS, SHOW, Floats, Ints, number_of
from engine.computer.outlook import in_play, needs_of
from engine.computer.stance import stances
from engine.computer.tables import Tables
from engine.events import Award
from engine.view import View
from tools.cores import spread_out

# No deal has more awards: his heels, eight cards, four goes and three shows.
STEPS = 16
BATCH = 500
# By needs: how alike two scores are to play. A point matters less the further the end is.
DISTANCE = np.log(np.arange(122) + 0.75)


class Played(NamedTuple):
    """By deal. Seat 0 is pone, and `cards` are as `deals.shuffled` gives them."""

    cards: Ints
    needs: Ints
    # [deal, seat]: rows of FOURS.
    keeps: Ints
    # [deal, seat, step]: the points so far, with the three shows last.
    scores: Ints
    # Not by deal: the stance, the pile, the hand and the rank played, at every real choice.
    choices: Ints


def contested(tables: Tables, count: int, rng: np.random.Generator) -> Ints:
    """Pairs of needs, thickest where the end is near and the game is open."""
    width = np.diff(DISTANCE)
    weights: Floats = np.outer(width, width) * (in_play(tables.pone_wins[1:, 1:]) + 0.05)
    cells = rng.choice(weights.size, count, p=weights.ravel() / weights.sum())
    return np.column_stack(np.divmod(cells, 121)) + 1


def play(tables: Tables, cards: Ints, needs: Ints) -> Played:
    cuts = range(0, len(cards), BATCH)
    parts = [(tables, cards[at : at + BATCH], needs[at : at + BATCH]) for at in cuts]
    return joined(spread_out(_play, parts, "self-play"))


def joined(parts: list[Played]) -> Played:
    return Played._make(map(np.concatenate, zip(*parts, strict=True)))


def start(numbers: Ints, needs: Ints | tuple[int, int]) -> Game:
    cards = [Card(number // 4 + 1, "CDHS"[number % 4]) for number in numbers.tolist()]
    scores = [121 - int(need) for need in needs]
    return Game.from_deal(Rules(), [cards[:6], cards[6:12]], cards[12], 1, scores)


def next_move(tables: Tables, view: View) -> Move:
    moves = view.legal_actions()
    return best_move(tables, view) if len(moves) > 1 else moves[0]


def _play(tables: Tables, cards: Ints, needs: Ints) -> Played:
    keeps, scores = np.zeros((len(cards), 2), np.intp), np.zeros((len(cards), 2, STEPS), np.intp)
    choices = []
    for number, (dealt, needed) in enumerate(zip(cards, needs, strict=True)):
        # The same moves from no score finish a deal that the real game has cut short.
        real, whole, awards = start(dealt, needed), start(dealt, (121, 121)), []
        while whole.dealer == 1:
            game = whole if real.over else real
            view = game.view(game.waiting_for[0])
            move = next_move(tables, view)
            if isinstance(move, Play):
                keeps[number, move.seat] = number_of(view.kept) - FOURS[0]
                if len(view.legal_actions()) > 1:
                    choices.append(_choice(tables, view, move))
            real = real if real.over else real.apply(move)[0]
            whole, events = whole.apply(move)
            awards += [event for event in events if isinstance(event, Award)]
        for step, award in enumerate(awards):
            place = step if step < len(awards) - 3 else step - len(awards)
            scores[number, award.seat, place] = award.points
    return Played(cards, needs, keeps, scores.cumsum(axis=2), np.array(choices))


def _choice(tables: Tables, view: View, move: Play) -> tuple[int, int, int, int]:
    assert view.starter is not None
    show = SHOW[number_of(view.kept) - FOURS[0], view.starter.rank - 1]
    stance = stances(tables, needs_of(view, move.seat), move.seat == view.dealer)[show]
    return stance, pile_number(tables, view.pile), number_of(view.hand), move.card.rank - 1
