"""A player's private hand. The whole game can be played from it alone."""

from __future__ import annotations

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui import muggins, result, story
from bot.ui.cast import Cast, label, labels
from bot.ui.ids import Verb
from bot.ui.message import (
    DIVIDER,
    GREEN,
    GREY,
    Aside,
    Block,
    Button,
    Message,
    Row,
    lines,
    row,
    small,
)
from bot.ui.table import call_off_offer, help_button, reminders, time_left, waiting_line
from bot.ui.tips import tip
from engine import Play
from engine.events import Played
from engine.view import Deal, Phase, View

Picks = tuple[int, ...]


def encode(picks: Picks) -> str:
    return "".join(map(str, picks))


def decode(text: str) -> Picks:
    return tuple(map(int, text))


def hand(
    cast: Cast, view: View, picks: Picks = (), note: str | None = None, *, tips: bool = False
) -> Message:
    """`picks` are the positions of the cards chosen for the crib; `note` answers a stale tap."""
    words, deal = cast.words, view.deal
    refresh = Button(words("button-refresh"), Verb.REFRESH.id(cast.record.id))
    if view.ended:
        return Message(
            *_since_my_card(cast, deal, view.seat),
            *story.show(cast, deal),
            result.headline(cast, view),
            note,
            row(result.rematch_button(cast, view), result.review_button(cast), refresh),
            accent=GREY,
        )

    my_move = view.seat in view.waiting_for
    hint = Button(words("button-hint"), Verb.HINT.id(cast.record.id))
    hide_tips = Button(words("button-hide-tips"), Verb.HIDE_TIPS.id(cast.record.id))
    offer, agree = call_off_offer(cast, view)
    if view.phase is Phase.DISCARD and my_move:
        prompt, cards, send = _discarding(cast, view, picks)
    elif view.phase is Phase.SHOW:
        return _counting(cast, view, picks, note, refresh)
    else:
        prompt, cards, send = _prompt(cast, view), [row(*_play_buttons(cast, view))], None
    return Message(
        *_last_deal(cast, view),
        lines(story.heading(cast, deal), reminders(cast, view)),
        *story.play(cast, deal.events),
        lines(note, offer, prompt, _clock(cast, view)),
        *cards,
        row(send, refresh, help_button(cast), hint if cast.record.solo and my_move else None),
        row(agree),
        Aside(small(tip(words, view)), hide_tips) if tips and not note else None,
        small(words("hand-discarded", cards=labels(view.discarded))) if view.discarded else None,
        accent=GREEN if my_move else GREY,
    )


def _counting(cast: Cast, view: View, picks: Picks, note: str | None, refresh: Button) -> Message:
    """The show, with muggins. It is kept short, since the numbers take many components."""
    my_move = view.seat in view.waiting_for
    prompt, rows = _waiting(cast, view), list[Row | None]()
    if my_move:
        prompt, rows = muggins.question(cast, view, picks[0] if picks else None)
    offer, agree = call_off_offer(cast, view)
    counted = story.show(cast, view.deal)
    return Message(
        story.heading(cast, view.deal),
        *(counted or _since_my_card(cast, view.deal, view.seat)),
        DIVIDER,
        muggins.face_up(cast, view),
        lines(note, offer, prompt, _clock(cast, view)),
        *rows,
        row(refresh, help_button(cast), agree),
        accent=GREEN if my_move else GREY,
    )


def _clock(cast: Cast, view: View) -> str | None:
    if cast.pause:
        return cast.words(cast.pause)
    return time_left(cast, view.seat) if view.seat in view.waiting_for else None


def _waiting(cast: Cast, view: View) -> str:
    holds = view.hand and view.phase is not Phase.SHOW
    held = cast.words("hand-held", cards=labels(view.hand)) if holds else None
    return lines(waiting_line(cast, view), small(lines(cast.words("hand-waiting"), held)))


def _last_deal(cast: Cast, view: View) -> list[Block]:
    """In full until the player's discard, then as one line."""
    last, words = view.last_deal, cast.words
    if last is None:
        return []
    if view.discarded:
        totals = " · ".join(
            words("last-crib" if s.crib else "last-hand", peg=cast.peg(s.seat), points=s.points)
            for s in story.shows(last)
        )
        return [small(words("last-deal-brief", totals=totals))]
    heading = words("last-deal", number=last.number)
    return [heading, *_since_my_card(cast, last, view.seat), *story.show(cast, last), DIVIDER]


def _since_my_card(cast: Cast, deal: Deal, seat: int | None) -> Sequence[str]:
    """The play from the count in which this seat last laid a card."""
    counts = story.counts(deal.events)
    mine = [
        index
        for index, events in enumerate(counts)
        if any(isinstance(event, Played) and event.seat == seat for event in events)
    ]
    if not mine:
        return story.play(cast, deal.events)
    return [story.one_count(cast, events) for events in counts[mine[-1] :]]


def _discarding(cast: Cast, view: View, picks: Picks) -> tuple[str, list[Block | None], Button]:
    words, wanted = cast.words, view.rules.discards
    context = (cast.record.id, view.decision, encode(picks))
    buttons = [
        Button(
            label(card),
            Verb.PICK.id(*context, position),
            ButtonStyle.primary if position in picks else ButtonStyle.secondary,
        )
        for position, card in enumerate(view.hand)
    ]
    ready = len(picks) == wanted
    if view.seat is not None and view.rules.side(view.seat) == view.rules.side(view.dealer):
        whose = "mine"
    else:
        whose = "theirs"
    if picks:
        chosen = labels(view.hand[position] for position in sorted(picks))
        prompt = words("hand-send" if ready else "hand-pick-more", cards=chosen, crib=whose)
    else:
        prompt = words("hand-pick", count=wanted, crib=whose)
    send = Button(words("button-send"), Verb.SEND.id(*context), ButtonStyle.success, ready)
    return prompt, [row(*buttons[:3]), row(*buttons[3:])], send


def _prompt(cast: Cast, view: View) -> str:
    if view.seat not in view.waiting_for:
        return _waiting(cast, view)
    return cast.words("hand-play", count=view.count) if view.pile else cast.words("hand-lead")


def _play_buttons(cast: Cast, view: View) -> list[Button]:
    """Buttons never move: a played card keeps its place and, so that its width holds, its label."""
    assert view.seat is not None
    buttons = []
    for position, card in enumerate(view.kept):
        legal = view.why_not(Play(view.seat, card)) is None
        buttons.append(
            Button(
                label(card),
                Verb.PLAY.id(cast.record.id, view.decision, position),
                ButtonStyle.primary if card in view.hand else ButtonStyle.secondary,
                legal,
            )
        )
    return buttons
