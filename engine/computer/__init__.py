"""A computer player that sees one seat's view and nothing else. See docs/computer.md."""

from engine.computer.levels import LEVELS, choose

__all__ = ["LEVELS", "choose"]
