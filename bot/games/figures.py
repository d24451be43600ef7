"""What each seat scored in one game, by role."""

from __future__ import annotations

from typing import NamedTuple

from engine import score_show
from engine.events import LaidLast, Played, Shown, StarterTurned
from engine.view import Deal

# The pegging that counts as play. Five-card's head start is a handicap, so it doesn't.
_PLAY = StarterTurned | Played | LaidLast


class Figures(NamedTuple):
    """The names are columns of `results`. Every seat but the dealer's counts as pone."""

    dealer_deals: int = 0
    dealer_play: int = 0
    dealer_hand: int = 0
    dealer_crib: int = 0
    pone_deals: int = 0
    pone_play: int = 0
    pone_hand: int = 0
    best_hand: int = 0
    best_cards: str = ""


def blank(players: int) -> tuple[Figures, ...]:
    return (Figures(),) * players


def after(by_seat: tuple[Figures, ...], deal: Deal) -> tuple[Figures, ...]:
    return tuple(_after(figures, seat, deal) for seat, figures in enumerate(by_seat))


def _after(old: Figures, seat: int, deal: Deal) -> Figures:
    shows = [event for event in deal.events if isinstance(event, Shown)]
    mine = [shown for shown in shows if shown.seat == seat]
    for shown in mine:
        # With muggins, fewer points may have been pegged than the cards were worth.
        worth = shown.points
        if shown.claim is not None:
            worth = score_show(shown.cards, shown.starter, shown.crib).points
        if worth > old.best_hand:
            cards = " ".join(map(str, (*shown.cards, shown.starter)))
            old = old._replace(best_hand=worth, best_cards=cards)
    # A deal that the end of the game cut short would drag the averages down.
    if not any(shown.crib for shown in shows):
        return old
    play = sum(e.points for e in deal.events if isinstance(e, _PLAY) and e.seat == seat)
    if seat == deal.dealer:
        hand, crib = mine
        return old._replace(
            dealer_deals=old.dealer_deals + 1,
            dealer_play=old.dealer_play + play,
            dealer_hand=old.dealer_hand + hand.points,
            dealer_crib=old.dealer_crib + crib.points,
        )
    return old._replace(
        pone_deals=old.pone_deals + 1,
        pone_play=old.pone_play + play,
        pone_hand=old.pone_hand + mine[0].points,
    )
