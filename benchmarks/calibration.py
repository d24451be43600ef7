"""The coach's figures, against deals that two experts play out. See benchmarks/README.md."""

import argparse
from statistics import fmean

import numpy as np

from engine.computer.discard import Discards
from engine.computer.tables import Tables, load
from tools import corrections, deals, self_play, wins

# Pone's score and the dealer's.
SCORES = ((0, 0), (60, 55), (85, 95), (94, 86), (100, 112), (108, 108), (110, 103), (113, 114))
SCORES += ((117, 118), (119, 119))
CHANCE, SUM, PEGGING = 1.5, 2, 0.15
ORDINARY = 61


def advised(panel: list[Discards], needs: tuple[int, int]) -> float:
    """The mean chance after the best throw, in per cent."""
    return 100 * fmean(hand.best_chance(needs) for hand in panel)


def parts(tables: Tables, played: self_play.Played) -> bool:
    """The advice's pegging and crib against the deals' own. False if the pegging is off."""
    points = np.diff(played.scores[..., [0, -4, -2, -1]], axis=2)
    margin, crib, met = points[:, 0, 0] - points[:, 1, 0], points[:, 1, 2], True
    for seat, (who, sign) in enumerate((("pone", 1), ("dealer", -1))):
        hands = (self_play.start(row, (121, 121)).view(seat).hand for row in played.cards)
        found = [Discards(tables, hand, bool(seat)) for hand in hands]
        for name, real in (("play", sign * margin), ("crib", -sign * crib)):
            said = np.array([getattr(each, name)[each.total.argmax()] for each in found])
            error = np.std(said - real) / len(real) ** 0.5
            print(f"{who}'s {name}: says {said.mean():+.2f}, got {real.mean():+.2f} ± {error:.2f}")
            met &= name == "crib" or abs(said.mean() - real.mean()) <= PEGGING + 2 * error
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="at each score")
    parser.add_argument("--hands", type=int, default=1000, help="that are advised on")
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    tables, rng = load(), np.random.default_rng(args.seed)
    panels = [corrections.panel(tables, mine, args.hands, args.seed) for mine in (False, True)]
    many = deals.deal(tables, deals.shuffled(200 * args.deals, rng), rng)
    met, ordinary = True, []
    print("  Scores  Pone says  Dealer says  Pone, played out")
    for pone, dealer in SCORES:
        needs, cards = (121 - pone, 121 - dealer), deals.shuffled(args.deals, rng)
        played = self_play.play(tables, cards, np.tile(needs, (args.deals, 1)))
        counts = wins.Recount(played, deals.deal(tables, cards, rng), many)
        results = 100 * counts.results(tables.endings[0], needs, np.ones(args.deals))
        true, error = results.mean(), results.std() / args.deals**0.5
        first, second = advised(panels[0], needs), advised(panels[1], (needs[1], needs[0]))
        gap = max(abs(first - true), abs(100 - second - true))
        fine = gap <= CHANCE + 2 * error and abs(first + second - 100) <= SUM
        row = f"{pone:>4}-{dealer:<4} {first:9.1f} {second:12.1f} {true:11.1f} ± {error:.1f}"
        print(row, "" if fine else "MISSED", flush=True)
        met &= fine
        ordinary += [played] if max(pone, dealer) < ORDINARY else []
    return int(not (parts(tables, self_play.joined(ordinary)) and met))


if __name__ == "__main__":
    raise SystemExit(main())
