"""The one-line tip in a beginner's hand."""

from __future__ import annotations

from bot.common.words import Words
from engine.view import Phase, View


def tip(words: Words, view: View) -> str:
    side = view.rules.side
    if view.seat not in view.waiting_for:
        return words("tip-waiting")
    if view.rules.lowball:
        return words("tip-lowball")
    if view.phase is Phase.DISCARD:
        mine = view.seat is not None and side(view.seat) == side(view.dealer)
        return words("tip-own-crib" if mine else "tip-their-crib")
    if not view.pile:
        return words("tip-lead" if view.hand[0].value < 5 else "tip-fifteen")
    return words("tip-fifteen" if view.count < 15 else "tip-thirty-one")
