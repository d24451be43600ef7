"""Advice, reviews and the daily puzzle.

engine.coach loads numpy and its tables, so it is reached only through bot.thinking.
"""

from bot.coach.reviews import catch_up

__all__ = ["catch_up"]
