"""How to play: what is going on in one game just now."""

from __future__ import annotations

from bot.lessons.book import contents_button, topic_button
from bot.ui.cast import Cast
from bot.ui.message import Message, row, small
from engine.pegging import LIMIT
from engine.view import Phase, View

_READ_ON = {Phase.DISCARD: "crib", Phase.PLAY: "play", Phase.OVER: "winning"}


def explain(cast: Cast, view: View) -> Message:
    """Pass the watcher's view: the explanation is the same for everyone."""
    words, rules = cast.words, view.rules
    if view.phase is Phase.DISCARD:
        dealer = cast.player(view.dealer)
        texts = [words("help-discard", count=rules.discards, name=dealer), words("help-then-play")]
    elif view.phase is Phase.PLAY:
        name = cast.players(view.waiting_for)
        now = words("help-count", name=name, count=view.count, room=LIMIT - view.count)
        texts = [
            words("help-play"),
            now if view.pile else words("help-lead", name=name),
            words("help-then-show"),
        ]
    else:
        texts = [words("help-over")]
    return Message(
        *texts,
        small(words("help-aim", target=rules.target)),
        row(topic_button(words, _READ_ON[view.phase]), contents_button(words)),
    )
