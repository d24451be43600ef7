"""Random deals against two implementations that share no code with this one."""

import random

import pytest

from engine import Card, Discard, Game, Play, Rules, score_play, score_show
from engine.cards import DECK
from engine.events import Shown
from tests.support.engine_games import cards


@pytest.fixture(scope="module")
def scorer():
    return pytest.importorskip(
        "cribbage_scorer.cribbage_scorer", reason="the referee cribbage-scorer is not installed"
    )


@pytest.fixture(scope="module")
def spiel():
    return pytest.importorskip("pyspiel", reason="the referee open_spiel is not installed")


def test_shows_agree_with_cribbage_scorer(scorer):
    rng = random.Random(1)
    # Narrow decks make flushes and multiple runs common.
    decks = DECK, [c for c in DECK if c.suit in "HS"], [c for c in DECK if 4 <= c.rank <= 8]
    for _ in range(6000):
        starter, *hand = rng.sample(rng.choice(decks), 5)
        crib = rng.random() < 0.5
        theirs, _ = scorer.show_calc_score(tuple(starter), [tuple(c) for c in hand], crib)
        assert score_show(hand, starter, crib).points == theirs, (hand, starter, crib)


def test_pegging_agrees_with_cribbage_scorer(scorer):
    rng = random.Random(2)
    decks = DECK, [c for c in DECK if c.rank <= 7], [c for c in DECK if c.rank <= 3]
    for _ in range(2000):
        pile = []
        for card in rng.sample(rng.choice(decks), 8):
            pile.append(card)
            if sum(c.value for c in pile) > 31:
                break
            _, theirs, _ = scorer.play_score_ongoing([tuple(c) for c in pile])
            assert score_play(pile).points == theirs, pile


def referee_deal(state, rules, rng):
    """Play open_spiel's first deal at random: the cards dealt, each choice, and the scores."""
    dealt, choices, laid = [], [], 0
    while laid < 4 * rules.players or not state.is_chance_node():
        seat, action = state.current_player(), rng.choice(state.legal_actions())
        verb, _, named = state.action_to_string(action).partition(" ")
        if verb == "Deal":
            dealt.append(Card.parse(named))
        elif verb == "Choose" and len(choices) < rules.players:
            choices.append(Discard(seat, cards(named)))
        elif verb == "Choose":
            choices.append(Play(seat, Card.parse(named)))
            laid += 1
        state.apply_action(action)
    return dealt, choices, state.returns()[: rules.sides]


@pytest.mark.parametrize(("players", "deals"), [(2, 800), (3, 200), (4, 200)])
def test_turn_order_and_a_whole_deals_points_agree_with_open_spiel(spiel, players, deals):
    rules, rng = Rules(players=players), random.Random(players)
    referee = spiel.load_game("cribbage", {"players": players})
    for _ in range(deals):
        dealt, choices, theirs = referee_deal(referee.new_initial_state(), rules, rng)
        size = rules.dealt
        hands = [dealt[seat * size : (seat + 1) * size] for seat in range(players)]
        game = Game.from_deal(rules, hands, dealt[-1], dealer=0, crib=dealt[players * size : -1])
        for choice in choices:
            game, events = game.apply(choice)

        ours = list(game.scores)
        crib = next(e for e in events if isinstance(e, Shown) and e.crib)
        suits = {card.suit for card in crib.cards}
        if len(suits) == 1 and crib.starter.suit not in suits:
            ours[0] += 4  # open_spiel wrongly pays a four-card flush in the crib.
        assert ours == theirs, dealt
