"""The daily puzzle, before and after a member's try."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from bot import pictures
from bot.chat.ids import Verb
from bot.chat.message import DIVIDER, GREEN, WOOD, Button, Message, Picture, lines, row, small
from bot.chat.text import label, relative
from bot.coach.messages.advice import advantage, decimal, named, ranking, throw_picture, whose, why
from bot.coach.puzzle_store import Cards, Daily, Streaks
from bot.common import clock
from bot.common.words import Words
from bot.tables.messages.hand import Picks, encode
from engine.findings import Option, obvious_throw
from engine.show import points_in_hand

THROWN = 2


class Attempt(NamedTuple):
    discard: Cards
    options: Sequence[Option]
    # None outside a server.
    others: Mapping[Cards, int] | None
    streaks: Streaks


def question(words: Words, daily: Daily, picks: Picks = (), note: str | None = None) -> Message:
    crib, ready = whose(daily.my_crib), len(picks) == THROWN
    chosen = [daily.cards[position] for position in sorted(picks)]
    buttons = [
        Button(
            label(card),
            Verb.DAILY.id(daily.day, encode(picks), position),
            ButtonStyle.primary if position in picks else ButtonStyle.secondary,
        )
        for position, card in enumerate(daily.cards)
    ]
    if picks:
        prompt = words("hand-send" if ready else "hand-pick-more", cards=named(chosen), crib=crib)
    else:
        prompt = words("hand-pick", count=THROWN, crib=crib)
    send = Verb.DAILY_SEND.id(daily.day, encode(picks))
    return Message(
        lines(words("daily-title"), note),
        Picture(
            partial(pictures.cards_png, daily.cards, None, frozenset(chosen)), named(daily.cards)
        ),
        prompt,
        row(*buttons[:3]),
        row(*buttons[3:]),
        row(Button(words("button-send"), send, ButtonStyle.success, ready)),
        small(words("daily-rules")),
        accent=GREEN,
    )


def solution(words: Words, daily: Daily, attempt: Attempt, note: str | None = None) -> Message:
    options, best = attempt.options, attempt.options[0]
    mine = next(option for option in options if option.discard == attempt.discard)
    if mine is best:
        verdict = words("daily-right", best=named(best.discard))
    else:
        verdict = words(
            "daily-wrong",
            cards=named(mine.discard),
            best=named(best.discard),
            points=decimal(words, best.total - mine.total),
        )
    others = [
        words("daily-other", cards=named(cards), count=count, best=int(cards == best.discard))
        for cards, count in (attempt.others or {}).items()
    ]
    return Message(
        lines(words("daily-title"), note),
        throw_picture(words, best),
        lines(verdict, small(_lesson(words, options, daily.my_crib))),
        DIVIDER,
        lines(
            words("daily-streaks", played=attempt.streaks.played, best=attempt.streaks.best),
            small(words("daily-next", time=relative((daily.day + 1) * clock.DAY))),
        ),
        None
        if attempt.others is None
        else lines(words("daily-others" if others else "daily-first"), *others),
        DIVIDER,
        words("daily-ranking", crib=whose(daily.my_crib)),
        lines(ranking(words, options, mine), small(words("advise-legend"))),
        accent=GREEN if mine is best else WOOD,
    )


def _lesson(words: Words, options: Sequence[Option], my_crib: bool) -> str:
    """Sets the best throw against the one that keeps the most points, which is the trap."""
    best, obvious = options[0], obvious_throw(options)
    if obvious is best:
        return why(words, options, my_crib)
    return words(
        "daily-obvious",
        cards=named(obvious.discard),
        points=points_in_hand(obvious.keep),
        reason=advantage(words, best, obvious, my_crib),
    )
