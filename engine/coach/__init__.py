"""Advice, reviews and puzzles from the expert computer player. See docs/computer.md."""

from engine.coach.advice import rank_discards
from engine.coach.puzzle import daily_puzzle
from engine.coach.reviews import review
from engine.findings import Decision, Option, Puzzle, Review

__all__ = ["Decision", "Option", "Puzzle", "Review", "daily_puzzle", "rank_discards", "review"]
