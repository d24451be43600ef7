"""Ranking the discards from six cards, some of which may lack a suit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from bot.common import thinking
from engine import Card
from engine.cards import SUITS
from engine.findings import Option


async def ranked(
    cards: Sequence[Card], my_crib: bool, scores: tuple[int, int] | None = None
) -> list[Option]:
    """Best first, in the cards as they were given. Throws that read alike appear once."""
    given = _with_suits(cards)
    options: dict[tuple[Card, ...], Option] = {}
    for option in await thinking.rank_discards(sorted(given), my_crib, scores):
        discard = tuple(sorted(given[card] for card in option.discard))
        keep = tuple(sorted(given[card] for card in option.keep))
        options.setdefault(discard, replace(option, discard=discard, keep=keep))
    return list(options.values())


def _with_suits(cards: Sequence[Card]) -> dict[Card, Card]:
    """Real cards, each with the card that it stands for. A bare rank never makes a flush."""
    given = {card: card for card in cards if card.suit}
    for card in cards:
        if not card.suit:
            held = [real.suit for real in given]
            free = (suit for suit in SUITS if Card(card.rank, suit) not in given)
            given[Card(card.rank, min(free, key=held.count))] = card
    return given
