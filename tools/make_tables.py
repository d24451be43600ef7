"""Make the expert's tables from nothing but the rules and its games against itself."""

import argparse
from dataclasses import fields, replace
from pathlib import Path

import numpy as np

import engine.computer
from engine.computer.hands import FOURS, HANDS, PAIRS
from engine.computer.tables import FILE, PEGS, Tables
from tools import deals, model, openings
from tools.piles import make_piles
from tools.wins import pone_wins

ROUGH, FINE = 1e-3, 5e-5


def first_guess() -> Tables:
    """An opponent that keeps anything, and leans to taking points and to not offering them."""
    return Tables(
        **make_piles(),
        keeps=np.ones((2, len(FOURS))),
        throws=np.ones((2, len(PAIRS))),
        likes_pegs=np.arange(16.0),
        likes_count=np.zeros(32),
        likes_offer=np.arange(48) / -4,
        likes_card=np.zeros((2, 4, len(HANDS))),
        pone_play=np.ones((len(FOURS), 4, PEGS, PEGS), np.uint16),
        dealer_play=np.ones((len(FOURS), 1, PEGS, PEGS), np.uint16),
        pone_wins=np.zeros((122, 122)),
    )


def with_habits(tables: Tables, sample: deals.Deals) -> Tables:
    keeps, throws = deals.habits(sample)
    return replace(tables, keeps=keeps, throws=throws)


def settle(tables: Tables, detail: float, count: int, rng: np.random.Generator) -> Tables:
    """Bring all the other tables into line with the model of the play."""
    tables = replace(
        tables,
        pone_play=openings.outcomes(tables, False, detail),
        dealer_play=openings.outcomes(tables, True, detail),
    )
    sample = deals.deal(tables, count, rng)
    return replace(with_habits(tables, sample), pone_wins=pone_wins(tables, sample, rng))


def make(seed: int, rounds: int, games: int) -> Tables:
    rng = np.random.default_rng(seed)
    tables = first_guess()
    tables = with_habits(tables, deals.deal(tables, 200_000, rng))
    choices = []
    for number in range(rounds):
        tables = settle(tables, ROUGH, 200_000, rng)
        # Earlier rounds stay in, or each model would just chase the last one's habits.
        choices += model.self_play(tables, games, f"tables {seed} {number}")
        pegs, count, offer, card = model.fit(tables, choices)
        tables = replace(
            tables, likes_pegs=pegs, likes_count=count, likes_offer=offer, likes_card=card
        )
    return settle(tables, FINE, 1_000_000, rng)


def save(tables: Tables, path: Path) -> None:
    arrays = {}
    for field in fields(tables):
        array = getattr(tables, field.name)
        narrow = np.float32 if array.dtype.kind == "f" else np.min_scalar_type(array.max())
        arrays[field.name] = array.astype(narrow)
    np.savez_compressed(path, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3, help="of self-play")
    parser.add_argument("--games", type=int, default=400, help="in each round")
    parser.add_argument("--out", type=Path, default=Path(engine.computer.__file__).with_name(FILE))
    args = parser.parse_args()
    if min(args.rounds, args.games) < 1:
        parser.error("--rounds and --games must be at least 1")
    save(make(args.seed, args.rounds, args.games), args.out)


if __name__ == "__main__":
    main()
