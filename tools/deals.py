"""Many deals at once, discarded for points: what gets kept and thrown, and what it scores."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.computer import outlook, shows
from engine.computer.hands import (
    CRIB,
    FOURS,
    HANDS,
    JACK,
    PAIRS,
    SHOW,
    Floats,
    Ints,
    add_up,
    ways,
)
from engine.computer.tables import PEGS, Tables

THROWS = np.array(list(combinations(range(6), 2)))
KEEPS = np.array([[i for i in range(6) if i not in throw] for throw in THROWS])
FULL_DECK = np.full(13, 4)
# In points: stands for the scores, and all else that tips a close choice.
WOBBLE = 0.15
# The share of keeps that the model leaves to players who choose otherwise.
UNEXPLAINED = 0.05


class Choices(NamedTuple):
    """Cards are four times the rank, plus the suit. `keep` and `throw` index FOURS and PAIRS."""

    kept: Ints
    thrown: Ints
    keep: Ints
    throw: Ints


class Deals(NamedTuple):
    pone: Choices
    dealer: Choices
    starter: Ints


def rows_of(hands: Ints, cards: Ints) -> Ints:
    """The places in FOURS or PAIRS of sorted cards."""
    table = np.zeros((13,) * cards.shape[1], np.intp)
    table[tuple(np.array([HANDS[hand] for hand in hands]).T)] = np.arange(len(hands))
    rows: Ints = table[tuple(cards.T // 4)]
    return rows


def crib_means(tables: Tables, my_crib: bool) -> Floats:
    """[pair]: the crib's mean, without flushes, when only my discard is known."""
    means = []
    for pair, copies in zip(PAIRS, shows.PAIR_COPIES, strict=True):
        unseen = FULL_DECK - copies
        throws = shows.their_throws(tables, unseen, my_crib)
        scores = shows.crib_by_starter(tables, unseen, my_crib, throws, np.array([pair]))[0]
        jacks = copies[JACK] + throws @ shows.PAIR_COPIES[:, JACK]
        means.append(unseen / 50 @ scores @ np.arange(shows.SCORES) + jacks * 12 / 50)
    return np.array(means)


def best_plays(tables: Tables, my_crib: bool) -> tuple[Floats, Floats]:
    """By keep: the mean margin in the play, and the chances of [my pegs, their pegs]."""
    rows = np.arange(len(FOURS))
    outcomes = outlook.play_outcomes(tables, rows, my_crib)
    margins = (outcomes * np.subtract.outer(np.arange(PEGS), np.arange(PEGS))).sum(axis=(2, 3))
    return margins.max(axis=1), outcomes[rows, margins.argmax(axis=1)]


def discard(tables: Tables, six: Ints, my_crib: bool, rng: np.random.Generator) -> Choices:
    six = np.sort(six, axis=1)
    crib = crib_means(tables, my_crib) * (1 if my_crib else -1)
    by_keep = best_plays(tables, my_crib)[0] + shows.FOUR_COPIES[:, JACK] / 4
    by_keep += 4 * SHOW.sum(axis=1) / 46
    values = rng.gumbel(0, WOBBLE, (len(THROWS), len(six)))
    for value, keep, throw in zip(values, KEEPS, THROWS, strict=True):
        rows = rows_of(FOURS, six[:, keep])
        value += by_keep[rows] - SHOW[rows[:, None], six // 4].sum(axis=1) / 46
        value += 4.2 * same_suit(six[:, keep]) + crib[rows_of(PAIRS, six[:, throw])]
    best = values.argmax(axis=0)
    kept, thrown = (np.take_along_axis(six, places[best], axis=1) for places in (KEEPS, THROWS))
    return Choices(kept, thrown, rows_of(FOURS, kept), rows_of(PAIRS, thrown))


def same_suit(cards: Ints) -> Ints:
    same: Ints = (cards % 4 == cards[:, :1] % 4).all(axis=1).astype(np.intp)
    return same


def shuffled(count: int, rng: np.random.Generator) -> Ints:
    """[deal, card]: pone's six, the dealer's six and the starter."""
    decks = rng.permuted(np.tile(np.arange(52, dtype=np.int8), (count, 1)), axis=1)
    return decks[:, :13].astype(np.intp)


def deal(tables: Tables, cards: Ints, rng: np.random.Generator) -> Deals:
    pone, dealer = (
        discard(tables, cards[:, :6], False, rng),
        discard(tables, cards[:, 6:12], True, rng),
    )
    return Deals(pone, dealer, cards[:, 12])


def habits(deals: Deals) -> dict[str, Floats]:
    """The tables that follow from the discards alone."""

    def against_chance(rows: Ints, size: int) -> Floats:
        chance = ways(size, FULL_DECK)
        ratio: Floats = np.bincount(rows, minlength=len(chance)) / len(rows) * chance.sum() / chance
        return ratio

    def beside(role: Choices) -> Floats:
        # One more deal, with any four cards kept, so that nothing is impossible.
        kept = add_up(role.throw[:, None] * 13 + role.kept // 4, np.ones(role.kept.shape), 13 * 91)
        kept = kept.reshape(-1, 13) + (FULL_DECK - shows.PAIR_COPIES) * 4 / 50
        means: Floats = 4 * kept / kept.sum(axis=1, keepdims=True)
        return means

    roles = deals.pone, deals.dealer
    keeps = np.array([against_chance(role.keep, 4) for role in roles])
    counts = [np.bincount(points, minlength=shows.SCORES) for points in show_points(deals)]
    return {
        "keeps": (1 - UNEXPLAINED) * keeps + UNEXPLAINED,
        "throws": np.array([against_chance(role.throw, 2) for role in roles]) + 1e-3,
        "beside": np.array([beside(role) for role in roles]),
        "usual_shows": np.array(counts) / len(deals.starter),
    }


def show_points(deals: Deals) -> tuple[Ints, Ints, Ints]:
    """Pone's hand, the dealer's and the crib."""
    pone, dealer, starter = deals

    def count(rows: Ints, cards: Ints, crib: bool = False) -> Ints:
        five = same_suit(np.column_stack([cards, starter]))
        nobs = (cards == (4 * JACK + starter % 4)[:, None]).any(axis=1)
        flush = 5 * five if crib else 4 * same_suit(cards) + five
        points: Ints = SHOW[rows, starter // 4] + flush + nobs
        return points

    crib = count(CRIB[pone.throw, dealer.throw], np.hstack([pone.thrown, dealer.thrown]), True)
    return count(pone.keep, pone.kept), count(dealer.keep, dealer.kept), crib
