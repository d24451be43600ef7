"""Advice, reviews, practice and the daily puzzle.

engine.coach loads numpy and its tables, so it is reached only through bot.common.thinking.
"""
