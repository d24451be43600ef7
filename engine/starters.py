"""What a kept hand scores with each starter that could be turned."""

from __future__ import annotations

from engine.cards import DECK, SUITS, Card
from engine.findings import Option
from engine.show import score_show


def by_starter(option: Option) -> dict[Card, int]:
    """A card whose suit is "" makes no flush or nobs, and rules out no one suit of its rank."""
    six = (*option.keep, *option.discard)
    keep = [Card(card.rank, card.suit or f"?{n}") for n, card in enumerate(option.keep)]
    gone = {card.rank for card in six if sum(c.rank == card.rank for c in six) == len(SUITS)}
    left = (card for card in sorted(DECK) if card not in six and card.rank not in gone)
    return {card: score_show(keep, card).points for card in left}
