"""Simulated games again, on PostgreSQL. `pytest --postgres` runs all of them there."""

# ruff: noqa: F401
import pytest

from tests.support.fixtures.room import room
from tests.tables.test_faults import (
    test_after_a_commit_of_unknown_outcome_the_bot_looks_before_it_answers,
    test_after_a_long_outage_tables_show_their_new_deadline_and_challenges_stand,
)
from tests.tables.test_whole_game import test_two_members_play_to_121_and_reach_the_leaderboard


@pytest.fixture
def on_postgres():
    return True
