"""Ranking the discards from six cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from engine.cards import SUITS, Card
from engine.computer.discard import Discards
from engine.computer.tables import load
from engine.findings import Option

TARGET = 121


def rank_discards(
    cards: Iterable[Card], my_crib: bool, scores: tuple[int, int] | None = None
) -> list[Option]:
    """All 15 discards, best first: by `total`, or by `chance` given my score and theirs.

    A card whose suit is "" is a rank alone, and makes no flush or nobs. Raises ValueError for
    cards or scores that a game to 121 can't have.
    """
    six = sorted(cards)
    _check(six)
    if scores is not None and not (len(scores) == 2 and all(s in range(TARGET) for s in scores)):
        raise ValueError(f"give two scores from 0 to {TARGET - 1}")
    return ranked_options(six, my_crib, scores and (TARGET - scores[0], TARGET - scores[1]))


def ranked_options(
    six: Sequence[Card], my_crib: bool, needs: tuple[int, int] | None
) -> list[Option]:
    found = Discards(load(), six, my_crib)
    chances = None if needs is None else found.chances(needs)
    return [
        Option(
            discard=found.throws[i],
            keep=found.keeps[i],
            hand=float(found.hand[i]),
            crib=float(found.crib[i]),
            play=float(found.play[i]),
            total=float(found.total[i]),
            chance=None if chances is None else float(chances[i].clip(0, 1)),
        )
        for i in (-(found.total if chances is None else chances)).argsort(kind="stable")
    ]


def _check(cards: list[Card]) -> None:
    if len(cards) != 6:
        raise ValueError(f"give six cards, not {len(cards)}")
    if not all(rank in range(1, 14) and suit in ("", *SUITS) for rank, suit in cards):
        raise ValueError("a card is not in the deck")
    suited, ranks = [card for card in cards if card.suit], [card.rank for card in cards]
    if len(set(suited)) != len(suited) or max(map(ranks.count, ranks)) > len(SUITS):
        raise ValueError("a card appears twice")
