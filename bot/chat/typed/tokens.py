"""Splitting text into ranks, suits, and the words and marks around them."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from enum import Flag, auto
from functools import cache
from typing import NamedTuple

from bot.chat.text import folded, verbatim
from bot.common.refusal import Refusal
from bot.common.words import LANGUAGES, words_in
from engine.cards import RANKS, SUITS, Card

LONGEST_TEXT = 200
_LONGEST_QUOTE = 30
_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
# Other ways to write a rank: some programs print 1 for an ace, and 0 for a ten.
_ALSO = {1: ("1",), 10: ("0", "🔟")}
# These end a card. Spaces and other punctuation may also stand between a rank and its suit.
_STOPS = ",;+|&\n"
_PIECE = re.compile(f"( (?! ))?([{_STOPS}]|[^\\S\n]{{2,}}|[^\\s{_STOPS}]+)")
# This parts the words that stand in for pictures, and means nothing.
_BLANK = "\ue000"
_QUOTES = dict.fromkeys(map(ord, "'`„“”‘«»"), '"')
_APOSTROPHE = re.compile(r"(?<=\w)[‘’´`”](?=[sS]\b)")
# As in "1)" and "hand 2:".
_LABEL = re.compile(r"\s*(\d\)|\w+ \d: )")
# One of our own emoji, as it is pasted: in full, or as its name between colons.
_EMOJI = re.compile(r"<?:([2-9ATJQK][CDHS])_\d+:(?:\d+>)?")
_SUIT_EMOJI = re.compile(r":(hearts?|diamonds|clubs|spades):")
# Unicode's playing cards have a row for each suit, with a knight after the jack.
_GLYPHS = {
    0x1F0A0 + 16 * row + place + (place > 11): f"{_BLANK}{rank}{suit}{_BLANK}"
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate(RANKS, 1)
}


class Role(Flag):
    """What a token can be, besides a rank, a suit or an amount. Most have words in cards.ftl."""

    NONE = 0
    FILLER = auto()
    ARTICLE = auto()
    JOIN = auto()
    # As in "5H as the starter".
    LINK = auto()
    # As in "I have", before any card.
    OPENING = auto()
    # As in "the cut is 5H". Between two cards it would give a total.
    VERB = auto()
    # As in "five-card".
    CARD = auto()
    # As in "3 db": the number before it is an amount.
    PIECE = auto()
    TIMES = auto()
    STARTER = auto()
    CRIB = auto()
    HAND = auto()
    STOP = auto()
    MARK = auto()


ENDS_A_CARD = Role.JOIN | Role.STARTER | Role.CRIB | Role.HAND | Role.STOP


class Token(NamedTuple):
    """It can mean several things: D is a Hungarian queen and diamonds, and "two" an amount too."""

    rank: int = 0
    suit: str = ""
    amount: int = 0
    # The rank, if this is the form that follows an amount.
    counted: int = 0
    role: Role = Role.NONE
    spelling: str = ""
    # Tokens with nothing between them share a word.
    word: int = 0
    # The word as it was typed.
    typed: str = ""
    # Whether a space comes before it.
    spaced: bool = False

    @property
    def of_a_card(self) -> bool:
        return bool(self.rank or self.suit)

    @property
    def spelled_out(self) -> bool:
        return len(self.spelling) > 1 and self.spelling[-1].isalpha()

    @property
    def quote(self) -> str:
        return _quote(self.typed)


def tokens_of(text: str) -> list[Token]:
    text = _EMOJI.sub(rf"{_BLANK}\1{_BLANK}", text)
    if len(text) > LONGEST_TEXT:
        raise Refusal("cards-too-long", limit=LONGEST_TEXT)
    text = _SUIT_EMOJI.sub(rf"\1{_BLANK}", text).translate(_GLYPHS).strip().rstrip("? ")
    if (label := _LABEL.match(text)) and not spellings("cards-starter") & {
        *folded(label[1]).split()
    }:
        raise Refusal("cards-unknown", text=_quote(label[1]))
    found: list[Token] = []
    for space, typed in _PIECE.findall(_APOSTROPHE.sub("'", text)):
        word = found[-1].word + 1 if found else 0
        if typed in _STOPS or typed.isspace():
            role = Role.STOP if typed in _STOPS else Role.MARK
            tokens = [Token(role=role, spelling=typed.strip(), word=word, typed=typed)]
        else:
            tokens = list(_split(typed, word))
        for place, token in enumerate(tokens):
            _add(found, token._replace(spaced=bool(space) and not place))
    return found


def _add(found: list[Token], token: Token) -> None:
    """Some words show that the number before them is no rank."""
    cards = [at for at, earlier in enumerate(found) if earlier.of_a_card]
    last = found[-1] if found else Token()
    if Role.PIECE in token.role:
        if not last.amount and Role.ARTICLE not in last.role:
            raise Refusal("cards-how-many", text=token.quote)
        found[-1] = last._replace(rank=0)
    elif Role.CARD in token.role and len(cards) == 1 and _names_a_size(found[cards[0] :]):
        del found[cards[0] :]
    elif (Role.OPENING in token.role and cards) or (Role.CARD in token.role and last.rank):
        raise Refusal("cards-unknown", text=token.quote)
    else:
        found.append(token)


def _names_a_size(tokens: list[Token]) -> bool:
    return tokens[0].rank in (4, 5, 6) and all(token.spelling == "-" for token in tokens[1:])


def _split(typed: str, word: int) -> Iterator[Token]:
    pattern, meanings = _vocabulary()
    text, at = folded(typed), 0
    run: list[Token] = []
    while at < len(text):
        if match := pattern.match(text, at):
            if (meaning := meanings[match[0]]) is None:
                raise Refusal("cards-two-meanings", text=_quote(typed))
            run.append(meaning._replace(word=word, typed=typed))
            at = match.end()
            continue
        yield from _checked(run)
        mark, run = text[at].replace("’", '"').translate(_QUOTES), []
        if unicodedata.category(mark)[0] not in "PZ" and mark not in f"~=<>+|^{_BLANK}":
            raise Refusal("cards-unknown", text=_quote(typed))
        if mark != _BLANK:
            yield Token(role=Role.MARK, spelling=mark, word=word + 1, typed=typed)
        word, at = word + 2, at + 1
    yield from _checked(run)


def _checked(run: list[Token]) -> list[Token]:
    """Refuse a word that only happens to be made of spellings."""
    letters = [len(token.spelling) == 1 and token.spelling.isalpha() for token in run]
    for at, token in enumerate(run):
        # "band" is no jack, and "that" holds no Hungarian six.
        if token.spelled_out and not token.suit and any(letters[max(at - 1, 0) : at + 2]):
            raise Refusal("cards-unknown", text=token.quote)
    if len(run) > 2 and all(letters) and not all(token.rank for token in run):
        # "cash" is no ace of clubs, but "JhQh" is two cards.
        pairs = zip(run[::2], run[1::2], strict=False)
        if len(run) % 2 or not all((a.rank and b.suit) or (a.suit and b.rank) for a, b in pairs):
            raise Refusal("cards-unknown", text=run[0].quote)
    if run and "".join(token.spelling for token in run) in spellings("cards-link"):
        return [token._replace(role=Role.LINK) for token in run]
    return run


def _quote(typed: str) -> str:
    return verbatim(typed if len(typed) <= _LONGEST_QUOTE else typed[:_LONGEST_QUOTE] + "…")


@cache
def spellings(key: str) -> frozenset[str]:
    listed = ",".join(words_in(language)(key) for language in LANGUAGES).split(",")
    return frozenset(folded(spelling.strip()) for spelling in listed)


@cache
def _vocabulary() -> tuple[re.Pattern[str], dict[str, Token | None]]:
    """A pattern for the longest spelling, and each one's meaning: None if languages disagree."""
    found: dict[str, dict[str, set[int | str]]] = defaultdict(lambda: defaultdict(set))
    roles: dict[str, Role] = defaultdict(lambda: Role.NONE)

    def note(field: str, value: int | str, key: str, *universal: str) -> None:
        for spelling in (*spellings(key), *map(folded, universal)):
            found[spelling][field].add(value)

    for rank, letter in enumerate(RANKS, 1):
        note("rank", rank, f"cards-rank.r{rank}", letter, Card(rank, "").face, *_ALSO.get(rank, ()))
        note("counted", rank, f"cards-counted.r{rank}")
    for suit in SUITS:
        note("suit", suit, f"cards-suit.{suit.lower()}", suit, *_SYMBOLS[suit])
    for amount in (2, 3, 4):
        note("amount", amount, f"cards-amount.n{amount}", str(amount))
    for role in ~(Role.LINK | Role.TIMES | Role.STOP | Role.MARK):
        for spelling in spellings(f"cards-{role.name}".lower()):
            roles[spelling] |= role
    roles |= {"x": Role.TIMES, "×": Role.TIMES, "1": Role.ARTICLE}

    meanings: dict[str, Token | None] = {}
    for spelling in found.keys() | roles.keys():
        plain = Token(role=roles[spelling], spelling=spelling)._asdict()
        fields = found[spelling]
        token = Token._make((plain | {name: min(v) for name, v in fields.items()}).values())
        meanings[spelling] = token if all(len(v) == 1 for v in fields.values()) else None
    # "11" and "20" are no two cards.
    alone = {digit: rf"(?<!\d){digit}(?!\d)" for digit in "01"}
    for spelling in (
        spellings("cards-opening") | spellings("cards-piece") | spellings("cards-whole")
    ):
        before = r"\w" if spelling[0].isdigit() else r"[^\W\d]"
        alone[spelling] = rf"(?<!{before}){re.escape(spelling)}(?![^\W\d])"
    longest_first = sorted(meanings, key=len, reverse=True)
    return re.compile("|".join(alone.get(s, re.escape(s)) for s in longest_first)), meanings
