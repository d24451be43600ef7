"""The `cribbage-bot` command line, and what a host's process needs around the bot.

Each worker process runs the imports of the `cribbage-bot` script again. The commands are imported
only when they are called, which keeps discord.py and SQLAlchemy out of the workers.
"""

from collections.abc import Sequence

__all__ = ["main", "run_or_demo"]


def main(argv: Sequence[str] | None = None) -> int:
    from bot.cli import commands

    return commands.main(argv)


def run_or_demo() -> int:
    from bot.cli import commands

    return commands.run_or_demo()
