"""Whole nights of pairings, with games that end in any order."""

from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from engine.club.pairing import seat


class Night:
    def __init__(self, size, games=9, seed=0):
        self.present, self.games, self.rng = set(range(size)), games, Random(seed)
        self.history, self.running, self.plan = [], [], []

    def seat(self):
        seated, self.plan = seat(
            present=self.present,
            busy=chain(*self.running),
            history=self.history,
            plan=self.plan,
            games=self.games,
            rng=self.rng,
        )
        self.history += seated
        self.running += seated
        at_tables = list(chain(*self.running))
        assert len(at_tables) == len(set(at_tables))
        assert set(chain(*seated)) <= self.present
        return seated

    def play(self, until=lambda: False):
        self.seat()
        while self.running and not until():
            self.running.pop(self.rng.randrange(len(self.running)))
            self.seat()
        return self

    @property
    def played(self):
        return Counter(chain(*self.history))

    @property
    def meetings(self):
        met = Counter(self.history)
        return {met[pair] for pair in combinations(sorted(self.present), 2)}


def check_whole(size, games):
    night = Night(size, games, seed=size).play()
    extra = size * games % 2
    assert sorted(night.played.values()) == [games] * (size - extra) + [games + 1] * extra
    assert max(night.meetings) - min(night.meetings) <= 1
    assert max(night.meetings) == 1 or games >= size


@pytest.mark.slow
@pytest.mark.parametrize("size", range(2, 65))
def test_everyone_plays_nine_with_no_repeat_while_numbers_allow(size):
    check_whole(size, 9)


@pytest.mark.parametrize("games", [1, 2, 3, 6, 12, 15])
def test_so_it_is_with_any_number_of_games(games):
    for size in range(2, 19):
        check_whole(size, games)


@pytest.mark.parametrize("size", range(3, 65, 2))
def test_whoever_sat_out_plays_next(size):
    night, sat_out = Night(size), set()
    for turn in range(5):
        seated = set(chain(*night.seat()))
        assert sat_out <= seated
        assert turn or len(seated) == size - 1
        sat_out = night.present - seated
        night.running.clear()


@pytest.mark.parametrize("size", [12, 13, 20, 64])
def test_the_room_plays_on_around_a_slow_table(size):
    night = Night(size)
    slow = night.seat()[0]
    while len(night.running) > 1:
        night.running = [slow]
        night.seat()
    assert min(count for player, count in night.played.items() if player not in slow) >= 7


@pytest.mark.slow
@pytest.mark.parametrize("size", [12, 13, 14, 21, 40, 63])
@pytest.mark.parametrize("stage", [1, 3, 4])
def test_a_withdrawal_or_a_late_arrival_leaves_every_card_full(size, stage):
    for change in ({0}, {size}, {0, size}):
        night = Night(size, seed=stage)
        night.play(until=lambda night=night: len(night.history) >= stage * size)
        night.present ^= change
        played = night.play().played
        assert min(played[player] for player in night.present) == 9
        assert max(played.values()) <= 11
        assert max(night.meetings) == 1


def test_one_player_has_nobody_to_play():
    assert Night(1).play().history == []
