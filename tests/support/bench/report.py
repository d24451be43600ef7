"""Progress, and the table of figures."""

import math
import sys
from typing import NamedTuple

from tqdm import tqdm


class Row(NamedTuple):
    """The limits apply to the ratio if there is a yardstick, and otherwise to the figure."""

    name: str
    figure: float
    unit: str = ""
    yardstick: float | None = None
    at_most: float | None = None
    at_least: float | None = None

    @property
    def ratio(self):
        if self.yardstick is None:
            return None
        return self.figure / self.yardstick if self.yardstick else math.nan

    @property
    def met(self):
        """None for a row that only informs. A figure that couldn't be taken, NaN, misses."""
        value = self.figure if self.ratio is None else self.ratio
        if self.at_most is not None:
            return value <= self.at_most
        return None if self.at_least is None else value >= self.at_least

    def cells(self):
        compared = self.ratio is not None
        sign, limit = ("<=", self.at_most) if self.at_least is None else (">=", self.at_least)
        return (
            self.name,
            _amount(self.figure, self.unit),
            _amount(self.yardstick, self.unit) if compared else "",
            f"{self.ratio:.2f}" if compared else "",
            "" if limit is None else f"{sign} {limit:g} {'x' if compared else self.unit}".strip(),
            {True: "met", False: "MISSED", None: ""}[self.met],
        )


def _amount(value, unit):
    whole = isinstance(value, int) or value >= 100
    return f"{value:,.{0 if whole else 2}f} {unit}".strip()


def table(rows):
    lines = [("Measure", "Figure", "Yardstick", "Ratio", "Target", ""), *map(Row.cells, rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join((name.ljust(first), *map(str.rjust, cells, widths))).rstrip()
        for name, *cells in lines
    )


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.nan


def progress(what, total, unit):
    # In a log file, every redraw would be kept.
    interval = 0.2 if sys.stderr.isatty() else 10
    return tqdm(desc=what, total=total, unit=unit, leave=False, mininterval=interval)


def say(text):
    tqdm.write(text, file=sys.stderr)
