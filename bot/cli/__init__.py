"""The `cribbage-bot` command line, and what a host's process needs around the bot."""

from bot.cli.commands import main, run_or_demo

__all__ = ["main", "run_or_demo"]
