"""The benchmark's verdicts, and that its players can still read the bot. Nothing is timed."""

import math
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from benchmarks.bench.costly import REQUESTS
from benchmarks.bench.flood import Flood
from tests.support.bench.games import Game
from tests.support.bench.position import END, Position
from tests.support.bench.report import Row, percentile, table
from tests.support.bench.rig import ROUND_MOVES, new_rig
from tests.support.paths import ROOT
from tests.support.wire.faults import Faults


def bench(*arguments):
    command = [sys.executable, "-m", "benchmarks.bench", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_a_target_applies_to_the_ratio_when_there_is_a_yardstick():
    assert Row("", 4, yardstick=2, at_most=2).met
    assert Row("", 4, yardstick=1, at_least=5).met is False
    assert Row("", 4).met is None
    assert "MISSED" in table([Row("Start-up", 6, "s", at_most=5)])


def test_a_figure_that_is_missing_or_endless_misses():
    assert Row("", percentile([], 0.99), at_most=100).met is False
    assert Row("", percentile([1, math.inf], 1), at_most=100).met is False


@pytest.mark.parametrize("arguments", [["speed"], ["--scale", "0"], ["--scale", "nan"]])
def test_bad_arguments_are_refused(arguments):
    refused = bench(*arguments)
    assert refused.returncode == 2
    assert "usage:" in refused.stderr


@pytest.mark.slow
async def test_every_move_of_a_deal_can_be_read_from_the_table():
    async with new_rig() as rig:
        game = Game(rig, *rig.channels(1))
        await rig.start()
        await game.start()
        for moves in range(1, 11):
            await game.play(1)
            assert game.shown[None] == Position(1 + moves // 10, moves % 10)
        await game.resign()
        assert game.shown[None] == END


def test_the_yardstick_makes_as_many_moves_as_the_bot_stored():
    # The exit status is ignored: it says whether the targets were met, which depends on timing.
    done = bench("cpu", "--scale", "0.01")
    row = re.search(r"moves measured +(\d+) +(\d+) ", done.stdout.replace(",", ""))
    assert row, done.stderr
    figure, yardstick = map(int, row.groups())
    assert figure == yardstick > ROUND_MOVES


def figures(done, name):
    return re.findall(rf"^ *{name} +([\d.]+|inf|nan)", done.stdout.replace(",", ""), re.MULTILINE)


@pytest.mark.slow
def test_the_bot_does_the_work_that_each_flood_asks_for():
    # It ends with a traceback if the first request of a kind is refused.
    done = bench("neighbour", "--scale", "0.01")
    assert len(figures(done, "Beside .*: taps p99")) == len(REQUESTS), done.stderr
    assert len(figures(done, "advice longest")) == len(REQUESTS)


@pytest.mark.slow
def test_no_screen_changes_sooner_than_the_shortest_delay():
    done = bench("delay", "--scale", "0.01")
    medians = figures(done, "tap to .* median")
    assert len(medians) == 3, done.stderr
    assert all(float(median) >= 80 for median in medians)


def test_delays_are_seeded_and_fill_their_range():
    def delays(seed):
        faults = Faults(seed)
        faults.add(delay=0.08, longest=0.25)
        return [faults.pick("GET /").delay for _ in range(200)]

    assert delays(1) == delays(1) != delays(2)
    assert 0.08 <= min(delays(1)) < 0.09
    assert 0.24 < max(delays(1)) <= 0.25


@pytest.mark.parametrize("limit", [3, 25])
async def test_a_flood_finds_a_limit_and_stays_near_it(limit):
    work = SimpleNamespace(components=[{"type": 17}], text="work")
    refusal = SimpleNamespace(components=[{"type": 10}], text="too fast")
    answers = iter([work] * limit)

    async def answered(_):
        return next(answers, refusal)

    flood = Flood(lambda: SimpleNamespace(answered=answered), work)
    await flood.run(1)
    assert flood.accepted == limit
    assert limit < flood.sent < 2 * limit + 20
