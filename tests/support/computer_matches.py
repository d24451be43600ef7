"""One computer player against another, each seed from every side."""

import time
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, quantiles, stdev

from engine import Game, Rules
from engine.events import Award, Dealt
from tests.support.computer_players import PLAYERS

RULES = {
    "standard": Rules(),
    "61": Rules(target=61),
    "muggins": Rules(muggins=True),
    "five-card": Rules(five_card=True, target=61),
    "lowball": Rules(lowball=True),
    "three": Rules(players=3),
    "four": Rules(players=4),
}


@dataclass
class Match:
    player: str
    opponent: str
    rules: Rules = field(default_factory=Rules)
    # One value for each seed. Its games share their decks, so they are not independent.
    wins: list[float] = field(default_factory=list)
    first_dealer_wins: list[float] = field(default_factory=list)
    deals: list[int] = field(default_factory=list)
    # Of deals that were played to the end: the dealer's points, and the other sides'.
    points: list[tuple[int, int]] = field(default_factory=list)
    # The player's moves, leaving out the forced ones.
    seconds: list[float] = field(default_factory=list)

    def play(self, seed: str) -> None:
        start = Game.new(self.rules, seed.encode())
        sides = range(self.rules.sides)
        # A player against itself would only play the same game again.
        if self.player == self.opponent:
            sides = sides[:1]
        winners = [self.game(start, side, Random(f"{seed} {side}")) for side in sides]
        self.wins.append(fmean(winner == side for side, winner in enumerate(winners)))
        first = self.rules.side(start.dealer)
        self.first_dealer_wins.append(fmean(winner == first for winner in winners))

    def add(self, other: "Match") -> None:
        for name in "wins", "first_dealer_wins", "deals", "points", "seconds":
            getattr(self, name).extend(getattr(other, name))

    def game(self, game: Game, side: int, rng: Random) -> int | None:
        dealer, points = self.rules.side(game.dealer), [0, 0]
        while not game.over:
            view = game.view(game.waiting_for[0])
            move, *others = view.legal_actions()
            if others and self.rules.side(move.seat) == side:
                began = time.perf_counter()
                move = PLAYERS[self.player](view, rng)
                self.seconds.append(time.perf_counter() - began)
            elif others:
                move = PLAYERS[self.opponent](view, rng)
            game, events = game.apply(move)
            for event in events:
                if isinstance(event, Award):
                    points[self.rules.side(event.seat) != dealer] += event.points
                elif isinstance(event, Dealt):
                    self.points.append((points[0], points[1]))
                    dealer, points = self.rules.side(event.dealer), [0, 0]
        self.deals.append(game.view(None).deal.number)
        return game.winner

    def summary(self) -> dict[str, object]:
        marks = quantiles(self.seconds, n=100, method="inclusive")
        times = {"p50": marks[49], "p99": marks[98], "max": max(self.seconds)}
        return {
            "match": f"{self.player} against {self.opponent}",
            "games": len(self.deals),
            "wins": percent(self.wins),
            "first dealer wins": percent(self.first_dealer_wins),
            "deals a game": round(fmean(self.deals), 2),
            "dealer's points a deal": round(fmean(points[0] for points in self.points), 2),
            "others' points a deal": round(fmean(points[1] for points in self.points), 2),
            **{f"{name} move, ms": round(1000 * value, 1) for name, value in times.items()},
        }


def percent(shares: list[float]) -> str:
    """The mean and its standard error."""
    return f"{100 * fmean(shares):.2f}% ± {100 * stdev(shares) / len(shares) ** 0.5:.2f}"
