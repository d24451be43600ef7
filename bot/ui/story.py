"""A deal's public events, in words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TypeVar

from bot.ui.cast import Cast, label, labels
from bot.ui.count import spoken_count, spoken_pegs
from bot.ui.message import lines
from engine import score_show
from engine.events import (
    CalledMuggins,
    Event,
    HeadStart,
    LaidLast,
    Played,
    SaidGo,
    Shown,
    StarterTurned,
)
from engine.view import Deal

CELEBRATED = 28
_PLAY = (Played, SaidGo, LaidLast)
_SHOW = (Shown, CalledMuggins)

Subject = TypeVar("Subject")
Passage = TypeVar("Passage")


def _told_once(tell: Callable[[Cast, Subject], Passage]) -> Callable[[Cast, Subject], Passage]:
    """The table and every hand tell the same story, so keep the latest for the next of them."""

    @wraps(tell)
    def remembering(cast: Cast, subject: Subject) -> Passage:
        told: tuple[Subject, Passage] | None = cast.told.get((tell, cast.words))
        if told is None or told[0] != subject:
            told = cast.told[tell, cast.words] = subject, tell(cast, subject)
        return told[1]

    return remembering


@_told_once
def heading(cast: Cast, deal: Deal) -> str:
    """The deal, its starter, the scores and whose crib it is."""
    title = cast.words("deal-number", number=deal.number)
    if deal.starter:
        title += " · " + cast.words("starter", card=label(deal.starter))
    return lines(title, cast.scores(deal.scores, deal.dealer))


def counts(events: Sequence[Event]) -> list[list[Event]]:
    """The events of the play, in one list for each count to 31."""
    groups: list[list[Event]] = []
    for event in events:
        if isinstance(event, Played) and event.count == event.card.value:
            groups.append([])
        if isinstance(event, _PLAY):
            groups[-1].append(event)
    return groups


@_told_once
def play(cast: Cast, events: tuple[Event, ...]) -> Sequence[str]:
    """A head start and his heels, then each count: its cards, and every go and peg."""
    heels = (
        cast.words(
            "peg-heels" if isinstance(event, StarterTurned) else "peg-head-start",
            name=cast.player(event.seat),
            points=event.points,
        )
        for event in events
        if isinstance(event, (StarterTurned, HeadStart)) and event.points
    )
    return [*heels, *(one_count(cast, group) for group in counts(events))]


def one_count(cast: Cast, events: Sequence[Event]) -> str:
    played = [event for event in events if isinstance(event, Played)]
    cards = labels(event.card for event in played)
    calls = (_call(cast, event) for event in events)
    total = cast.words("count-is", count=played[-1].count)
    return lines(f"**{cards}** · {total}", *(f"> {call}" for call in calls if call))


def _call(cast: Cast, event: Event) -> str | None:
    words = cast.words
    # At a table a name alone may not tell the side: two computers have the same one.
    name = cast.name if cast.record.rules.players == 2 else cast.player
    match event:
        case Played() if event.points:
            said = spoken_pegs(words, event.parts)
            return f"{name(event.seat)} {label(event.card)}: {said}"
        case SaidGo():
            return f"{name(event.seat)}: {words('said-go')}"
        case LaidLast():
            said = words("peg-last-card" if event.final else "peg-go", points=event.points)
            return f"{name(event.seat)}: {said}"
    return None


def shows(deal: Deal) -> list[Shown]:
    return [event for event in deal.events if isinstance(event, Shown)]


def show(cast: Cast, deal: Deal) -> Sequence[str]:
    """Each hand and the crib, face up and counted aloud."""
    events = [event for event in deal.events if isinstance(event, _SHOW)]
    return _show(cast, events) if events else ()


@_told_once
def _show(cast: Cast, events: list[Shown | CalledMuggins]) -> Sequence[str]:
    words, told = cast.words, []
    for event in events:
        if isinstance(event, Shown):
            told.append(_counted(cast, event))
        else:
            key = "muggins-taken" if event.points else "muggins-wrong"
            call = words(key, name=cast.player(event.seat), points=event.points, total=event.total)
            told.append(call)
    return told


def _counted(cast: Cast, shown: Shown) -> str:
    words, score = cast.words, score_show(shown.cards, shown.starter, shown.crib)
    slip = None
    if shown.claim is not None and shown.claim != score.points:
        key = "muggins-short" if shown.claim < score.points else "muggins-over"
        slip = f"> {words(key, points=shown.claim)}"
    key = "show-crib" if shown.crib else "show-hand"
    return lines(
        words(key, name=cast.player(shown.seat), points=shown.points),
        f"**{labels(shown.cards)}** + {label(shown.starter)}",
        f"> {spoken_count(words, score.parts)}",
        slip,
        words(f"celebrate-{score.points}") if score.points >= CELEBRATED else None,
    )
