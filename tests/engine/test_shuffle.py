from collections import Counter
from math import sqrt

import pytest

from engine import Game, Rules
from engine.cards import DECK
from engine.shuffle import commitment, cut_for_deal, mix, shuffled
from tests.support.engine_games import cards


def assert_uniform(counts, cells, freedom, scale=1):
    """Chi-squared lies within four standard deviations of its mean: not lumpy, nor too even."""
    expected = counts.total() / cells
    statistic = sum(n * n for n in counts.values()) / expected - counts.total()
    assert len(counts) == cells
    assert abs(statistic * scale - freedom) < 4 * sqrt(2 * freedom)


@pytest.fixture(scope="module")
def decks():
    return [shuffled(b"seed %d" % (n // 10), f"deal {n % 10 + 1}") for n in range(5000)]


def test_a_shuffle_keeps_all_52_cards(decks):
    assert {tuple(sorted(deck)) for deck in decks} == {tuple(sorted(DECK))}


def test_every_card_is_equally_likely_in_every_position(decks):
    counts = Counter(placed for deck in decks for placed in enumerate(deck))
    # Each deck fills every row and column once, which inflates the statistic by 52/51.
    assert_uniform(counts, 52 * 52, 51 * 51, scale=51 / 52)


def test_every_card_is_equally_likely_to_follow_every_other(decks):
    counts = Counter(pair for deck in decks for pair in zip(deck[:12:2], deck[1:12:2], strict=True))
    assert_uniform(counts, 52 * 51, 52 * 51 - 1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_lowest_cut_deals_and_a_tie_for_lowest_is_cut_again(players):
    dealers, ties = Counter(), 0
    for n in range(1500):
        dealer, cuts = cut_for_deal(b"seed %d" % n, players)
        *tied, last = [sorted(card.rank for card in cut) for cut in cuts]
        assert cuts[-1][dealer].rank == last[0] < last[1]
        assert all(ranks[0] == ranks[1] for ranks in tied)
        dealers[dealer] += 1
        ties += len(tied)
    assert ties
    assert_uniform(dealers, players, players - 1)


def test_a_given_dealer_means_no_cut():
    for dealer in (0, 1):
        game = Game.new(Rules(), b"seed", dealer=dealer)
        assert (game.dealer, game.view(None).cuts) == (dealer, ())


def test_known_secrets_give_the_decks_that_stored_games_depend_on():
    secret = bytes(range(32))
    seed = mix(secret, 1234567890123456789)
    assert commitment(secret) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert shuffled(seed, "deal 1") == cards(
        "2H 5H AS 3C 6H KD 4D QD 6C 7D TS 3D JS 2C JD JC QC 6D QH TC TD 9H 8C AH KC JH "
        "2D 2S 7S QS KH 4S 7C 9S 7H 8D 5D AC 4H 6S 5S 4C TH 3H AD 3S 8H KS 9C 9D 5C 8S"
    )
    assert shuffled(secret, "deal 10", 13) == cards("3C 3D 4C KH 2D 2H 7C AC QD 3H 7S JC 8C")
    assert cut_for_deal(seed, 2)[1] == (cards("4H AS"),)
