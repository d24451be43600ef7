"""Playoffs as the American Cribbage Congress runs them: who qualifies, and who meets whom."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.club.pairing import Pair, pair


class Win(NamedTuple):
    """One game of a match. `game` is any number by which the caller knows it."""

    game: int
    winner: int
    loser: int


class Match(NamedTuple):
    # From 1, round by round.
    number: int
    round: int
    # None is a bye in the first round, and later a winner who is not yet known.
    players: tuple[int | None, int | None]
    wins: tuple[int, int]
    winner: int | None
    # The games that count in it.
    games: tuple[int, ...]

    @property
    def pair(self) -> Pair | None:
        first, second = self.players
        return None if first is None or second is None else (first, second)


def qualifiers(entrants: int) -> int:
    """One in four, rounded up."""
    return -(-entrants // 4)


def size(players: int) -> int:
    return 1 << (players - 1).bit_length()


def seeding(places: int) -> list[int]:
    """The seeds, from 1, down the first round. The best two can meet only in the final."""
    order = [1]
    while len(order) < places:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def matches(seeds: Sequence[int], best_of: int, games: Mapping[int, Iterable[Win]]) -> list[Match]:
    """The whole bracket, given the players best first and each match's games in order.

    A game between others than the match's players, or after it was won, doesn't count.
    """
    entering = [seeds[n - 1] if n <= len(seeds) else None for n in seeding(size(len(seeds)))]
    found: list[Match] = []
    round_ = 0
    while len(entering) > 1:
        round_ += 1
        for first, second in zip(entering[::2], entering[1::2], strict=True):
            number = len(found) + 1
            match = _match(number, round_, (first, second), best_of, games.get(number, ()))
            found.append(match._replace(winner=first) if round_ == 1 and second is None else match)
        entering = [match.winner for match in found if match.round == round_]
    return found


def cut(
    level: Sequence[Sequence[int]], places: int, winners: Mapping[tuple[int, Pair], int]
) -> tuple[list[int], list[tuple[int, Pair]]]:
    """The qualifiers, best first; or else the tie-break games still needed, each with its round.

    `level` has the players in groups that nothing else separates, best group first. Only a group
    that lies across the cut plays. If it is odd, its first player has a bye.
    """
    groups, round_ = [list(group) for group in level], 0
    while True:
        ranked = [(at, player) for at, group in enumerate(groups) for player in group]
        if len(ranked) <= places or (at := ranked[places][0]) != ranked[places - 1][0]:
            return [player for _, player in ranked[:places]], []
        group = groups[at]
        round_, bye = round_ + 1, len(group) % 2
        games = [(round_, pair(*group[n : n + 2])) for n in range(bye, len(group), 2)]
        if needed := [game for game in games if game not in winners]:
            return [], needed
        ahead = [*group[:bye], *(winners[game] for game in games)]
        # Reversed, so that the next bye goes to somebody else.
        groups[at : at + 1] = ahead[::-1], [player for player in group if player not in ahead]


def _match(
    number: int,
    round_: int,
    players: tuple[int | None, int | None],
    best_of: int,
    games: Iterable[Win],
) -> Match:
    wins: Counter[int | None] = Counter()
    counted, winner = [], None
    for game in games:
        if winner is None and {game.winner, game.loser} == set(players):
            counted.append(game.game)
            wins[game.winner] += 1
            winner = game.winner if wins[game.winner] > best_of // 2 else None
    score = wins[players[0]], wins[players[1]]
    return Match(number, round_, players, score, winner, tuple(counted))
