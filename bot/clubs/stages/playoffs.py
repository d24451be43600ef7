"""A bracket of matches, and before it any tie-break games for its last places."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from bot.clubs.record import BOTH, TIE_BREAK, Format, Night, Pairing, State
from bot.common.clock import MINUTE
from engine.club import bracket
from engine.club.bracket import Match, Win
from engine.club.pairing import Pair

# A match's next game starts by itself only this soon after the last, while its players are there.
STILL_THERE = 2 * MINUTE


class Playoffs(NamedTuple):
    # Best first. Empty until the last places are settled.
    seeds: list[int]
    matches: list[Match]
    tie_breaks: list[tuple[int, Pair]]

    @property
    def champion(self) -> int | None:
        return self.matches[-1].winner if self.matches else None

    def match_of(self, pairing: Pairing) -> Match | None:
        return self.matches[pairing.match - 1] if 0 < pairing.match <= len(self.matches) else None


def of(night: Night) -> Playoffs:
    """As the results have it."""
    if len(night.draw) < 2 or night.format not in (Format.TOURNAMENT, Format.KNOCKOUT):
        return Playoffs([], [], [])
    seeds, tie_breaks = night.draw, list[tuple[int, Pair]]()
    if night.format is Format.TOURNAMENT:
        cards = (card for card in night.cards() if card.player in night.draw)
        level = [
            night.lot(c.player for c in group) for _, group in groupby(cards, lambda c: c.place)
        ]
        won = {
            (p.round, p.players): p.winner
            for p in night.pairings
            if p.match == TIE_BREAK and p.winner
        }
        seeds, tie_breaks = bracket.cut(level, qualifiers(night), won)
    games: dict[int, list[Win]] = {}
    for p in night.pairings:
        if p.match > 0 and p.winner:
            games.setdefault(p.match, []).append(Win(p.number, p.winner, p.opponent(p.winner)))
    matches = bracket.matches(seeds, night.terms.best_of, games) if seeds else []
    return Playoffs(seeds, matches, tie_breaks)


def qualifiers(night: Night) -> int:
    """At least two, so that there is a final."""
    return max(2, bracket.qualifiers(len(night.cards())))


def advance(night: Night, now: int) -> bool:
    if not night.draw:
        night.draw = [c.player for c in night.cards() if night.entrants[c.player] and c.played]
    if len(night.draw) < 2:
        return False
    # A walkover decides a game at once, and may make others due.
    while any(not pairing.open for pairing in _add_due(night, now)):
        pass
    return of(night).champion is None


def stranded(night: Night) -> list[Pairing]:
    """The games that the results before them no longer lead to."""
    now = of(night)
    counted = {number for match in now.matches for number in match.games}

    def belongs(pairing: Pairing) -> bool:
        if pairing.match == TIE_BREAK:
            return not pairing.open or (pairing.round, pairing.players) in now.tie_breaks
        if not pairing.open:
            return pairing.number in counted
        match = now.match_of(pairing)
        return bool(match and not match.winner and set(match.players) == set(pairing.players))

    return [p for p in night.pairings if p.match and (p.open or p.winner) and not belongs(p)]


def last_game(night: Night, pairing: Pairing) -> Pairing | None:
    """The one before it in the same match, whatever became of it."""
    earlier = reversed(night.pairings[: pairing.number - 1])
    same = (p for p in earlier if (p.match, p.players) == (pairing.match, pairing.players))
    return next(same, None) if pairing.match > 0 else None


def _add_due(night: Night, now: int) -> list[Pairing]:
    state = of(night)
    under_way = {(p.match, p.round, p.players) for p in night.pairings if p.open}
    due = [(TIE_BREAK, round_, players) for round_, players in state.tie_breaks]
    due += [(m.number, m.round, m.pair) for m in state.matches if m.pair and not m.winner]
    return [_add(night, now, *game) for game in due if game not in under_way]


def _add(night: Night, now: int, match: int, round_: int, players: Pair) -> Pairing:
    pairing = night.add_pairing(*players, match=match, round=round_)
    present = [player for player in players if night.entrants[player]]
    last = last_game(night, pairing)
    if len(present) < 2:
        pairing.decide(State.FORFEITED, (present or players)[0])
    elif last and last.state is not State.DROPPED:
        if not any(p.open and p.table_number == last.table_number for p in night.pairings):
            pairing.table_number = last.table_number
        if last.state is State.PLAYED and now - (last.ended_at or 0) < STILL_THERE:
            pairing.ready = BOTH
        elif last.state is State.FORFEITED and last.winner:
            pairing.ready = pairing.bit(last.winner)
        elif night.terms.real_boards:
            pairing.on_board = last.on_board
    return pairing
