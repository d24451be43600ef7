"""What holds in every game, tried on seeded random ones."""

import random
import re
from collections import Counter

import pytest

from engine import Discard, Game, IllegalAction, Play, Rules
from engine.actions import Resign
from engine.cards import DECK
from engine.events import Award, Dealt, Ended, FaceUp, Played, Shown
from engine.log import action_of, entry_for, replay
from engine.view import Phase
from tests.support.engine_games import apply_all, card, random_moves
from tests.support.rule_sets import RULES, name_of

# `make quick` tries only the standard game for each number of players.
RULE_PARAMS = [
    pytest.param(each, marks=() if each == Rules(players=each.players) else pytest.mark.slow)
    for each in RULES
]


@pytest.fixture(scope="module", params=RULE_PARAMS, ids=name_of)
def rules(request):
    return request.param


@pytest.fixture(scope="module")
def games(rules):
    """Each game as its start and its steps."""
    starts = [Game.new(rules, b"game %d" % n) for n in range(60 if rules == Rules() else 8)]
    return [(game, list(random_moves(game, random.Random(n)))) for n, game in enumerate(starts)]


def test_sixteen_sets_of_rules_are_allowed():
    # Two players: plain, lowball or either muggins, each to 61, to 121 or with five cards.
    assert len(RULES) == 4 * 3 + 2 * 2


def test_a_game_ends_once_with_only_the_winner_on_the_target_or_in_lowball_the_loser(rules, games):
    for _, steps in games:
        end, story = steps[-1][1], [e for _, _, events in steps for e in events]
        out = [side for side, n in enumerate(end.scores) if n >= rules.target]
        assert out == [1 - end.winner if rules.lowball else end.winner]
        assert [e for e in story if isinstance(e, Ended)] == story[-1:]
        assert end.waiting_for == ()


def test_scores_and_tallies_are_the_announced_points_capped_at_the_target(rules, games):
    for start, steps in games:
        totals = [0] * rules.sides
        totals[rules.side(start.dealer + 1)] = 3 if rules.five_card else 0
        for _, game, events in steps:
            for event in events:
                if isinstance(event, Award):
                    totals[rules.side(event.seat)] += event.points
            assert game.scores == tuple(min(total, rules.target) for total in totals)
            assert game.scores == tuple(map(sum, game.view(None).tallies))


def test_the_deal_passes_to_the_left(rules, games):
    for start, steps in games:
        dealers = [e.dealer for _, _, events in steps for e in events if isinstance(e, Dealt)]
        assert dealers == [(start.dealer + n + 1) % rules.players for n in range(len(dealers))]
        assert dealers


def test_no_card_is_lost_or_doubled(rules, games):
    def held(game):
        return Counter(c for seat in range(rules.players) for c in game.view(seat).hand)

    for start, steps in games:
        dealt, gone = held(start), Counter()
        for action, game, events in steps:
            if isinstance(action, Discard | Play):
                gone.update(action.cards if isinstance(action, Discard) else [action.card])
            if isinstance(events[-1], Dealt):
                shows = [e for e in game.view(None).last_deal.events if isinstance(e, Shown)]
                counted = Counter([shows[0].starter, *(c for e in shows for c in e.cards)])
                assert (
                    len(counted)
                    == counted.total()
                    == (3 if rules.five_card else 4) * rules.players + 5
                )
                assert gone <= dealt <= counted
                assert gone == dealt or rules.five_card
                dealt, gone = held(game), Counter()
            assert len(dealt) == rules.players * rules.dealt
            assert held(game) + gone == dealt


def test_a_replay_of_the_log_gives_the_same_games_and_events(games):
    for start, steps in games:
        log = [entry_for(action, events) for action, _, events in steps]
        assert [action_of(entry) for entry in log] == [action for action, _, _ in steps]
        assert list(replay(start, log)) == [(game, events) for _, game, events in steps]


def test_moves_leave_the_earlier_game_unchanged(rules, games):
    for n, (start, steps) in enumerate(games):
        assert start == Game.new(rules, b"game %d" % n) != steps[0][1]


def test_a_play_is_accepted_exactly_when_it_is_listed_as_legal(rules, games):
    for _, game, _ in games[0][1]:
        for seat in range(rules.players):
            view, accepted = game.view(seat), []
            for each in sorted({*view.kept, *view.discarded}):
                try:
                    game.apply(Play(seat, each))
                except IllegalAction:
                    continue
                accepted.append(Play(seat, each))
            assert accepted == [a for a in game.legal_actions(seat) if isinstance(a, Play)]


def disguise(game, viewer, starter, crib, rng):
    """A swap of the cards that `viewer` cannot see for ones that were never dealt."""
    views = [game.view(seat) for seat in range(game.rules.players)]
    used = {starter, *crib, *(c for view in views for c in view.kept + view.discarded)}
    spare = [c for c in DECK if c not in used]
    rng.shuffle(spare)
    swap = {}

    def exchange(old, values=range(1, 11)):
        if new := next((c for c in spare if c.value in values), None):
            spare.remove(new)
            swap[old] = new

    playing = all(view.discarded for view in views)
    for old in crib if playing else (*crib, starter):
        exchange(old)
    for view in views:
        if view.seat == viewer:
            continue
        for old in view.discarded:
            exchange(old)
        for old in view.hand:
            # A go rightly gives something away, so in the play the lowest value held must stay.
            lowest = view.hand[0].value
            if not playing:
                exchange(old)
            else:
                exchange(old, [lowest] if old == view.hand[0] else range(lowest, 11))
    return lambda each: swap.get(each, each)


def test_cards_that_a_seat_cannot_see_never_change_its_view_or_the_events(rules):
    rng = random.Random(5)
    for _ in range(15 if rules == Rules() else 5):
        deck = rng.sample(DECK, 52)
        hands = [[deck.pop() for _ in range(rules.dealt)] for _ in range(rules.players)]
        starter, crib = deck.pop(), deck[: rules.dealt_to_crib]
        start = Game.from_deal(rules, hands, starter, 0, seed=b"one", crib=crib)
        actions = []
        for action, game, events in random_moves(start, rng):
            if isinstance(events[-1], Dealt) or game.view(None).phase is Phase.SHOW:
                break
            actions.append(action)
            viewer = rng.choice([None, *range(rules.players)])
            swap = disguise(game, viewer, starter, crib, rng)
            twin_hands = [map(swap, hand) for hand in hands]
            twin = Game.from_deal(
                rules, twin_hands, swap(starter), 0, seed=b"two", crib=map(swap, crib)
            )
            twin_actions = [
                Discard(a.seat, map(swap, a.cards)) if isinstance(a, Discard) else a
                for a in actions
            ]
            # Nor does an early end turn the cards up.
            for ending in ([], [Resign(0)]):
                real, story = apply_all(start, actions + ending)
                other, twin_story = apply_all(twin, twin_actions + ending)
                assert twin_story == story
                assert other.view(viewer) == real.view(viewer)
                assert repr(other) == repr(real)
            everyone = range(rules.players)
            assert [other.view(s) for s in everyone] != [real.view(s) for s in everyone]


def test_reprs_name_only_cards_that_are_face_up(rules, games):
    start, steps = games[0]
    face_up = {c for cut in start.view(None).cuts for c in cut}
    for action, game, events in steps:
        if isinstance(events[-1], Dealt):
            break
        face_up |= {e.card for e in events if isinstance(e, Played)} | {game.view(None).starter}
        face_up |= {c for e in events if isinstance(e, FaceUp) for c in e.cards}
        views = [game.view(seat) for seat in range(rules.players)]
        text = repr((game, action, events, entry_for(action, events), views))
        named = {card(name) for name in re.findall(r"\b[A2-9TJQK][CDHS]\b", text)}
        assert named == face_up - {None}
        assert "game 0" not in text
