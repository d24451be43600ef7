"""The public challenge, from the offer to the cut for first deal."""

from __future__ import annotations

from discord import ButtonStyle

from bot.storage.record import Status
from bot.ui import admin
from bot.ui.cast import Cast, label, relative
from bot.ui.ids import Verb
from bot.ui.message import GREY, Button, Message, lines, row, small
from engine.shuffle import commitment
from engine.view import View


def offer(cast: Cast, lapses_at: int) -> Message:
    words, record = cast.words, cast.record
    invited = record.users[1]
    if invited is None:
        text = words("challenge-open", name=cast.name(0))
    else:
        key = "challenge-rematch" if record.rematch_of else "challenge-direct"
        text = words(key, name=cast.name(0), opponent=cast.name(1))
    return Message(
        text,
        words(
            "challenge-terms",
            target=record.rules.target,
            pace=words(f"pace-{record.pace}"),
            lapses=relative(lapses_at),
        ),
        row(
            Button(words("button-accept"), Verb.ACCEPT.id(record.id), ButtonStyle.success),
            Button(words("button-decline"), Verb.DECLINE.id(record.id)) if invited else None,
            Button(words("button-withdraw"), Verb.WITHDRAW.id(record.id)),
        ),
        _hash(cast),
        ping=[invited],
    )


def answered(cast: Cast, view: View | None) -> Message:
    words, record = cast.words, cast.record
    if record.status is Status.DROPPED or view is None:
        text = words(
            f"challenge-{record.ending}",
            name=cast.name(0),
            opponent=cast.name(1),
            **admin.ruling(cast),
        )
        return Message(text, accent=GREY)

    cuts = [
        "\n".join(f"{cast.player(seat)} **{label(card)}**" for seat, card in enumerate(cards))
        for cards in view.cuts
    ]
    dealer = (view.dealer - view.deal.number + 1) % record.rules.players
    return Message(
        words("challenge-accepted", first=cast.name(0), second=cast.name(1)),
        lines(
            *(words("cut-tied", cards=cut) for cut in cuts[:-1]),
            *(words("cut", cards=cut) for cut in cuts[-1:]),
            words("cut-dealer" if cuts else "loser-deals", name=cast.player(dealer)),
        ),
        _hash(cast),
        accent=GREY,
    )


def _hash(cast: Cast) -> str:
    record = cast.record
    return small(cast.words("challenge-footer", game=record.id, hash=commitment(record.secret)))
