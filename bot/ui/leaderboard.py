"""A server's standings."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from bot.storage.results import Standing
from bot.ui.cast import mention
from bot.ui.ids import Verb
from bot.ui.message import DIVIDER, Button, Message, lines, notice, row, small
from bot.words import Words

PAGE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(words: Words, standings: Sequence[Standing], page: int, caller: int) -> Message:
    if not standings:
        return notice(words("leaderboard-empty"))
    pages = ceil(len(standings) / PAGE)
    page = min(max(page, 1), pages)
    places = list(enumerate(standings, 1))
    listed = places[(page - 1) * PAGE : page * PAGE]
    mine = next((place for place in places if place[1].user_id == caller), None)
    own = (
        _line(words, *mine) if mine else small(words("leaderboard-unplaced", name=mention(caller)))
    )
    turn = row(
        Button(words("button-previous"), Verb.LEADERBOARD.id(caller, page - 1), enabled=page > 1),
        Button(words("button-next"), Verb.LEADERBOARD.id(caller, page + 1), enabled=page < pages),
    )
    return Message(
        words("leaderboard-title"),
        lines(*(_line(words, *place) for place in listed)),
        *(() if mine in listed else (DIVIDER, own)),
        *((small(words("page-of", page=page, pages=pages)), turn) if pages > 1 else ()),
    )


def _line(words: Words, place: int, standing: Standing) -> str:
    wins, losses = standing.wins, standing.losses
    return words(
        "leaderboard-row",
        place=MEDALS.get(place, f"**{place}.**"),
        name=mention(standing.user_id),
        wins=wins,
        losses=losses,
        rate=round(100 * wins / (wins + losses)),
        skunks=standing.skunks,
        spread=f"{standing.spread:+}",
    )
