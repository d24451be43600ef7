"""The discards from six cards, ranked and explained."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from bot import pictures
from bot.chat.message import DIVIDER, Message, Picture, lines, small
from bot.chat.text import written
from bot.common.words import Words
from engine import Card
from engine.findings import Option

IN_FULL = 3
# In points. A smaller difference disappears when it is rounded.
VISIBLE = 0.05
# Past this score, the game may end before the hand or the crib is counted.
LATE = 90


def decimal(words: Words, number: float, *, signed: bool = False) -> str:
    digits = f"{abs(number):.1f}"
    sign = "" if digits == "0.0" else "−" if number < 0 else "+" if signed else ""
    return sign + digits.replace(".", words("decimal-mark"))


def named(cards: Iterable[Card]) -> str:
    # No-break spaces keep a throw on one line.
    return written(cards).replace(" ", "\xa0")


def whose(my_crib: bool) -> str:
    return "mine" if my_crib else "theirs"


def throw_picture(words: Words, option: Option) -> Picture:
    cards = tuple(sorted((*option.keep, *option.discard)))
    # The picture raises cards by value, so it can't show a suitless rank both kept and thrown.
    raised = frozenset(() if set(option.keep) & set(option.discard) else option.discard)
    alt = words("alt-throw", keep=named(option.keep), discard=named(option.discard))
    return Picture(partial(pictures.cards_png, cards, None, raised), alt)


def advice(
    words: Words, options: Sequence[Option], my_crib: bool, scores: tuple[int, int] | None
) -> Message:
    # Chances that differ by less than is shown are a tie, which the points decide.
    options = sorted(options, key=lambda o: (round(o.chance or 0, 3), o.total), reverse=True)
    best = options[0]
    suitless = any(not card.suit for card in (*best.keep, *best.discard))
    return Message(
        throw_picture(words, best),
        lines(
            words("advise-title", cards=named(best.discard), crib=whose(my_crib)),
            words("advise-keep", cards=named(best.keep)),
            small(why(words, options, my_crib, late=max(scores or [0]) > LATE)),
        ),
        DIVIDER,
        ranking(words, options),
        small(
            lines(
                words("advise-legend"),
                words("advise-legend-chance", mine=scores[0], theirs=scores[1]) if scores else None,
                words("advise-no-suits") if suitless else None,
            )
        ),
    )


def ranking(words: Words, options: Sequence[Option], mark: Option | None = None) -> str:
    """The first few with their parts named, and the others as sums."""
    rows = []
    for place, option in enumerate(options, 1):
        cards, total = named(option.discard), decimal(words, option.total)
        hand = decimal(words, option.hand)
        chance = None if option.chance is None else f"{decimal(words, 100 * option.chance)}%"
        # The place is in a code span, or it would read as a third card.
        throw = f"`{place}` **{cards}**"
        pointer = " 👈" if option is mark else ""
        if place <= IN_FULL or option is mark:
            crib, play = (decimal(words, part, signed=True) for part in (option.crib, option.play))
            rows.append(" · ".join(filter(None, (throw, chance, total))) + pointer)
            rows.append(small(words("advise-parts", hand=hand, crib=crib, play=play)))
        else:
            parts = "".join(_term(words, part) for part in (option.crib, option.play))
            # On a phone there is room for only the figure that it is ranked by.
            rows.append(small(f"{throw} {chance or total} ({hand}{parts})"))
    return lines(*rows)


def _term(words: Words, number: float) -> str:
    return f" {'−' if number <= -VISIBLE else '+'}{decimal(words, abs(number))}"


def why(words: Words, options: Sequence[Option], my_crib: bool, *, late: bool = False) -> str:
    """Sets the best throw against the one that a player would most likely make instead."""
    best = options[0]
    richest = max(options, key=lambda option: option.total)
    if richest.total - best.total >= VISIBLE:
        more = decimal(words, richest.total - best.total)
        return words("why-scores", other=named(richest.discard), more=more)
    lead = 100 * ((best.chance or 0) - (options[1].chance or 0))
    if late and lead >= VISIBLE:
        return words("why-chance", other=named(options[1].discard), less=decimal(words, lead))
    greedy = max(options, key=lambda option: option.hand)
    other = greedy if greedy.hand - best.hand >= VISIBLE else options[1]
    if best.total - other.total < VISIBLE:
        return words("why-close", other=named(other.discard))
    reason = advantage(words, best, other, my_crib)
    if other is greedy:
        more = decimal(words, other.hand - best.hand)
        return words("why-trade", other=named(other.discard), more=more, reason=reason)
    return words("why-ahead", other=named(other.discard), reason=reason)


def advantage(words: Words, best: Option, other: Option, my_crib: bool) -> str:
    """Where the best throw gains most on another."""
    gains = {
        "hand": best.hand - other.hand,
        whose(my_crib): best.crib - other.crib,
        "play": best.play - other.play,
    }
    part = max(gains, key=gains.__getitem__)
    return words("why-gain", part=part, gain=decimal(words, gains[part]))
