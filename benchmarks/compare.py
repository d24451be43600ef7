"""Measure a move's CPU time beside another checkout's. It exits with 1 if over the limit."""

import argparse
import asyncio
import sys
from pathlib import Path

from benchmarks.bench.cpu import WholeGames, side_by_side
from tests.support.bench import report
from tests.support.bench.report import Row
from tests.support.bench.rig import AT_ONCE, new_rig


async def measure(other, at_most):
    async with new_rig() as our_rig, new_rig() as their_rig:
        loads = [WholeGames(rig, rig.channels(AT_ONCE)) for rig in (our_rig, their_rig)]
        await our_rig.start()
        await their_rig.start(source=other)
        ours, theirs = await side_by_side(*loads)
    return [
        Row("CPU per move", ours.ms, "ms", theirs.ms, at_most=at_most),
        Row("  moves measured", ours.moves, "", theirs.moves),
        Row("  requests per deal", 10 * ours.requests_a_move, "", 10 * theirs.requests_a_move),
    ]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.compare", description=__doc__)
    parser.add_argument("checkout", type=Path, help="the folder that holds the other bot/")
    parser.add_argument("--at-most", type=float, default=1.1, help="ours over theirs (%(default)s)")
    options = parser.parse_args()
    if not (options.checkout / "bot").is_dir():
        parser.error(f"there is no bot/ in {options.checkout}")
    rows = asyncio.run(measure(options.checkout.resolve(), options.at_most))
    print(report.table(rows))
    return int(rows[0].met is False)


if __name__ == "__main__":
    sys.exit(main())
