"""A list of unfinished games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.message import Message, lines, small
from bot.tables.messages.context import GameContext
from bot.tables.messages.table import waiting_line
from engine.view import View

SHOWN = 12


class Listed(NamedTuple):
    context: GameContext
    # The reader's view, or None while it is only a challenge.
    view: View | None
    link: str


def listing(title: str, games: Sequence[Listed], footer: str | None) -> Message:
    return Message(title, *(_entry(*game) for game in games), small(footer or ""))


def _entry(context: GameContext, view: View | None, link: str) -> str:
    words, record = context.words, context.record
    place = f"{link} · `{record.id}`"
    if view is None:
        pair = record.rules.players == 2
        key = "games-challenge" if pair and record.users[1] else "games-open-challenge"
        return lines(words(key, name=context.name(0), opponent=context.name(1)), place)
    status = (
        words("games-your-move") if view.seat in view.waiting_for else waiting_line(context, view)
    )
    return lines(
        context.scores(view.scores), status, context.pause and words("games-paused"), place
    )
