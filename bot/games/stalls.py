"""The periods in which a game could not be shown. They are charged to nobody."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(slots=True)
class Stalls:
    # From each period's start to its end, which is None while it lasts.
    periods: dict[int, int | None] = field(default_factory=dict)

    @property
    def since(self) -> int | None:
        """When the present stall began, if there is one."""
        return next((start for start, end in self.periods.items() if end is None), None)

    def begin(self, at: int) -> None:
        if self.since is None:
            self.periods[at] = None

    def end(self, at: int) -> None:
        self.periods = {start: end or at for start, end in self.periods.items()}

    def merge(self, other: Stalls) -> None:
        """Add the periods from another copy of the same game. A known end replaces an open one."""
        self.periods = other.periods | {
            start: end or other.periods.get(start) for start, end in self.periods.items()
        }
