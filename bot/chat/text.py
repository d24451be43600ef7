"""Members, times, cards and other people's words, as they are written in a message."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.common.clock import SECOND, on_discord
from engine import Card

_MARKDOWN = re.compile(r"[\\*_~`|\[\]()<>]|^[-#+]|(?<=^\d)\.|(?<=^\d\d)\.")
# An invisible break after these stops mentions, links and emoji codes from forming.
_BREAK_AFTER = re.compile(r"[@:]|\.(?=\w\w)")
_JOINER = "\N{ZERO WIDTH JOINER}"


def mention(user_id: int) -> str:
    """Unless its message pings them, this becomes their name as the message is sent."""
    return f"<@{user_id}>"


def relative(time: int) -> str:
    return f"<t:{on_discord(time) // SECOND}:R>"


def in_full(discords_time: int) -> str:
    """A time that somebody has named, and so is by the true clock already."""
    return f"<t:{discords_time // SECOND}:F>"


def date(time: int) -> str:
    return f"<t:{on_discord(time) // SECOND}:d>"


@cache
def label(card: Card) -> str:
    # As emoji, black suits vanish on a dark theme; U+FE0E asks for them in the text's colour.
    return f"{card.label}\ufe0e" if card.suit in "CS" else card.label


def labels(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


def written(cards: Iterable[Card]) -> str:
    """Labels for cards that may have no suit."""
    return " ".join(label(card) if card.suit else card.face for card in cards)


def verbatim(text: str) -> str:
    """Somebody's own words, in a code span, where markdown, links and mentions stay text."""
    # Control characters could break the line or turn the rest of it right to left.
    kept = "".join(" " if unicodedata.category(c) in ("Cc", "Cf") else c for c in text)
    return "`" + (" ".join(kept.replace("`", "'").split()) or "-") + "`"


@lru_cache(maxsize=1024)
def printed(name: str, longest: int) -> str:
    """A display name, so that nothing in it is read as Markdown, a link or a mention."""
    # Joiners hold emoji together. Other invisible characters could reverse or break the line.
    kept = (c for c in name if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    name = " ".join("".join(kept).split()) or "?"
    if len(name) > longest:
        name = name[: longest - 1].rstrip() + "…"
    text = _BREAK_AFTER.sub("\\g<0>\N{ZERO WIDTH SPACE}", _MARKDOWN.sub(r"\\\g<0>", name))
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in name):
        # Or the score beside it would be drawn on its other side.
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def folded(text: str) -> str:
    """Without case, accents or emoji selectors, so that "kőr", "kör" and "KOR" are one word."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Me", "Cf")).casefold()
