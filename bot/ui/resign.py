"""The question before a resignation."""

from __future__ import annotations

from discord import ButtonStyle

from bot.ui.cast import Cast
from bot.ui.ids import Verb
from bot.ui.message import Button, Message, lines, row
from bot.ui.table import call_off_offer
from engine.view import View


def confirmation(cast: Cast, view: View, outcome: View) -> Message:
    """`outcome` is the resigning seat's view of the game as the resignation would leave it."""
    words, game_id, ended = cast.words, cast.record.id, outcome.ended
    assert ended and ended.winner is not None and outcome.seat is not None
    rules = view.rules
    # The usual question speaks of two players and of skunks.
    usual = rules.players == 2 and not rules.lowball
    question = words(
        "resign-question" if usual else "resign-variant",
        name=cast.side(ended.winner),
        theirs=outcome.scores[ended.winner],
        mine=outcome.scores[rules.side(outcome.seat)],
        skunks=ended.skunks,
    )
    others = {3: "resign-three", 4: "resign-partner"}.get(rules.players)
    offer = Button(words("button-offer-call-off"), Verb.CALL_OFF.id(game_id, "offer"))
    return Message(
        lines(question, others and words(others), None if usual else words("resign-or-call-off")),
        row(
            Button(
                words("button-confirm-resign"), Verb.CONFIRM_RESIGN.id(game_id), ButtonStyle.danger
            ),
            Button(words("button-keep-playing"), Verb.CANCEL.id(), ButtonStyle.primary),
        ),
        row(call_off_offer(cast, view)[1] or offer),
        accent=None,
    )
