"""Ways to set up a game for a test."""

import random
from collections.abc import Iterator

from engine import Card, Discard, Game, Play, Rules
from engine.actions import Action
from engine.cards import DECK
from engine.events import Event, LaidLast, Played
from engine.log import Entry, entry_for

PONE, DEALER = 0, 1
card = Card.parse


def cards(text: str) -> tuple[Card, ...]:
    return tuple(map(card, text.split()))


def deal(
    pone: str,
    dealer: str,
    plays: str = "",
    *,
    starter: str = "KD",
    crib: str = "",
    scores: tuple[int, int] = (0, 0),
) -> tuple[Game, list[Event]]:
    """Two players keep these cards and lay `plays`, each card by whoever holds it."""
    kept = cards(pone), cards(dealer)
    spare = [c for c in DECK if c not in (*kept[PONE], *kept[DEALER], card(starter))]
    thrown = cards(crib) or tuple(spare[:4])
    discards = thrown[:2], thrown[2:]
    hands = [kept[seat] + discards[seat] for seat in (PONE, DEALER)]
    game = Game.from_deal(Rules(), hands, card(starter), dealer=DEALER, scores=scores)
    actions = [Discard(seat, discards[seat]) for seat in (PONE, DEALER)]
    actions += [Play(PONE if c in kept[PONE] else DEALER, c) for c in cards(plays)]
    return apply_all(game, actions)


def apply_all(game: Game, actions: list[Action]) -> tuple[Game, list[Event]]:
    story = []
    for action in actions:
        game, events = game.apply(action)
        story += events
    return game, story


def pegs(events: list[Event]) -> list[tuple[int, str, int]]:
    """Who pegged in the play, with which card (or "go", or "last"), and how many."""
    pegged = []
    for event in events:
        if isinstance(event, Played) and event.points:
            pegged.append((event.seat, str(event.card), event.points))
        elif isinstance(event, LaidLast):
            pegged.append((event.seat, "last" if event.final else "go", event.points))
    return pegged


def random_moves(
    game: Game, rng: random.Random
) -> Iterator[tuple[Action, Game, tuple[Event, ...]]]:
    """Each random move to the end of the game, with the game and the events that follow it."""
    for _ in range(2000):
        if game.over:
            return
        action = rng.choice(game.legal_actions(rng.choice(game.waiting_for)))
        game, events = game.apply(action)
        yield action, game, events
    raise AssertionError("the game never ended")


def played_out(start: Game, seed: int = 0) -> tuple[Game, tuple[Entry, ...]]:
    """The end of a random game, and its log."""
    steps = list(random_moves(start, random.Random(seed)))
    return steps[-1][1], tuple(entry_for(action, events) for action, _, events in steps)
