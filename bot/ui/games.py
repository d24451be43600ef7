"""A list of unfinished games."""

from __future__ import annotations

from collections.abc import Sequence

from bot.ui.cast import Cast
from bot.ui.message import Message, lines, small
from bot.ui.table import waiting_line
from engine.view import View

SHOWN = 12


def listing(title: str, games: Sequence[tuple[Cast, View | None]], footer: str | None) -> Message:
    """Each game comes with the reader's view of it, or None while it is only a challenge."""
    return Message(title, *(_entry(*game) for game in games), small(footer or ""))


def _entry(cast: Cast, view: View | None) -> str:
    words, record = cast.words, cast.record
    place = f"{record.link} · `{record.id}`"
    if view is None:
        pair = record.rules.players == 2
        key = "games-challenge" if pair and record.users[1] else "games-open-challenge"
        return lines(words(key, name=cast.name(0), opponent=cast.name(1)), place)
    status = words("games-your-move") if view.seat in view.waiting_for else waiting_line(cast, view)
    return lines(cast.scores(view.scores), status, cast.pause and words("games-paused"), place)
