"""A night's results and standings, as CSV that a spreadsheet leaves as it is."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from io import StringIO

from bot.chat.directory import Directory
from bot.chat.failures import RequestFailed
from bot.chat.message import Attachment
from bot.clubs.record import Night, State

Cell = str | int | None

# A formula's first character, at the start of a cell or of what would be one if the file were
# opened with the other separator. Japanese Excel takes the full-width forms too.
FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@＝＋－＠])""")
# Excel reads 007, 1e5, (5), $5, May 5, TRUE and #N/A as something other than text.
MONTH = r"(jan|feb|m[aá][rjy]|[aá]pr|j[uú][nl]|aug|sz?ep|o[ck]t|nov|dec)[^\W\d]*"
CONVERTED = re.compile(rf"#|\W*\d|{MONTH}[-.,/ ]*\d|(true|false|igaz|hamis)$", re.IGNORECASE)


class Exporter:
    def __init__(self, directory: Directory) -> None:
        self._directory = directory

    async def export(self, night: Night, separator: str) -> list[Attachment]:
        """The names are asked of Discord, since none is stored. After a failure they are blank."""
        names = {}
        with suppress(RequestFailed):
            for player in night.entrants:
                if user_id := night.users[player]:
                    names[player] = await self._directory.display_name(night.guild_id, user_id)
        return files(night, names, separator)


def files(night: Night, names: Mapping[int, str], separator: str) -> list[Attachment]:
    def who(player: int) -> list[Cell]:
        return [_text(names.get(player, "")), _id(night.users[player])]

    cards = night.cards()
    standings: list[list[Cell]] = [
        ["night", "place", "player", "player_id", "games", "game_points", "wins", "spread"],
        *([night.number, c.place, *who(c.player), c.played, *c.total] for c in cards),
    ]
    results: list[list[Cell]] = [
        [
            *("night", "game", "player", "player_id", "opponent", "opponent_id"),
            *("won", "game_points", "spread", "scored", "result", "game_id"),
        ]
    ]
    for line, player in sorted((line, card.player) for card in cards for line in card.lines):
        pairing = night.pairing(line.number)
        results.append(
            [
                *(night.number, line.number, *who(player), *who(line.opponent)),
                *(int(line.won), line.points, line.spread, int(line.scored), pairing.state),
                _id(pairing.game_id) if pairing.state is State.PLAYED else None,
            ]
        )
    return [
        Attachment(f"club-night-{night.number}-{name}.csv", _csv(rows, separator))
        for name, rows in (("standings", standings), ("results", results))
    ]


def _id(value: int | str | None) -> str | None:
    # Excel keeps 15 digits of a number, and a game id such as 2345678e29 looks like one too.
    return f"id:{value}" if value else None


def _text(name: str) -> str:
    name = "".join(" " if unicodedata.category(c) == "Cc" else c for c in name).strip()
    name = FORMULA.sub(r"\1'", name)
    return f"'{name}" if CONVERTED.match(name) and not name.startswith("'") else name


def _csv(rows: Iterable[Iterable[Cell]], separator: str) -> bytes:
    out = StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    # Without the byte order mark, Excel would take the system's code page and spoil accents.
    return out.getvalue().encode("utf-8-sig")
