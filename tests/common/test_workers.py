"""The computer player and the coach, in the real process's workers."""

import signal

import psutil
import pytest

from bot.common.worker import Worker
from tests.support.wire.player import game_of
from tests.support.wire.process import until
from tests.support.wire.steps import moves, pick, players, together

pytestmark = pytest.mark.asyncio(loop_scope="module")


def workers(bot):
    return psutil.Process(bot.process.pid).children()


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def solo(discord, bot):
    """A game in which the expert has discarded."""
    (player,) = players(discord, 1)
    await together(player.command("cribbage solo", level="expert"))
    player.game = game_of(await until(lambda: player.hand))
    await until(lambda: moves(bot, player), 30)
    return player


async def test_workers_start_only_when_needed_and_the_bot_never_loads_numpy(discord, bot):
    assert workers(bot) == []
    player = await solo(discord, bot)
    assert len(workers(bot)) == 1
    await pick(player)
    await together(player.move())
    await together(player.command("cribbage resign"))
    await together(player.tap("quit"))
    await until(lambda: player.sees("review"))
    (review,) = await together(player.tap("review"))
    assert "accuracy" in review.text.lower()
    (advice,) = await together(player.command("cribbage advise", cards="5 5 J Q 2 9", crib="mine"))
    assert "⚠️" not in advice.text
    assert len(workers(bot)) == 2
    if psutil.LINUX:
        assert not any(
            "numpy" in part.path for part in psutil.Process(bot.process.pid).memory_maps()
        )


async def test_a_worker_that_dies_is_replaced_unnoticed(discord, bot):
    await solo(discord, bot)
    for worker in workers(bot):
        worker.kill()
    await solo(discord, bot)
    assert "thinking failed" not in bot.log


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
async def test_no_worker_outlives_the_bot(discord, bot, how):
    await solo(discord, bot)
    started = workers(bot)
    assert started
    await bot.stop(how)
    await until(lambda: all(map(gone, started)))
    assert "Traceback" not in bot.log


async def test_a_stop_while_the_computer_thinks_makes_no_lesser_move(discord, bot):
    await solo(discord, bot)
    for worker in workers(bot):
        worker.suspend()
    (player,) = players(discord, 1)
    await together(player.command("cribbage solo", level="expert"))
    player.game = game_of(await until(lambda: player.hand))
    started = workers(bot)
    assert await bot.stop(signal.SIGTERM) == 0
    await until(lambda: all(map(gone, started)))
    assert moves(bot, player) == []
    assert "Traceback" not in bot.log
    await bot.start()
    await until(lambda: moves(bot, player), 30)


async def test_an_error_in_a_worker_is_raised_with_its_place_and_the_worker_goes_on():
    worker = Worker(niceness=0)
    try:
        process_id = worker.call("os:getpid")
        with pytest.raises(ValueError, match="not a card") as raised:
            worker.call("engine:Card.parse", "ZZ")
        assert "cards.py" in raised.value.__notes__[0]
        assert worker.call("os:getpid") == process_id
    finally:
        worker.stop()
