"""A deal's public events, in words."""

from __future__ import annotations

from collections.abc import Sequence

from bot.ui.cast import Cast, labels
from bot.ui.count import spoken_count, spoken_pegs
from bot.ui.message import lines
from engine import score_show
from engine.events import Event, LaidLast, Played, SaidGo, Shown, StarterTurned
from engine.view import Deal


def deal_facts(cast: Cast, deal: Deal, seat: int | None = None) -> str:
    """Whose crib it is, and the starter."""
    words = cast.words
    mine = seat == deal.dealer
    crib = words("crib-mine") if mine else words("crib-theirs", name=cast.player(deal.dealer))
    return f"{crib} · {words('starter', card=deal.starter.label)}" if deal.starter else crib


def counts(events: Sequence[Event]) -> list[list[Event]]:
    """The events of the play, in one list for each count to 31."""
    groups: list[list[Event]] = []
    for event in events:
        if isinstance(event, Played) and event.count == event.card.value:
            groups.append([])
        if isinstance(event, Played | SaidGo | LaidLast):
            groups[-1].append(event)
    return groups


def play(cast: Cast, events: Sequence[Event]) -> str:
    """His heels, then each count: its cards, and every go and peg."""
    heels = (
        cast.words("peg-heels", name=cast.player(event.seat), points=event.points)
        for event in events
        if isinstance(event, StarterTurned) and event.points
    )
    return lines(*heels, *(one_count(cast, group) for group in counts(events)))


def one_count(cast: Cast, events: Sequence[Event]) -> str:
    played = [event for event in events if isinstance(event, Played)]
    cards = " ".join(f"{cast.peg(event.seat)}**{event.card.label}**" for event in played)
    calls = (_call(cast, event) for event in events)
    total = cast.words("count-is", count=played[-1].count)
    return lines(f"{cards} · {total}", *(f"> {call}" for call in calls if call))


def _call(cast: Cast, event: Event) -> str | None:
    words = cast.words
    match event:
        case Played() if event.points:
            said = spoken_pegs(words, event.parts)
            return f"{cast.name(event.seat)} {event.card.label}: {said}"
        case SaidGo():
            return f"{cast.name(event.seat)}: {words('said-go')}"
        case LaidLast():
            said = words("peg-last-card" if event.final else "peg-go", points=event.points)
            return f"{cast.name(event.seat)}: {said}"
    return None


def shows(deal: Deal) -> list[Shown]:
    return [event for event in deal.events if isinstance(event, Shown)]


def show(cast: Cast, deal: Deal) -> str:
    """Each hand and the crib, face up and counted aloud."""
    words, told = cast.words, []
    for shown in shows(deal):
        parts = score_show(shown.cards, shown.starter, shown.crib).parts
        heading = words(
            "show-crib" if shown.crib else "show-hand",
            name=cast.player(shown.seat),
            cards=f"{labels(shown.cards)} + {shown.starter.label}",
            points=shown.points,
        )
        told += [heading, f"> {spoken_count(words, parts)}"]
    return lines(*told)
