"""What a chaos run played, counted from the database."""

import json
from collections import Counter


def games(bot, played):
    """Lines on each kind of party and how its games ended. `played` holds each party's game ids."""
    rows = bot.sql("SELECT id, ending, rules FROM games WHERE started_at IS NOT NULL")
    endings = {game: ending for game, ending, _ in rows}
    sizes = Counter(f"for {json.loads(rules)['players']}" for *_, rules in rows)
    moves = bot.sql("SELECT kind, count(*) FROM moves GROUP BY 1 ORDER BY 2 DESC")
    yield f"Games: {listed(Counter(endings.values()).most_common())}"
    for kind, parties in played.items():
        ended = Counter(endings.get(game, "never stored") for party in parties for game in party)
        yield f"  {kind}: {len(parties)} parties, games: {listed(ended.most_common())}"
    yield f"Tables: {listed(sorted(sizes.items()))}"
    yield f"Stored: {listed(moves)}"


def listed(counts):
    return ", ".join(f"{count} {name or 'unfinished'}" for name, count in counts) or "none"
