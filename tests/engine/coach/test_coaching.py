"""Advice, reviews and puzzles."""

from itertools import combinations, pairwise
from random import Random
from statistics import fmean

import pytest

from engine import Card, Discard, Game, Play, Rules, score_show
from engine.actions import Claim, OfferCallOff, Resign
from engine.cards import DECK
from engine.coach import daily_puzzle, rank_discards, review
from engine.computer import choose
from engine.computer.averages import hand_average
from engine.log import entry_for
from engine.show import points_in_hand
from tests.support.computer_games import played, position
from tests.support.engine_games import card, cards


def log_of(game, actions):
    entries = []
    for action in actions:
        game, events = game.apply(action)
        entries.append(entry_for(action, events))
    return entries


@pytest.mark.parametrize("text", ["5C 5D JH 7H 9H KH", "JC JD JH JS 5C 5S", "AS 2S 3S 4S 5S 6S"])
@pytest.mark.parametrize("my_crib", [True, False])
def test_every_discard_is_ranked_with_its_exact_hand(text, my_crib):
    six = sorted(cards(text))
    options = rank_discards(six, my_crib)
    assert {option.discard for option in options} == set(combinations(six, 2))
    assert [o.total for o in options] == sorted((o.total for o in options), reverse=True)
    for o in options:
        exact = fmean(score_show(o.keep, cut).points for cut in DECK if cut not in six)
        assert o.hand == pytest.approx(exact) == hand_average(o.keep, six)
        assert o.total == pytest.approx(o.hand + o.crib + o.play)
        assert (o.crib > 0) == my_crib
        assert o.chance is None


def test_ranks_alone_make_no_flush_or_nobs():
    ranks = [Card(rank, "") for rank in (2, 4, 6, 8, 11, 13)]
    starters = [r for r in range(1, 14) for _ in range(4 - (Card(r, "") in ranks))]
    for option in rank_discards(ranks, True):
        keep = [Card(c.rank, suit) for c, suit in zip(option.keep, "CCDD", strict=True)]
        exact = fmean(score_show(keep, Card(rank, "S")).points for rank in starters)
        assert option.hand == pytest.approx(exact)


def test_with_scores_the_best_discard_is_the_experts():
    rng = Random(1)
    for _ in range(30):
        six = [str(c) for c in rng.sample(DECK, 7)]
        scores, my_crib = (rng.randrange(90, 121), rng.randrange(90, 121)), rng.random() < 0.5
        game = position(" ".join(six[:6]), my_crib=my_crib, starter=six[6], scores=scores)
        options = rank_discards(game.view(0).hand, my_crib, scores)
        assert options[0].discard == choose(game.view(0)).cards
        chances = [option.chance for option in options]
        assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)


@pytest.mark.parametrize(
    ("six", "scores"),
    [
        (cards("AC 2C 3C 4C 5C"), None),
        (cards("AC AC 3C 4C 5C 6C"), None),
        ([Card(5, "")] * 5 + [card("AC")], None),
        ([Card(14, "C"), *cards("AC 2C 3C 4C 5C")], None),
        (cards("AC 2C 3C 4C 5C 6C"), (121, 0)),
        (cards("AC 2C 3C 4C 5C 6C"), (0, -1)),
    ],
)
def test_impossible_advice_is_refused(six, scores):
    with pytest.raises(ValueError):
        rank_discards(six, True, scores)


def test_the_obvious_throw_never_solves_the_puzzle():
    puzzles = [daily_puzzle(bytes([day])) for day in range(8)]
    assert daily_puzzle(bytes([0])) == puzzles[0]
    assert len({puzzle.cards for puzzle in puzzles}) == 8
    assert {puzzle.my_crib for puzzle in puzzles} == {True, False}
    for puzzle in puzzles:
        best, second, *_ = puzzle.options
        most = max(points_in_hand(option.keep) for option in puzzle.options)
        assert points_in_hand(best.keep) < points_in_hand(puzzle.obvious.keep) == most
        assert best.total - puzzle.obvious.total >= 0.8
        assert best.total - second.total >= 0.4


@pytest.mark.parametrize("target", [61, 121])
def test_a_review_faults_the_beginner_and_not_the_expert(target):
    start = Game.new(Rules(target=target), b"review")
    end, entries = played(start, ("expert", "easy"))
    found = review(start, entries)
    assert found.accuracy[0] == 100 > found.accuracy[1]
    assert all(d.chosen == d.best and d.points == 0 for d in found.decisions if d.seat == 0)
    assert found.skill == pytest.approx(sum(d.chance for d in found.decisions))
    assert found.skill > 0
    assert found.chances[-1] == (end.winner == 0)
    assert found.skill + found.luck == pytest.approx(found.chances[-1] - found.chances[0])
    assert all(0 <= chance <= 1 for chance in found.chances)
    assert len(found.deal_starts) == end.view(None).deal.number
    assert all(len({c.rank for c in d.hand}) > 1 for d in found.decisions)


def test_a_decision_is_judged_without_the_hidden_cards():
    def judged(theirs):
        hands = cards("5C 6D 9H KS 2C 3D"), cards(theirs)
        start = Game.from_deal(Rules(), hands, card("QD"), dealer=1)
        moves = [Discard(0, hands[0][4:]), Discard(1, hands[1][4:]), Play(0, card("5C"))]
        found = review(start, log_of(start, [*moves, Resign(1)]))
        return [d for d in found.decisions if d.seat == 0], found.chances[-1]

    strong, weak = judged("TC JC 5D 5H 7S 8S"), judged("AC 2D 7H 9S KH 4D")
    assert strong[0] == weak[0]
    assert strong[0][1].chance > 0
    assert strong[1] < weak[1]


def test_a_game_given_up_ends_where_it_stood():
    start = Game.new(Rules(), b"resigned")
    actions = [OfferCallOff(1), choose(start.view(0)), Resign(1)]
    found = review(start, log_of(start, actions))
    assert len(found.chances) == len(found.decisions) == 1
    assert (found.accuracy, found.skill, found.luck) == ((100, None), 0, 0)


def test_variants_are_not_reviewed():
    with pytest.raises(ValueError, match="standard"):
        review(Game.new(Rules(lowball=True), b""), [])


@pytest.mark.parametrize("hand", ["2C 4D 6H 8S TC KD", "AC AD AH AS 2C 2D"])
@pytest.mark.parametrize("theirs", [110, 119])
def test_a_point_more_never_lowers_a_hands_chance_by_much(hand, theirs):
    said = [rank_discards(cards(hand), False, (s, theirs))[0].chance for s in range(113, 121)]
    assert all(later > sooner - 0.04 for sooner, later in pairwise(said))


def test_with_muggins_a_miscount_is_lost_skill_and_not_bad_luck():
    def reviewed(claims_nothing):
        game = start = Game.new(Rules(muggins=True), b"muggins")
        moves = []
        while game.view(None).deal.number == 1:
            move = choose(game.view(game.waiting_for[0]))
            if claims_nothing and isinstance(move, Claim) and move.seat == 0:
                move = Claim(0, 0)
            game, _ = game.apply(move)
            moves.append(move)
        return review(start, log_of(start, [*moves, Resign(0)]))

    true, careless = reviewed(False), reviewed(True)
    assert true.skill == true.counting == 0
    assert careless.skill == careless.counting < -0.05
    assert careless.luck == pytest.approx(true.luck)
    assert careless.accuracy == careless.discard_accuracy == careless.play_accuracy == (100, 100)
