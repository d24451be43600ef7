"""`choose`, as the bot uses it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import fmean

import pytest

from engine import Discard, Game, Play, Rules
from engine.actions import Call, Claim, Resign
from engine.cards import DECK
from engine.computer import LEVELS, choose
from tests.support.computer_games import played, position
from tests.support.computer_matches import RULES, Match
from tests.support.engine_games import card, cards, random_moves


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="level"):
        choose(Game.new(Rules(), b"").view(0), "hard")


def test_a_seat_with_no_move_is_refused():
    game = Game.new(Rules(), b"")
    waiting, _ = game.apply(game.legal_actions(0)[0])
    over, _ = game.apply(Resign(1))
    for view in game.view(None), waiting.view(0), over.view(0):
        with pytest.raises(ValueError, match="no move"):
            choose(view)


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_never_change_a_move(level):
    rng, compared = Random(1), 0
    for _ in range(25):
        deck = rng.sample(DECK, 52)
        mine, theirs, starter, spare = deck[:6], deck[6:12], deck[12], deck[13:]
        dealer, scores = rng.randrange(2), (rng.randrange(110), rng.randrange(110))
        game = Game.from_deal(Rules(), [mine, theirs], starter, dealer, scores)
        other = Game.from_deal(Rules(), [mine, spare[:6]], spare[6], dealer, scores, b"other")
        throw = choose(game.view(0), level, Random(2))
        assert choose(other.view(0), level, Random(2)) == throw

        game = game.apply(throw)[0].apply(Discard(1, theirs[4:]))[0]
        plays = []
        while not game.over and game.dealer == dealer:
            seat = game.waiting_for[0]
            move = rng.choice(game.legal_actions(seat))
            if seat == 0:
                laid = [play.card for play in plays if play.seat == 1]
                six = (laid + rng.sample(spare, 6))[:6]
                twin = Game.from_deal(Rules(), [mine, six], starter, dealer, scores, b"other")
                twin = twin.apply(throw)[0].apply(Discard(1, six[4:]))[0]
                # Other cards might not have said the same goes.
                for play in plays:
                    if play in twin.legal_actions(play.seat):
                        twin, _ = twin.apply(play)
                if twin.view(None).deal == game.view(None).deal:
                    moves = [choose(g.view(0), level, Random(3)) for g in (game, twin)]
                    assert moves[0] == moves[1]
                    compared += 1
            plays.append(move)
            game, _ = game.apply(move)
    assert compared > 60


@pytest.mark.slow
def test_threads_choose_as_one_would():
    steps = random_moves(Game.new(Rules(target=61), b"threads"), Random(1))
    views = [game.view(game.waiting_for[0]) for _, game, _ in steps if not game.over]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, views)) == list(map(choose, views))


def test_the_same_generator_gives_the_same_easy_game():
    start = Game.new(Rules(), b"again")
    first, again, other = (played(start, ("easy", "easy"), seed)[1] for seed in (1, 1, 2))
    assert first == again != other


def test_only_the_expert_loads_numpy():
    program = """
import sys
from engine import Game, Rules
from engine.computer import choose
for level in "easy", "normal", "expert":
    choose(Game.new(Rules(), b"").view(0), level)
    print("numpy" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["False", "False", "True"]


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_beats_random_play_under_any_rules(rules, level):
    match = Match(level, "random", RULES[rules])
    for seed in range(6):
        match.play(f"test {seed}")
    assert fmean(match.wins) >= 0.75


@pytest.mark.parametrize("rules", RULES)
def test_easy_plays_any_rules_to_the_end(rules):
    game, _ = played(Game.new(RULES[rules], b"easy"), ["easy"] * 4)
    assert game.winner is not None


def test_with_muggins_it_counts_truly_and_takes_what_is_missed():
    hands = cards("5C 5D JH KS 2C 3D"), cards("7C 8D 9H 9S AC AD")
    game = Game.from_deal(Rules(muggins=True), hands, card("QD"), dealer=1)
    for seat, hand in enumerate(hands):
        game, _ = game.apply(Discard(seat, hand[4:]))
    while not game.view(None).counting:
        game, _ = game.apply(game.legal_actions(game.waiting_for[0])[0])
    assert choose(game.view(0)) == Claim(0, 17)
    for claim, answer in (15, 17), (17, None), (20, None):
        assert choose(game.apply(Claim(0, claim))[0].view(1)) == Call(1, answer)


def test_the_expert_minds_whose_crib_it_is():
    hand = "5C 5D 7H 8S 8C 9D"
    assert choose(position(hand, my_crib=True).view(0)) == Discard(0, cards("5C 5D"))
    hand = "2C 3D 7H 8S 9C KH"
    assert choose(position(hand, my_crib=True).view(0)) != choose(
        position(hand, my_crib=False).view(0)
    )


def test_the_expert_keeps_cards_for_pegging_when_the_show_will_not_come():
    hand = "AC 4D JH JS QC KH"
    assert choose(position(hand, my_crib=False).view(0)) == Discard(0, cards("AC 4D"))
    kept = set(cards(hand)) - set(
        choose(position(hand, my_crib=False, scores=(119, 119)).view(0)).cards
    )
    assert set(cards("AC 4D")) <= kept


def test_the_expert_declines_a_pair_that_could_lose_a_won_game():
    def reply(scores):
        mine, theirs = "2C 7D 8H KS 5C 5D", "7C 2H 8S KC 9D 6H"
        game = position(mine, my_crib=False, theirs=theirs, plays="2C 7C", scores=scores)
        return choose(game.view(0))

    assert reply((119, 115)) == Play(0, card("7D"))
    # Its hand will take it out, unless a third seven puts the dealer out first.
    assert reply((118, 115)) != Play(0, card("7D"))


@pytest.mark.parametrize("rank", "5K")
@pytest.mark.parametrize("my_crib", [True, False])
@pytest.mark.parametrize("six", ["#C #D #H 2S 7C 9D", "2S 7C 9D JS #C #D", "JS 7C #H 9D #C #D"])
def test_the_expert_copes_with_seeing_most_of_a_rank(rank, my_crib, six):
    theirs, starter = "AC 3D 4H 8S TC QD", f"{rank}S"
    game = position(six.replace("#", rank), my_crib=my_crib, theirs=theirs, starter=starter)
    while game.view(None).deal.number == 1:
        game, _ = game.apply(choose(game.view(game.waiting_for[0])))
    assert game.view(None).last_deal.starter == card(starter)


def test_the_expert_leads_the_rank_that_it_has_seen_most_of():
    def lead(thrown, starter):
        mine, theirs = f"7C 8D QH KS {thrown}", "AC 2D 3H 4S 6C 9D"
        return choose(position(mine, my_crib=False, theirs=theirs, starter=starter).view(0))

    assert lead("QC QD", starter="QS") == Play(0, card("QH"))
    assert lead("KC KD", starter="KH") == Play(0, card("KS"))


@pytest.mark.parametrize("score", [119, 120])
def test_the_expert_never_puts_off_pegging_out(score):
    rng, chances = Random(3), 0
    for _ in range(60):
        deck = rng.sample(DECK, 13)
        game = Game.from_deal(Rules(), [deck[:6], deck[6:12]], deck[12], 0, (score, 115))
        while not game.over and game.dealer == 0:
            seat = game.waiting_for[0]
            moves = game.legal_actions(seat)
            winning = [m for m in moves if seat == 0 and game.apply(m)[0].winner == 0]
            if winning and isinstance(moves[0], Play) and game.view(0).count < 21:
                assert choose(game.view(0)) in winning
                chances += 1
            game, _ = game.apply(rng.choice(moves))
    assert chances > 20
