"""Measure a move's CPU time beside another checkout's. It exits with 1 if over the limit."""

import argparse
import asyncio
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import fmean

from benchmarks.bench.cpu import WholeGames, side_by_side
from tests.support.bench import report
from tests.support.bench.report import Row
from tests.support.bench.rig import AT_ONCE, new_rig
from tests.support.paths import ROOT


async def measure(other, at_most):
    async with AsyncExitStack() as stack:
        loads = []
        # Two of each, in mirror order: identical processes differ by several per cent.
        for source in (ROOT, other, other, ROOT):
            rig = await stack.enter_async_context(new_rig())
            loads.append(WholeGames(rig, rig.channels(AT_ONCE // 2)))
            await rig.start(source=source)
        costs = await side_by_side(*loads)
    ours, theirs = (fmean(costs[place].ms for place in pair) for pair in ((0, 3), (1, 2)))
    return [Row("CPU per move", ours, "ms", theirs, at_most=at_most)]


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
