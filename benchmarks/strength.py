"""Play one computer player against another, each seed from every side. See docs/computer.md."""

import argparse
import json
import os
import time
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev

from tqdm import tqdm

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


def one_seed(player: str, opponent: str, rules: str, seed: str) -> Match:
    match = Match(player, opponent, RULES[rules])
    match.play(seed)
    return match


def percent(shares: list[float]) -> str:
    """The mean and its standard error."""
    return f"{100 * fmean(shares):.2f}% ± {100 * stdev(shares) / len(shares) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", choices=PLAYERS, default="expert")
    parser.add_argument("opponent", nargs="?", choices=PLAYERS, default="greedy")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--rules", choices=RULES, default="standard")
    parser.add_argument("--jobs", type=int, default=1, help="processes; the games stay the same")
    parser.add_argument("--out", type=Path, help="a JSON file, rewritten as the run goes")
    args = parser.parse_args()
    match = Match(args.player, args.opponent, RULES[args.rules])
    each = 1 if args.player == args.opponent else match.rules.sides
    seeds = args.games // each
    if seeds < 2:
        parser.error(f"--games must be at least {2 * each}")
    if args.jobs < 1:
        parser.error("--jobs must be at least 1")

    # The arrays are too small to gain from threads, which would only fight the other jobs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    play = partial(one_seed, args.player, args.opponent, args.rules)
    with get_context("spawn").Pool(args.jobs) as pool:
        played = pool.imap(play, (f"{args.seed} {number}" for number in range(seeds)))
        progress = tqdm(played, total=seeds, unit="game", unit_scale=each, disable=None)
        for done, part in enumerate(progress, 1):
            match.add(part)
            if done % 250 == 0 or done == seeds:
                progress.set_postfix_str(percent(match.wins))
                if args.out:
                    args.out.write_text(json.dumps(match.summary(), indent=2) + "\n")
    for name, value in match.summary().items():
        print(f"{name:24}{value}")


if __name__ == "__main__":
    main()
