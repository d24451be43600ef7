"""A request for advice, which its answer's buttons carry."""

from __future__ import annotations

from typing import NamedTuple

from bot.chat.ids import Verb
from engine.cards import RANKS, Card


class Asked(NamedTuple):
    """The cards may be in an id, since its message is private and the member typed them."""

    cards: tuple[Card, ...]
    my_crib: bool
    scores: tuple[int, int] | None

    def id(self, show: str) -> str:
        scores = ".".join(map(str, self.scores or ()))
        return Verb.ADVICE.id(".".join(map(str, self.cards)), int(self.my_crib), scores, show)

    @classmethod
    def from_id(cls, cards: str, crib: str, scores: str) -> Asked:
        six = tuple(Card(RANKS.index(card[0]) + 1, card[1:]) for card in cards.split("."))
        mine, _, theirs = scores.partition(".")
        return cls(six, crib == "1", (int(mine), int(theirs)) if scores else None)
