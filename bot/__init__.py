"""The running service. See docs/python.md for what is offered here."""

from bot.client import create_bot
from bot.common.settings import Settings

__all__ = ["Settings", "create_bot"]
