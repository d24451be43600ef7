"""Play many games through faults and kills, then compare what was seen with what is stored."""

import argparse
import asyncio
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

from tests.support.chaos.mutations import MUTATIONS, broken_copy
from tests.support.chaos.parties import kinds_in
from tests.support.chaos.run import Plan, run
from tests.support.paths import ROOT
from tests.support.postgres import Cluster


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, kind in Plan.__annotations__.items():
        flag = "--" + name.replace("_", "-")
        parser.add_argument(flag, type=kind, default=getattr(Plan, name), help="%(default)s")
    parser.add_argument(
        "--mutate", choices=MUTATIONS, help="break a copy of the bot, to see it fail"
    )
    parser.add_argument("--keep", type=Path, help="a new folder for the database and the log")
    parser.add_argument("--fleet", action="store_true", help="two processes on PostgreSQL")
    options = vars(parser.parse_args())
    try:
        kinds_in(options["kinds"])
    except ValueError as error:
        parser.error(str(error))
    if options["resign_within"] < 1:
        parser.error("--resign-within must be at least 1")
    mutation, keep = options.pop("mutate"), options.pop("keep")
    server = Cluster() if options.pop("fleet") else nullcontext()
    with tempfile.TemporaryDirectory() as scratch, server as postgres:
        if keep:
            keep.mkdir(parents=True)
        folder = (keep or Path(scratch)).resolve()
        source = broken_copy(mutation, Path(scratch, "source")) if mutation else ROOT
        running = run(Plan(**options), folder, source, progress=True, postgres=postgres)
        findings, lines = asyncio.run(running)
    print(*lines, sep="\n")
    for kind, found in findings.items():
        print(f"{len(found)} {kind}", *sorted(found)[:10], sep="\n    ")
    return int(any(findings.values()))


if __name__ == "__main__":
    sys.exit(main())
