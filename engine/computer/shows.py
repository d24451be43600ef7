"""How likely each score is for a hand or crib that can't be seen."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

import numpy as np

from engine.cards import Card
from engine.computer.hands import (
    COPIES,
    CRIB,
    FOURS,
    JACK,
    PAIRS,
    SHOW,
    Floats,
    Ints,
    add_up,
    unseen_ranks,
    ways,
)
from engine.computer.tables import Tables

SCORES = 30
# How often four cards are kept for a flush, and how often that many others match by accident.
KEPT_FLUSH = 0.025
MATCH_BY_CHANCE = (1.0, 1.0, 0.23, 0.04, 0.0)
FOUR_COPIES, PAIR_COPIES = COPIES[FOURS], COPIES[PAIRS]
# The same as SHOW and COPIES, laid out by starter so that adding up runs along memory.
_HAND_POINTS, _CRIB_POINTS = SHOW.T.copy(), SHOW[CRIB].transpose(0, 2, 1).copy()
_HAND_COPIES = FOUR_COPIES.T.astype(np.float64, order="C")


def spread(points: Ints, weights: Floats) -> Floats:
    """Add up the weights by score, along the last axis."""
    shape = points.shape[:-1]
    bins = points + SCORES * np.arange(prod(shape)).reshape(*shape, 1)
    return add_up(bins, weights, prod(shape) * SCORES).reshape(*shape, SCORES)


def with_bonus(scores: Floats, points: int, chance: Floats | float) -> Floats:
    """Chances by score, when more points come with some chance."""
    moved = scores[..., :-points] * np.asarray(chance)[..., None]
    result = scores.copy()
    result[..., :-points] -= moved
    result[..., points:] += moved
    return result


def their_keeps(tables: Tables, unseen: Ints, my_crib: bool) -> Floats:
    """Relative chances of FOURS for the opponent's hand, before it has played."""
    weights: Floats = tables.keeps[int(not my_crib)] * ways(4, unseen)
    return weights


def their_throws(
    tables: Tables, unseen: Ints, my_crib: bool, played: Iterable[Card] = ()
) -> Floats:
    """The chances of PAIRS for the opponent's discard.

    Each throw goes with certain keeps, so every card that is seen says something about it: one
    that they have `played` was kept, and any other was not.
    """
    kept = 4 - unseen_ranks(played)
    share = _kept_share(tables, my_crib)
    weights: Floats = tables.throws[int(not my_crib)] * ways(2, unseen)
    weights *= np.exp(np.log1p(-share) @ (4 - unseen - kept) + np.log(share) @ kept)
    return weights / float(weights.sum())


def _kept_share(tables: Tables, my_crib: bool) -> Floats:
    """[pair, rank]: the chance that one given card of this rank is kept beside that throw."""
    share: Floats = tables.beside[int(not my_crib)] / (4 - PAIR_COPIES)
    return share


def their_hand_by_starter(tables: Tables, unseen: Ints, my_crib: bool) -> Floats:
    """[starter, score], before the starter is turned."""
    keeps = their_keeps(tables, unseen, my_crib)
    scores = _normal(spread(_HAND_POINTS, keeps * (1.0 * unseen[:, None] - _HAND_COPIES)))
    nobs = keeps @ _HAND_COPIES[JACK] / keeps.sum() / 4 * (np.arange(13) != JACK)
    return with_bonus(with_bonus(scores, 1, nobs), 4, KEPT_FLUSH)


def crib_by_starter(
    tables: Tables, unseen: Ints, my_crib: bool, theirs: Floats, my_pairs: Ints
) -> Floats:
    """[my pair, starter, score], for fifteens, pairs and runs. `theirs` is from `their_throws`."""
    in_the_pack = (unseen - PAIR_COPIES) * (1 - _kept_share(tables, my_crib))
    weights = theirs * in_the_pack.T
    points = _CRIB_POINTS[my_pairs - PAIRS[0]]
    return _normal(spread(points, np.tile(weights, (len(my_pairs), 1, 1))))


def _normal(weights: Floats) -> Floats:
    # A starter of a rank that I hold four of has no weight at all.
    shares: Floats = weights / np.maximum(weights.sum(axis=-1, keepdims=True), 1e-30)
    return shares
