"""Members, times, cards and other people's words, as they are written in a message."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from bot.common.clock import SECOND
from engine import Card


def mention(user_id: int) -> str:
    # Discord fills in the name, so no nickname ever becomes part of our text.
    return f"<@{user_id}>"


def relative(time: int) -> str:
    return f"<t:{time // SECOND}:R>"


def date(time: int) -> str:
    return f"<t:{time // SECOND}:d>"


@cache
def label(card: Card) -> str:
    # As emoji, black suits vanish on a dark theme; U+FE0E asks for them in the text's colour.
    return f"{card.label}\ufe0e" if card.suit in "CS" else card.label


def labels(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


def verbatim(text: str) -> str:
    """Somebody's own words, in a code span, where markdown, links and mentions stay text."""
    # Control characters could break the line or turn the rest of it right to left.
    kept = "".join(" " if unicodedata.category(c) in ("Cc", "Cf") else c for c in text)
    return "`" + (" ".join(kept.replace("`", "'").split()) or "-") + "`"
