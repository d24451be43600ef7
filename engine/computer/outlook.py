"""From the points of one deal to the chance of winning the game."""

from __future__ import annotations

from functools import cache
from typing import TypeVar

import numpy as np

from engine.computer.hands import Floats, Ints
from engine.computer.tables import PEGS, Tables
from engine.view import View

# Going out in the play beats being sure to go out in the show, which can only be a guess.
WON, LOST = 1 + 1e-6, -1e-6
WON_NOW = 1 + 2e-6

Chance = TypeVar("Chance", float, Floats)


def needs_of(view: View, seat: int) -> tuple[int, int]:
    """The points that a seat needs to win, and that the other does."""
    return view.rules.target - view.scores[seat], view.rules.target - view.scores[1 - seat]


def with_odds(chances: Floats, factor: float) -> Floats:
    """The chances with their odds multiplied, which keeps their order."""
    return factor * chances / (1 + (factor - 1) * chances)


def endings(tables: Tables, needs: tuple[int, int], my_crib: bool) -> Floats:
    """[my points, their points]: my chance after this deal, if nobody goes out in the play."""
    return tables.endings[int(my_crib), 121 - needs[0] :, 121 - needs[1] :]


def chance_before_deal(tables: Tables, needs: tuple[int, int], my_crib: bool) -> float:
    mine, theirs = needs
    return float(1 - tables.pone_wins[theirs, mine] if my_crib else tables.pone_wins[mine, theirs])


def in_play(chance: Chance) -> Chance:
    """How much a point matters at this chance: 1 in an even game, and 0 in a settled one."""
    return 4 * chance * (1 - chance)


def play_outcomes(tables: Tables, rows: Ints | int, my_crib: bool) -> Floats:
    """[..., lead, my pegs, their pegs]: how likely each is, for rows of FOURS."""
    counts: Floats = (tables.dealer_play if my_crib else tables.pone_play)[rows].astype(np.float64)
    counts /= counts.sum(axis=(-2, -1), keepdims=True)
    return counts


def with_pegging_out(chances: Floats, needs: tuple[int, int]) -> Floats:
    """Correct chances by [..., my pegs, their pegs] for games that end before the show."""
    if min(needs) >= PEGS:
        return chances
    mine, theirs = np.ogrid[:PEGS, :PEGS]
    i_am_out, they_are_out = mine >= needs[0], theirs >= needs[1]
    race = np.where(they_are_out, first_out(mine, theirs, needs), WON)
    return np.where(i_am_out, race, np.where(they_are_out, LOST, chances))


def first_out(mine: Ints, theirs: Ints, needs: tuple[int, int]) -> Floats:
    """A guess at my chance to be first when both peg enough: whoever has more to spare."""
    # Needing one is hardly quicker than needing two: a single point is a go, which comes late.
    my_way, their_way = (max(need, 2) - 0.5 for need in needs)
    my_pace, their_pace = (mine / my_way) ** 2, (theirs / their_way) ** 2
    share: Floats = my_pace / np.maximum(my_pace + their_pace, 1e-9)
    return share


@cache
def _diagonals(length: int, rows: int) -> Ints:
    offset = np.arange(rows + length - 1) - np.arange(rows)[:, None]
    return np.where((offset >= 0) & (offset < length), offset, length)


def adding(chances: Floats, rows: int) -> Floats:
    """[..., points, total]: the matrix that adds a score, with these chances, to some points."""
    padded = np.concatenate([chances, np.zeros((*chances.shape[:-1], 1))], axis=-1)
    return padded.take(_diagonals(chances.shape[-1], rows), axis=-1)


def after_adding(endings: Floats, mine: Floats, theirs: Floats, rows: tuple[int, int]) -> Floats:
    """The first `rows` of `endings` each way, when each player has yet to add a chancy score."""
    add_mine, add_theirs = adding(mine, rows[0]), adding(theirs, rows[1])
    return add_mine @ endings[: add_mine.shape[1], : add_theirs.shape[1]] @ add_theirs.T
