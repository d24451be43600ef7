"""How long a tap takes to show when every request to Discord is slow, as real ones are."""

from benchmarks.bench import crowd
from benchmarks.bench.latency import Window
from tests.support.bench.games import Game
from tests.support.bench.report import Row, percentile
from tests.support.bench.rig import new_rig, scaled

SHORTEST, LONGEST = 0.08, 0.25
MEAN_MS = 1000 * (SHORTEST + LONGEST) / 2
GAMES = 30
TAP_EVERY = 2
SECONDS = 60
# Enough taps, at any scale, for some to change the opponent's hand.
FEWEST_GAMES, FEWEST_SECONDS = 6, 4


async def measure(scale: float) -> list[Row]:
    async with new_rig() as rig:
        games = [Game(rig, c) for c in rig.channels(max(FEWEST_GAMES, scaled(GAMES, scale)))]
        await rig.start()
        await crowd.spread(games)
        await rig.start(rate_scale=1)
        await crowd.refresh_hands(games)
        slow = rig.discord.faults.add(delay=SHORTEST, longest=LONGEST)
        window = Window(rig, games, [], TAP_EVERY)
        await window.run(4 * scale, max(SECONDS * scale, FEWEST_SECONDS))
        rig.discord.faults.clear()
    screens = {"own hand": window.own, "opponent's hand": window.other, "table": window.table}
    return [
        Row("Requests delayed by 80–250 ms", slow.hits),
        *(
            Row(f"  tap to {screen}, {name}", 1000 * percentile(times, share), "ms", MEAN_MS)
            for screen, times in screens.items()
            for name, share in (("median", 0.5), ("p99", 0.99))
        ),
        Row("  updates never shown", window.never_shown, at_most=0),
        Row("  429s", rig.too_many(), at_most=0),
    ]
