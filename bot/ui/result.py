"""How a game ended."""

from __future__ import annotations

from collections.abc import Mapping

from discord import ButtonStyle

from bot.match import Match
from bot.storage.results import Change
from bot.ui import admin, board
from bot.ui.cast import Cast
from bot.ui.ids import Verb
from bot.ui.message import Button, Message, lines, row, small
from engine import Rules
from engine.actions import Ending
from engine.view import View


def headline(cast: Cast, view: View) -> str:
    words, ended = cast.words, view.ended
    assert ended is not None
    quitter = "" if ended.quitter is None else cast.player(ended.quitter)
    why = words(f"ending-{ended.ending}", name=quitter, **admin.ruling(cast))
    if ended.winner is None:
        return lines(words("result-none"), why)
    others = sorted((n for side, n in enumerate(view.scores) if side != ended.winner), reverse=True)
    score = "–".join(map(str, (view.scores[ended.winner], *others)))
    return lines(
        words("result-winner", name=cast.side(ended.winner), score=score),
        why,
        words("result-skunk", skunks=ended.skunks) if ended.skunks else None,
        match_score(cast, ended.winner),
        small(words("result-hinted")) if cast.record.hinted else None,
    )


def match_score(cast: Cast, winner: int | None = None) -> str | None:
    """The state of the match, with this game if it has been won."""
    if not cast.record.match:
        return None
    match = Match.of(cast.record, winner)
    if match.decided and winner is not None:
        score = f"{max(match.wins)}–{min(match.wins)}"
        return cast.words("match-won", name=cast.side(winner), score=score)
    score = f"{cast.peg(0)} {match.wins[0]}–{match.wins[1]} {cast.peg(1)}"
    return cast.words("match-score", length=match.length, score=score)


def rematch_button(cast: Cast, view: View) -> Button | None:
    if cast.record.posts.club:
        return None
    record, winner = cast.record, view.ended.winner if view.ended else None
    goes_on = record.match and not Match.of(record, winner).decided
    label = cast.words("button-next-game" if goes_on else "button-rematch")
    return Button(label, Verb.REMATCH.id(record.id), ButtonStyle.success)


def review_button(cast: Cast) -> Button | None:
    # The coach knows the chances of the standard game only.
    standard = cast.record.rules == Rules()
    return Button(cast.words("button-review"), Verb.REVIEW.id(cast.record.id)) if standard else None


def _ratings(cast: Cast, changes: Mapping[int, Change]) -> str | None:
    moved = (
        # As the difference of the rounded ratings, so that one result leads on to the next.
        f"{cast.player(seat)} **{round(now)}** ({round(now) - round(now - by):+})"
        for seat, (now, by) in sorted(changes.items(), key=lambda item: item[1].by < 0)
    )
    return lines(cast.words("result-ratings"), *moved) if changes else None


def result(cast: Cast, view: View, changes: Mapping[int, Change]) -> Message:
    words, record = cast.words, cast.record
    played_out = view.ended and view.ended.ending is Ending.PLAYED_OUT
    sources = (
        words("result-points", name=cast.side(side), play=t.play, hand=t.hand, crib=t.crib)
        for side, t in enumerate(view.tallies)
    )
    return Message(
        board.result_picture(words, view),
        headline(cast, view),
        lines(words("result-sources", deals=view.deal.number), *sources) if played_out else None,
        _ratings(cast, changes),
        row(
            rematch_button(cast, view),
            review_button(cast),
            Button(words("button-verify"), Verb.VERIFY.id(record.id)),
        ),
        small(words("result-footer", game=record.id, secret=record.secret.hex())),
        accent=None,
    )
