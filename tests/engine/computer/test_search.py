"""The arrays of the search, against the engine's own rules."""

from collections import defaultdict
from random import Random

import numpy as np
import pytest

from engine import Discard, Game, Play, Rules, score_play
from engine.cards import DECK
from engine.computer.belief import NO_EXPERT, believe, pile_number
from engine.computer.hands import CHOICES, HANDS, number_of, unseen_ranks
from engine.computer.search import DETAIL, MINE, THEIRS, Search, card_chances, from_the_start
from engine.computer.stance import EVEN, PLAIN
from engine.computer.tables import load
from engine.events import LaidLast, Played
from engine.pegging import LIMIT, count_of
from tests.support.computer_games import position
from tests.support.engine_games import cards, random_moves


@pytest.mark.parametrize("highest", [4, 7, 13])
def test_numbered_piles_peg_as_the_rules_do(highest):
    tables, rng = load(), Random(highest)
    deck = [card for card in DECK if card.rank <= highest]
    for _ in range(1500):
        pile = ()
        for card in rng.sample(deck, 8):
            if count_of((*pile, card)) > LIMIT:
                break
            pegs = tables.pegs[pile_number(tables, pile), card.rank - 1]
            pile += (card,)
            assert pegs == score_play(pile).points, pile


def slow_value(worlds):
    """Seat 0's best weighted margin over games that look alike to it, played by the engine."""
    game = worlds[0][0]
    view = game.view(0)
    if view.deal.number > 1:
        return 0
    options = [[(world, weight, move) for world, weight in worlds] for move in moves(game, 0)]
    if not options:
        options = [[(g, w * p, move) for g, w in worlds for move, p in their_moves(g)]]
    return max(map(slow_step, options))


def slow_step(branches):
    total, alike = 0, defaultdict(list)
    for game, weight, move in branches:
        game, events = game.apply(move)
        pegs = [event for event in events if isinstance(event, Played | LaidLast)]
        total += weight * sum(event.points * (1 - 2 * event.seat) for event in pegs)
        alike[move.card.rank, game.waiting_for, len(game.view(0).pile)].append((game, weight))
    return total + sum(map(slow_value, alike.values()))


def moves(game, seat):
    """As in the search, the deal's last two cards go highest first."""
    legal = game.legal_actions(seat)
    return legal[-1:] if sum(game.view(None).cards_left) == 2 else legal


def their_moves(game):
    tables, view = load(), game.view(1)
    plays = {play.card.rank - 1: play for play in moves(game, 1)}
    if len(plays) == 1:
        return [(*plays.values(), 1)]
    hand = number_of(view.hand)
    chances = card_chances(tables, *np.array([[pile_number(tables, view.pile)], [hand], [EVEN]]))
    return [(plays[r], p) for r, p in zip(CHOICES[:, hand], chances[:, 0], strict=True) if p]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_the_search_agrees_with_playing_every_line_in_the_engine(seed):
    rng = Random(seed)
    deck = [card for card in rng.sample(DECK, 52) if seed % 2 or card.rank < 9]
    mine, (starter, lead, shared), spare = deck[:6], deck[6:9], deck[9:]
    worlds = []
    for weight in 0.5, 0.3, 0.2:
        theirs = [lead, shared, *rng.sample(spare, 4)]
        game = Game.from_deal(Rules(), [mine, theirs], starter, dealer=0)
        for move in Discard(0, mine[4:]), Discard(1, theirs[4:]), Play(1, lead):
            game, _ = game.apply(move)
        worlds.append((game, weight))
    hands = np.array([number_of(game.view(1).hand) for game, _ in worlds])
    pile, weights = pile_number(load(), (lead,)), np.array([weight for _, weight in worlds])
    search = Search(load(), pile, number_of(mine[:4]), hands, weights, detail=0)
    values = search.values((MINE - THEIRS)[search.tally] * 1.0)
    for card in mine[:4]:
        expected = slow_step([(game, weight, Play(0, card)) for game, weight in worlds])
        assert values[card.rank - 1] == pytest.approx(expected)


def test_the_true_hand_is_never_ruled_out():
    for seed in range(4):
        for _, game, _ in random_moves(Game.new(Rules(), bytes([seed])), Random(seed)):
            if not game.over and game.view(None).starter:
                belief = believe(load(), game.view(0))
                assert belief.weights[belief.held == number_of(game.view(1).hand)].sum() > 0


def test_a_go_rules_out_every_card_that_would_fit():
    mine, theirs = "KC 5D 2H 9S 3C 3D", "QC 7H 8S 9C AD AH"
    game = position(mine, my_crib=False, theirs=theirs, plays="KC QC 5D")
    assert min(HANDS[hand][0] for hand in believe(load(), game.view(0)).held) + 1 == 7


def test_passing_up_a_fifteen_makes_a_five_unlikely():
    def chance_of_five(lead):
        mine, theirs = "KC 2D 3H 4S 8C 8D", "9C 7H QS QC AD AH"
        game = position(mine, my_crib=False, theirs=theirs, plays=f"{lead} 9C")
        _, held, _, weights = believe(load(), game.view(0))
        return sum(w for hand, w in zip(held, weights, strict=True) if 4 in HANDS[hand])

    assert chance_of_five("KC") < chance_of_five("2D") / 2


@pytest.mark.parametrize("hand", ["2C 3D 9H KS", "5C 5D JH QS", "AC 7D 7H 8S", "3C 4D 6H TS"])
def test_sampling_faint_hands_and_lines_picks_a_lead_as_good_as_the_whole_search(hand):
    def values(detail):
        kept = cards(hand)
        search = from_the_start(load(), number_of(kept), unseen_ranks(kept), False, detail)
        return search.values((MINE - THEIRS)[search.tally] * 1.0)

    exact = values(0)
    assert exact[values(DETAIL).argmax()] == pytest.approx(exact.max(), abs=0.01)


def test_cards_that_no_expert_would_lay_make_a_plain_player_likely():
    def chance_of_plain(lead):
        mine, theirs = "KC 2D 3H 9S 8C 8D", "5C 4H QS QD AD AH"
        belief = believe(load(), position(mine, my_crib=True, theirs=theirs, plays=lead).view(0))
        return belief.weights[belief.stances == PLAIN].sum()

    assert chance_of_plain("4H") < NO_EXPERT < chance_of_plain("5C") / 2
