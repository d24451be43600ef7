"""Checkable shuffles. docs/fairness.md gives the recipe, and stored games depend on it."""

from __future__ import annotations

import hashlib
import hmac
from itertools import count

from engine.cards import DECK, Card


def commitment(secret: bytes) -> str:
    """The hash that is shown before a game starts."""
    return hashlib.sha256(secret).hexdigest()


def mix(secret: bytes, click: int) -> bytes:
    """A game's seed: the host's secret and the id of the click that started the game."""
    return hmac.digest(secret, str(click).encode(), "sha256")


def shuffled(seed: bytes, label: str, cards: int = len(DECK)) -> tuple[Card, ...]:
    """The top cards of a Fisher-Yates shuffle."""
    deck = list(DECK)
    for i in range(cards):
        # Reducing 256 bits leaves a bias below 2**-250, so no draw needs rejecting.
        draw = int.from_bytes(hmac.digest(seed, f"{label} {i}".encode(), "sha256"))
        j = i + draw % (len(deck) - i)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck[:cards])


def cut_for_deal(seed: bytes, players: int) -> tuple[int, tuple[tuple[Card, ...], ...]]:
    """The first dealer, and each round of cuts by seat. A tie for lowest is cut again."""
    rounds = []
    for attempt in count(1):
        cards = shuffled(seed, f"cut {attempt}", players)
        rounds.append(cards)
        ranks = [card.rank for card in cards]
        if ranks.count(min(ranks)) == 1:
            break
    return ranks.index(min(ranks)), tuple(rounds)
