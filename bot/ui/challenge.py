"""The public challenge, from the offer to the cut for first deal."""

from __future__ import annotations

from discord import ButtonStyle

from bot.storage.record import Dropped, Status
from bot.ui import admin
from bot.ui.cast import Cast, label, relative
from bot.ui.ids import Verb
from bot.ui.message import GREY, Button, Message, lines, row, small
from bot.ui.result import match_score
from engine import Rules
from engine.shuffle import commitment
from engine.view import View


def offer(cast: Cast, lapses_at: int) -> Message:
    words, record = cast.words, cast.record
    invited = record.users[1]
    if invited is None:
        text = words("challenge-open", name=cast.name(0))
    else:
        key = "challenge-rematch" if record.rematch_of else "challenge-direct"
        if any(record.match[1:]):
            key = "challenge-next-game"
        text = words(key, name=cast.name(0), opponent=cast.name(1))
    return Message(
        text,
        terms(cast, lapses_at),
        row(
            Button(words("button-accept"), Verb.ACCEPT.id(record.id), ButtonStyle.success),
            Button(words("button-decline"), Verb.DECLINE.id(record.id)) if invited else None,
            Button(words("button-withdraw"), Verb.WITHDRAW.id(record.id)),
        ),
        footer(cast),
        ping=[invited],
    )


def answered(cast: Cast, view: View | None) -> Message:
    words, record = cast.words, cast.record
    pair = record.rules.players == 2
    if record.status is Status.DROPPED or view is None:
        kind = "challenge" if pair or record.ending == Dropped.ADMIN else "lobby"
        text = words(
            f"{kind}-{record.ending}",
            name=cast.name(0),
            opponent=cast.name(1),
            **admin.ruling(cast),
        )
        return Message(text, accent=GREY)

    cuts = [
        "\n".join(f"{cast.player(seat)} **{label(card)}**" for seat, card in enumerate(cards))
        for cards in view.cuts
    ]
    cut_dealer = "cut-dealer" if pair else "lobby-cut-dealer"
    dealer = (view.dealer - view.deal.number + 1) % record.rules.players
    return Message(
        words("challenge-accepted", first=cast.name(0), second=cast.name(1))
        if pair
        else words("lobby-started"),
        lines(*_differences(cast)),
        lines(
            *(words("cut-tied", cards=cut) for cut in cuts[:-1]),
            *(words("cut", cards=cut) for cut in cuts[-1:]),
            words(cut_dealer if cuts else "loser-deals", name=cast.player(dealer)),
        ),
        footer(cast),
        accent=GREY,
    )


def terms(cast: Cast, lapses_at: int) -> str:
    words = cast.words
    rules = _differences(cast, always_target=True)
    lapses = words("challenge-lapses", lapses=relative(lapses_at))
    return lines(*rules, words(f"pace-{cast.record.pace}"), lapses)


def _differences(cast: Cast, *, always_target: bool = False) -> list[str | None]:
    """How this game differs from the standard one."""
    words, record = cast.words, cast.record
    rules = record.rules
    stated = {
        "terms-target": not rules.lowball and (always_target or rules.target != Rules().target),
        "terms-lowball": rules.lowball,
        "terms-five-card": rules.five_card,
        "terms-muggins": rules.muggins,
        "terms-unrated": not record.rated,
    }
    sentences = (words(key, target=rules.target) for key, applies in stated.items() if applies)
    return [*sentences, match_score(cast)]


def footer(cast: Cast) -> str:
    record = cast.record
    return small(cast.words("challenge-footer", game=record.id, hash=commitment(record.secret)))
