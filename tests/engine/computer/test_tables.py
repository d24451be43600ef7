"""The shipped tables, against published figures and the script that makes them."""

import numpy as np
import pytest

from engine.computer.hands import NUMBER, PAIRS
from engine.computer.outlook import chance_before_deal
from engine.computer.stance import EVEN, stances
from engine.computer.tables import load
from tools import corrections, deals, self_play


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


@pytest.mark.slow
@pytest.mark.parametrize("my_crib", [False, True])
def test_the_mean_advice_is_the_chance_before_the_deal(my_crib):
    hands = corrections.panel(load(), my_crib, 150, seed=5)
    for needs in (121, 121), (27, 35), (13, 13), (11, 18), (19, 9), (2, 2):
        said = np.array([hand.best_chance(needs) for hand in hands])
        assert said[70] == pytest.approx(hands[70].chances(needs).max())
        assert said.mean() == pytest.approx(chance_before_deal(load(), needs, my_crib), abs=0.02)


@pytest.mark.slow
def test_the_pegging_that_one_seat_expects_to_gain_the_other_expects_to_lose():
    panels = (corrections.panel(load(), my_crib, 200, seed=6) for my_crib in (False, True))
    pone, dealer = (np.mean([h.play[h.total.argmax()] for h in hands]) for hands in panels)
    assert (pone, dealer) == pytest.approx((-1.36, 1.36), abs=0.15)


def test_a_hand_that_is_out_in_the_show_plays_off_and_a_hopeless_one_plays_on():
    as_pone = stances(load(), (6, 5), my_crib=False)
    assert as_pone[12] < EVEN < stances(load(), (9, 20), my_crib=False)[4]
    assert stances(load(), (121, 121), my_crib=True)[8] == EVEN


def test_a_deal_that_ends_the_game_is_still_recorded_whole():
    cards = deals.shuffled(8, np.random.default_rng(7))
    played = self_play.play(load(), cards, np.tile((2, 3), (8, 1)))
    assert (np.diff(played.scores) >= 0).all() and (played.scores[:, 1, -4] > 0).all()
    for dealt, scores in zip(cards, played.scores, strict=True):
        game = self_play.start(dealt, (2, 3))
        while not game.over and game.dealer == 1:
            game, _ = game.apply(self_play.next_move(load(), game.view(game.waiting_for[0])))
        assert game.winner == np.argmin((scores < [[2], [3]]).sum(axis=1))
