"""Score cards, ranked by game points, then games won, then net spread."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

TARGET = 121
SKUNK_MARGIN = 31
WIN_POINTS, SKUNK_POINTS = 2, 3


class Result(NamedTuple):
    number: int
    winner: int
    loser: int
    # None for a forfeit, which has no spread.
    loser_score: int | None


class Line(NamedTuple):
    """One game on one player's card."""

    number: int
    opponent: int
    won: bool
    points: int
    spread: int
    # False for an extra game, played only so that the opponent's card is full.
    scored: bool


class Total(NamedTuple):
    """The fields are in ranking order, so the better total is the greater."""

    points: int
    wins: int
    spread: int


class ScoreCard(NamedTuple):
    place: int
    player: int
    total: Total
    lines: list[Line]

    @property
    def played(self) -> int:
        return sum(line.scored for line in self.lines)


def places(totals: list[Total]) -> list[int]:
    """For totals given best first. Equal ones share a place."""
    found: list[int] = []
    for index, total in enumerate(totals):
        found.append(found[-1] if index and total == totals[index - 1] else index + 1)
    return found


def standings(players: Iterable[int], results: Iterable[Result], games: int) -> list[ScoreCard]:
    """Best first. Only each player's first `games` results are scored."""
    cards: dict[int, list[Line]] = {player: [] for player in players}
    for number, winner, loser, loser_score in sorted(results):
        margin = 0 if loser_score is None else TARGET - loser_score
        points = SKUNK_POINTS if margin >= SKUNK_MARGIN else WIN_POINTS
        cards[winner].append(Line(number, loser, True, points, margin, len(cards[winner]) < games))
        cards[loser].append(Line(number, winner, False, 0, -margin, len(cards[loser]) < games))
    totals = {player: _total(lines[:games]) for player, lines in cards.items()}
    order = sorted(cards, key=totals.__getitem__, reverse=True)
    return [
        ScoreCard(place, player, totals[player], cards[player])
        for place, player in zip(places([totals[p] for p in order]), order, strict=True)
    ]


def _total(lines: list[Line]) -> Total:
    return Total(
        sum(line.points for line in lines),
        sum(line.won for line in lines),
        sum(line.spread for line in lines),
    )
