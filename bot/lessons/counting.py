"""Any five cards, counted aloud and spelled out."""

from __future__ import annotations

from bot.chat.card_text import written
from bot.chat.message import Message, lines, small
from bot.common.words import Words
from bot.lessons.examples import cards_picture
from bot.tables.messages.count import spoken_count
from engine import Card, score_show
from engine.cards import SUITS
from engine.scoring import Kind, Part


def counted(words: Words, cards: tuple[Card, ...], crib: bool, note: str | None = None) -> Message:
    """The last card is the starter."""
    hand, starter = cards[:-1], cards[-1]
    parts = _parts(cards, crib)
    heading = words(
        "count-heading",
        kind="crib" if crib else "hand",
        points=sum(part.points for part in parts),
        cards=written(hand),
        starter=written([starter]),
    )
    spelled = (
        words(
            "count-part",
            name=words(f"count-{part.kind}", size=len(part.cards)),
            cards=written(part.cards),
            points=part.points,
        )
        for part in parts
    )
    return Message(
        heading,
        cards_picture(words, hand, starter),
        spoken_count(words, parts),
        lines(*spelled),
        small(lines(_caveat(words, cards, crib, parts), note)),
    )


def _parts(cards: tuple[Card, ...], crib: bool) -> list[Part]:
    # Each card without a suit gets one of its own, which can match no other.
    *hand, starter = (Card(card.rank, card.suit or f"?{n}") for n, card in enumerate(cards))
    return [
        part._replace(cards=tuple(c if c.suit in SUITS else Card(c.rank, "") for c in part.cards))
        for part in score_show(hand, starter, crib).parts
    ]


def _caveat(words: Words, cards: tuple[Card, ...], crib: bool, parts: list[Part]) -> str | None:
    """Why points that somebody may expect are missing."""
    suits = [card.suit for card in cards]
    if not all(suits):
        return words("count-some-suits" if any(suits) else "count-no-suits")
    if crib and len(set(suits[:-1])) == 1 and all(part.kind is not Kind.FLUSH for part in parts):
        return words("count-no-crib-flush")
    return words("count-heels") if cards[-1].face == "J" else None
