"""The shipped tables, against published figures and the script that makes them."""

import numpy as np
import pytest

from engine.computer.hands import NUMBER, PAIRS
from engine.computer.tables import load
from tools import deals
from tools.wins import pone_wins


def test_the_first_dealer_wins_56_percent():
    assert 1 - load().pone_wins[121, 121] == pytest.approx(0.56, abs=0.01)


def test_a_point_never_hurts_by_much():
    wins = load().pone_wins[1:, 1:]
    assert np.diff(wins, axis=0).max() < 0.005
    assert np.diff(wins, axis=1).min() > -0.005


@pytest.mark.parametrize(
    ("ranks", "my_crib", "published"),
    [((4, 4), True, 8.8), ((4, 4), False, 9.4), ((9, 12), False, 3.9)],
)
def test_discards_are_worth_what_is_published(ranks, my_crib, published):
    means = deals.crib_means(load(), my_crib)
    assert means[NUMBER[ranks] - PAIRS[0]] == pytest.approx(published, abs=0.25)


def test_fresh_deals_give_the_shipped_chances():
    rng = np.random.default_rng(5)
    wins = pone_wins(load(), deals.deal(load(), 30_000, rng), rng)
    assert np.abs(wins - load().pone_wins).max() < 0.02
