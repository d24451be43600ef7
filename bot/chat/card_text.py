"""Reading cards as people type them, in any of the bot's languages."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

from bot.chat.text import folded, label, verbatim
from bot.common.refusal import Refusal
from bot.common.words import LANGUAGES, words_in
from engine.cards import RANKS, SUITS, Card

LONGEST_TEXT = 200
_LONGEST_QUOTE = 30
_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
# These end a card. Spaces and other punctuation may also stand between a rank and its suit.
_STOPS = ",;+|&\n"
# One of our own emoji, as it is pasted: in full, or as its name between colons.
_EMOJI = re.compile(r"<?:([2-9ATJQK][CDHS])_\d+:(?:\d+>)?")
_ARTICLE = re.compile(r"(?<![^\s,;])a\s+(?=[^\W\d]{3}|öt)")

Cards = tuple[Card, ...]


class _Token(NamedTuple):
    """It can be both a rank and a suit: D is a Hungarian queen, and diamonds."""

    rank: int
    suit: str
    # Tokens with nothing between them share a word, and those with no stop share a phrase.
    word: int
    phrase: int
    # The word as it was typed.
    typed: str


def read_cards(text: str, wanted: int | tuple[int, ...]) -> tuple[Card, ...]:
    """The cards in the order given, or a Refusal. A card given by rank alone has the suit ""."""
    counts = (wanted,) if isinstance(wanted, int) else wanted
    text = _EMOJI.sub(r" \1, ", text)
    if len(text) > LONGEST_TEXT:
        raise Refusal("cards-too-long", limit=LONGEST_TEXT)
    _check_starter_is_last(text)
    # "a five" and "a pikk bubi" start with an article, unless an ace is needed to make up the hand.
    if (bare := _ARTICLE.sub("", text)) != text:
        with suppress(Refusal):
            return _checked(bare, counts)
    return _checked(text, counts)


def _check_starter_is_last(text: str) -> None:
    """Refuse text that names an earlier card as the starter: the wrong hand would be counted."""
    names = ",".join(words_in(language)("cards-starter") for language in LANGUAGES).split(",")
    pattern = "|".join(re.escape(folded(name.strip())) for name in names)
    if named := re.search(rf"\b(?:{pattern})\b", folded(text)):
        rest = _ARTICLE.sub("", named.string[named.end() :])
        if len(_read(list(_tokens(rest)), (1,))) > 1:
            raise Refusal("cards-starter-last")


def _checked(text: str, counts: tuple[int, ...]) -> Cards:
    cards = _read(list(_tokens(text)), counts)
    if len(cards) not in counts:
        expected = "/".join(map(str, counts))
        if not cards:
            raise Refusal("cards-none", wanted=expected)
        raise Refusal("cards-wrong-number", wanted=expected, found=len(cards), cards=written(cards))
    for card, times in Counter(cards).items():
        if card.suit and times > 1:
            raise Refusal("cards-doubled", card=label(card))
    for face, times in Counter(card.face for card in cards).items():
        if times > len(SUITS):
            raise Refusal("cards-too-many-alike", rank=face, found=times)
    return cards


def written(cards: Iterable[Card]) -> str:
    """Labels for cards that may have no suit."""
    return " ".join(label(card) if card.suit else card.face for card in cards)


def _read(tokens: list[_Token], counts: tuple[int, ...]) -> Cards:
    """People mostly give every suit or none, so those readings come before any mixture."""
    paired = [_card(*tokens[at : at + 2]) for at in range(0, len(tokens) - 1, 2)]
    suited = tuple(found[0] for found in paired if len(found) == 1)
    all_suited = 2 * len(suited) == len(tokens)
    if all_suited and len(suited) in counts:
        return suited
    # "5D" by itself is one card, even where a five and a queen would make up the number.
    words = [list(word) for _, word in groupby(tokens, lambda token: token.word)]
    whole = {word[0].word for word in words if len(word) == 2 and _card(*word)}
    if not whole and len(tokens) in counts and all(token.rank for token in tokens):
        return tuple(Card(token.rank, "") for token in tokens)
    return suited if all_suited else _mixed(tokens, whole)


def _mixed(tokens: list[_Token], whole: set[int]) -> Cards:
    """The only way to read the tokens when some cards have a suit and some have none."""
    # `readings[n]` has up to two readings of the first n tokens, enough to show an ambiguity,
    # each with the tokens at which its cards end.
    readings: list[dict[Cards, tuple[int, ...]]] = [{(): ()}, *({} for _ in tokens)]
    for at, token in enumerate(tokens):
        steps = [(Card(token.rank, ""), at)] if token.rank and token.word not in whole else []
        for other in tokens[at + 1 : at + 2]:
            if token.word == other.word or not {token.word, other.word} & whole:
                steps += [(card, at + 1) for card in _card(token, other)]
        for card, end in steps:
            for cards, ends in readings[at].items():
                if len(readings[end + 1]) < 2:
                    readings[end + 1][*cards, card] = (*ends, end)
    if not readings[-1]:
        stuck = max(at for at, found in enumerate(readings) if found)
        raise Refusal("cards-no-rank", text=_quote(tokens[stuck].typed))
    (first, ends), *others = readings[-1].items()
    for second, other_ends in others:
        place = next(n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
        doubtful = tokens[max(ends[place], other_ends[place])].typed
        raise Refusal(
            "cards-ambiguous", text=_quote(doubtful), first=written(first), second=written(second)
        )
    return first


def _card(one: _Token, other: _Token) -> Cards:
    """What two neighbours can mean as a rank and a suit, in either order."""
    if one.phrase != other.phrase:
        return ()
    orders = ((one.rank, other.suit), (other.rank, one.suit))
    return tuple(sorted({Card(rank, suit) for rank, suit in orders if rank and suit}))


def _tokens(whole: str) -> Iterator[_Token]:
    pattern, meanings = _vocabulary()
    word = phrase = 0
    for typed in re.findall(f"[{_STOPS}]|[^\\s{_STOPS}]+", whole):
        word += 1
        phrase += typed in _STOPS
        text, at = folded(typed), 0
        match: re.Match[str] | None = None
        while at < len(text):
            before = match
            if not (match := pattern.match(text, at)):
                if not _separates(text[at]):
                    raise Refusal("cards-unknown", text=_quote(typed))
                word, at = word + 1, at + 1
                continue
            at = match.end()
            ranks, suits = meanings[match[0]]
            if len(ranks) > 1 or len(suits) > 1:
                raise Refusal("cards-two-meanings", text=_quote(typed))
            # A plural is no card: "fives" must not become the five of spades.
            if ranks and len(match[0]) > 2 and _lone_letter(pattern.match(text, at)):
                raise Refusal("cards-unknown", text=_quote(typed))
            # Nor is a word that only happens to hold a filler: "band" must not become a jack.
            if not (ranks or suits) and any(map(_lone_letter, (before, pattern.match(text, at)))):
                raise Refusal("cards-unknown", text=_quote(typed))
            if ranks or suits:
                yield _Token(min(ranks, default=0), min(suits, default=""), word, phrase, typed)


def _lone_letter(match: re.Match[str] | None) -> bool:
    return match is not None and len(match[0]) == 1 and match[0].isalpha()


def _separates(character: str) -> bool:
    return unicodedata.category(character)[0] in "PZ" or character in "`~=<>+|"


def _quote(typed: str) -> str:
    return verbatim(typed if len(typed) <= _LONGEST_QUOTE else typed[:_LONGEST_QUOTE] + "…")


@cache
def _vocabulary() -> tuple[re.Pattern[str], dict[str, tuple[set[int], set[str]]]]:
    """A pattern for the longest spelling, and each spelling's ranks and suits in any language."""
    meanings: dict[str, tuple[set[int], set[str]]] = {}

    def entries(key: str, *universal: str) -> list[tuple[set[int], set[str]]]:
        listed = ",".join(words_in(language)(key) for language in LANGUAGES).split(",")
        spellings = (folded(spelling.strip()) for spelling in (*universal, *listed))
        return [meanings.setdefault(spelling, (set(), set())) for spelling in spellings if spelling]

    for rank, letter in enumerate(RANKS, 1):
        emoji = "🔟" if rank == 10 else ""
        for ranks, _ in entries(f"cards-rank.r{rank}", letter, Card(rank, "").face, emoji):
            ranks.add(rank)
    for suit in SUITS:
        for _, suits in entries(f"cards-suit.{suit.lower()}", suit, *_SYMBOLS[suit]):
            suits.add(suit)
    entries("cards-filler")
    entries("cards-starter")
    longest_first = sorted(meanings, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first))), meanings
