"""A club night while it runs: the sign-up, the standings, calls to a table, and announcements."""

from __future__ import annotations

from discord import ButtonStyle

from bot.chat.ids import Verb
from bot.chat.message import GREEN, GREY, WOOD, Button, Message, lines, row, small
from bot.chat.text import mention, verbatim
from bot.clubs.record import Night, Notice, Pairing, Stage, State
from bot.common.words import Words
from engine.club.standings import TARGET, ScoreCard
from engine.shuffle import commitment


def name(words: Words, night: Night, player: int | None) -> str:
    user_id = night.users[player] if player else None
    return mention(user_id) if user_id else words("former-member")


def signed(spread: int) -> str:
    return f"{spread:+}".replace("-", "−") if spread else "0"


def placed(place: int, who: str, points: int) -> str:
    # Unescaped, the lines would become a list, which is renumbered and so loses the ties.
    return f"{place}\\. {who} **{points}**"


def card_button(words: Words, night: Night) -> Button:
    return Button(words("button-club-card"), Verb.CLUB_CARD.id(night.id))


def board(words: Words, night: Night, *, stuck: bool = False) -> Message:
    """The night's one live message."""
    title = words("club-title", night=night.number)
    join = Button(words("button-club-join"), Verb.CLUB_JOIN.id(night.id), ButtonStyle.success)
    leave = Button(words("button-club-leave"), Verb.CLUB_LEAVE.id(night.id))
    if night.stage is Stage.SIGN_UP:
        names = ", ".join(name(words, night, player) for player in night.present)
        start = Button(words("button-club-start"), Verb.CLUB_START.id(night.id))
        return Message(
            lines(title, words("club-terms", games=night.games)),
            lines(words("club-signed-up", count=len(night.present)), names),
            row(join, leave, start),
            accent=GREEN,
        )
    done = len(night.results)
    total = done + len(night.plan) + sum(pairing.open for pairing in night.pairings)
    status = lines(title, words(f"club-stage-{night.stage}", done=done, total=total))
    if night.stage is Stage.CANCELLED:
        return Message(status, accent=GREY)
    live = night.stage in (Stage.RUNNING, Stage.PAUSED)
    cards = night.cards()
    short = night.over and any(c.played < night.games for c in cards if night.entrants[c.player])
    fairness = words("club-cut-short" if short else "club-fair", games=night.games)
    return Message(
        lines(status, words("club-no-threads") if stuck else None),
        lines(small(words("club-columns")), *(_row(words, night, card) for card in cards)),
        small(lines(None if night.over else words("club-marks"), fairness)),
        row(card_button(words, night), *((join, leave) if live else ())),
        accent=GREY if night.over else WOOD,
    )


def _row(words: Words, night: Night, card: ScoreCard) -> str:
    # Terse, so that 64 rows fit in a message and each on one line of a phone.
    points, wins, spread = card.total
    mark = ""
    if not night.over:
        if pairing := night.seated(card.player):
            mark = " 🃏" if pairing.state is State.PLAYING else " ⏳"
        elif not night.entrants[card.player]:
            mark = " 🚪"
    who = name(words, night, card.player)
    return f"{placed(card.place, who, points)} · {wins}/{card.played} · {signed(spread)}{mark}"


def call(words: Words, night: Night, pairing: Pairing) -> Message:
    """It asks two players for Ready, and becomes their game's first message."""
    first, second = (name(words, night, player) for player in pairing.players)
    title = words("club-call", number=pairing.number, first=first, second=second)
    if pairing.state is State.WAITING:
        ready = Verb.CLUB_READY.id(night.id, pairing.number)
        seated = (name(words, night, p) for p in pairing.players if pairing.is_ready(p))
        return Message(
            title,
            lines(words("club-call-terms"), words("pace-live")),
            lines(*(words("club-is-ready", name=who) for who in seated)),
            row(Button(words("button-club-ready"), ready, ButtonStyle.success)),
            small(words("challenge-footer", game=pairing.game_id, hash=commitment(pairing.secret))),
            ping=[night.users[player] for player in pairing.players],
        )
    if pairing.state is State.FORFEITED and pairing.winner:
        winner, absent = pairing.winner, pairing.opponent(pairing.winner)
        key = "club-forfeit" if night.admits(absent) else "club-forfeit-for-good"
        why = words(key, winner=name(words, night, winner), absent=name(words, night, absent))
    elif pairing.state is State.MISSED:
        may_return = any(map(night.admits, pairing.players))
        why = words("club-missed" if may_return else "club-missed-for-good")
    else:
        why = words("club-dropped")
    return Message(title, why, accent=GREY)


def notice(words: Words, night: Night, said: Notice) -> Message:
    players = night.pairing(said.pairing).players if said.pairing else (None, None)
    text = words(
        f"club-notice-{said.kind}",
        organiser=name(words, night, said.organiser),
        night=night.number,
        number=said.pairing or 0,
        first=name(words, night, players[0]),
        second=name(words, night, players[1]),
        player=name(words, night, said.player),
        score=f"{TARGET}–{said.score}",
        reason=verbatim(said.reason),
    )
    return Message(text, accent=GREY)
