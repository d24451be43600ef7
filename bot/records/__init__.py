"""Leaderboards, a member's statistics, and past games."""
