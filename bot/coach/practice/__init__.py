"""Endless private practice: puzzles of four kinds, and endgames against the expert."""
