"""The public table, and the record that it becomes. Both are drawn from a watcher's view."""

from __future__ import annotations

from collections.abc import Iterable

from discord import ButtonStyle

from bot.ui import board, muggins, story
from bot.ui.cast import Cast, relative
from bot.ui.ids import Verb
from bot.ui.message import DIVIDER, Button, Message, lines, row, small
from bot.ui.result import match_score
from engine.shuffle import commitment
from engine.view import Deal, Phase, View


def hand_button(cast: Cast) -> Button:
    return Button(cast.words("button-hand"), Verb.HAND.id(cast.record.id), ButtonStyle.primary)


def help_button(cast: Cast) -> Button:
    return Button(cast.words("button-help"), Verb.HELP.id(cast.record.id))


def call_off_offer(cast: Cast, view: View) -> tuple[str | None, Button | None]:
    if not view.offers:
        return None, None
    text = cast.words("call-off-offered", name=cast.players(sorted(view.offers)))
    button = Button(cast.words("button-agree-call-off"), Verb.CALL_OFF.id(cast.record.id, "agree"))
    return text, None if view.seat in view.offers else button


def waiting_line(cast: Cast, view: View) -> str:
    names = cast.players(view.waiting_for)
    if view.phase is Phase.DISCARD:
        return cast.words("to-discard", names=names)
    if view.phase is Phase.SHOW:
        key = "muggins-to-count" if view.claim is None else "muggins-to-check"
        return cast.words(key, name=names)
    return cast.words("to-play" if view.pile else "to-lead", name=names)


def time_left(cast: Cast, seat: int | None = None) -> str:
    """For a waiting seat, or else for the first to run out."""
    if not cast.deadlines:
        return ""
    deadline = min(cast.deadlines.values()) if seat is None else cast.deadlines[seat]
    return small(cast.words("time-left", when=relative(deadline)))


def ping(cast: Cast, seat: int, *, urgent: bool) -> Message:
    key = "ping-nearly-out" if urgent else "ping-away"
    text = cast.words(key, name=cast.name(seat), when=relative(cast.deadlines[seat]))
    return Message(text, row(hand_button(cast)), accent=None, ping=[cast.record.users[seat]])


def reminders(cast: Cast, view: View) -> str:
    """What a player must keep in mind, beyond the scores."""
    rules = cast.record.rules
    lowball = cast.words("reminder-lowball", target=rules.target) if rules.lowball else None
    order = None
    if rules.players > rules.sides:
        # The scores go by side, so they don't say which partner deals or who follows whom.
        seats = ((view.dealer + step) % rules.players for step in range(1, rules.players + 1))
        order = cast.words("turn-order", names=" → ".join(map(cast.player, seats)))
    return small(lines(lowball, order, match_score(cast)))


def table(cast: Cast, view: View, ping: Iterable[int | None] = ()) -> Message:
    words, game_id = cast.words, cast.record.id
    offer, agree = call_off_offer(cast, view)
    first = view.deal.number == 1 and view.phase is Phase.DISCARD
    return Message(
        board.table_picture(words, view),
        lines(story.heading(cast, view.deal), reminders(cast, view)),
        *story.play(cast, view.deal.events),
        *story.show(cast, view.deal),
        muggins.face_up(cast, view),
        lines(
            waiting_line(cast, view),
            time_left(cast),
            words("table-first-step") if first else None,
            offer,
        ),
        row(
            hand_button(cast),
            help_button(cast),
            Button(words("button-resign"), Verb.RESIGN.id(game_id)),
        ),
        row(agree),
        small(words("table-footer", game=game_id, hash=commitment(cast.record.secret)[:8])),
        accent=None,
        ping=ping,
    )


def record(cast: Cast, deal: Deal) -> Message:
    show = story.show(cast, deal)
    return Message(
        board.record_picture(cast.words, cast.record.rules, deal),
        story.heading(cast, deal),
        *story.play(cast, deal.events),
        DIVIDER if show else None,
        *show,
        accent=None,
    )
