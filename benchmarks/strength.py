"""Play one computer player against another, each seed from every side. See benchmarks/README.md."""

import argparse
import json
import os
import sys
from functools import partial
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

from tqdm import tqdm

import engine
import engine.computer.expert
from tests.support.computer_matches import RULES, Match, percent
from tests.support.computer_players import PLAYERS

COMPUTER, OTHER = "engine.computer", "other"


def add_other_expert(checkout: Path | None) -> None:
    """Import another checkout's expert beside ours, to play on our engine."""
    if checkout is None:
        return
    ours = {name: module for name, module in sys.modules.items() if name.startswith(COMPUTER)}
    with patch.dict(sys.modules), patch.object(engine, "computer"):
        for name in ours:
            del sys.modules[name]
        with patch.object(engine, "__path__", [str(checkout / "engine")]):
            expert, tables = (import_module(f"{COMPUTER}.{name}") for name in ("expert", "tables"))
        loaded = tables.load()
    PLAYERS[OTHER] = lambda view, _: expert.best_move(loaded, view)


def one_seed(player: str, opponent: str, rules: str, seed: str) -> Match:
    match = Match(player, opponent, RULES[rules])
    match.play(seed)
    return match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", choices=PLAYERS, default="expert")
    parser.add_argument("opponent", nargs="?", choices=PLAYERS, default="greedy")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--rules", choices=RULES, default="standard")
    parser.add_argument("--jobs", type=int, default=1, help="processes; the games stay the same")
    parser.add_argument("--out", type=Path, help="a JSON file, rewritten as the run goes")
    parser.add_argument("--against", type=Path, help="a checkout, whose expert is the opponent")
    args = parser.parse_args()
    args.opponent = OTHER if args.against else args.opponent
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
    with get_context("spawn").Pool(args.jobs, add_other_expert, [args.against]) as pool:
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
