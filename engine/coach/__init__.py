"""Advice, reviews and puzzles from the expert computer player. See docs/computer.md."""

from engine.coach.advice import Option, rank_discards
from engine.coach.judge import Decision
from engine.coach.puzzle import Puzzle, daily_puzzle
from engine.coach.reviews import Review, review

__all__ = ["Decision", "Option", "Puzzle", "Review", "daily_puzzle", "rank_discards", "review"]
