"""CPU per move, unthrottled and with every edit delivered."""

import time
from typing import NamedTuple

from benchmarks.bench.games import BareGame, Game
from benchmarks.bench.report import Row, progress
from benchmarks.bench.rig import AT_ONCE, Yardstick, each, new_rig, scaled

# More than a deal, so that every kind of message has been drawn once.
WARM_UP_MOVES = 12


class Cost(NamedTuple):
    moves: int
    # A move's share, of the process's CPU time and of the stand-in's.
    ms: float
    standin_ms: float
    requests_a_move: float


async def measure(scale):
    count = scaled(AT_ONCE, scale)
    async with new_rig() as rig:
        channels = rig.channels(count)
        await rig.start()
        ours = await of_bot(rig, channels)
    bare = await of_yardstick(count, ours.moves // count)
    return [
        Row("CPU per move", ours.ms, "ms", bare.ms, at_most=2),
        Row("  moves measured", ours.moves, "", bare.moves),
        Row("  the stand-in's CPU per move", ours.standin_ms, "ms", bare.standin_ms),
        Row("  requests per deal, every edit delivered", 10 * ours.requests_a_move),
    ]


async def of_bot(rig, channels):
    """Whole games, so that challenges and results weigh as much as they do in life."""
    games = [Game(rig, channel) for channel in channels]

    async def warm_up(game):
        await game.start()
        await game.play(WARM_UP_MOVES)
        await game.resign()

    async def play(game, bar):
        await game.start()
        while not game.over:
            await game.play(1)
            bar.update()

    def stored():
        query = "SELECT count(*) FROM moves WHERE game_id = ?"
        return sum(rig.bot.sql(query, game.id)[0][0] for game in games)

    await each(games, warm_up)
    return await _cost(rig, games, play, stored, "CPU, bot", None)


async def of_yardstick(count, moves):
    async def warm_up(game):
        await game.start()
        await game.play(WARM_UP_MOVES)

    async def play(game, bar):
        for _ in range(moves):
            await game.play(1)
            bar.update()

    async with new_rig() as rig:
        games = [BareGame(rig, channel) for channel in rig.channels(count)]
        await rig.start(Yardstick)
        await each(games, warm_up)
        total = count * moves
        return await _cost(rig, games, play, lambda: total, "CPU, yardstick", total)


async def _cost(rig, games, play, stored, title, total):
    def meters():
        return 1000 * rig.cpu_seconds(), 1000 * time.process_time(), rig.requests()

    with progress(title, total, " moves") as bar:
        before = meters()
        await each(games, lambda game: play(game, bar))
        after = meters()
    moves = stored()
    return Cost(moves, *((b - a) / moves for a, b in zip(before, after, strict=True)))
