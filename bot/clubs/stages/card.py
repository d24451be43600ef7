"""A card of games against different opponents: a club night, or a tournament's qualifier."""

from random import Random

from bot.clubs.record import Night
from engine.club.pairing import seat


def advance(night: Night, now: int) -> bool:
    if night.draw:
        return False
    seated, plan = seat(
        present=night.present,
        busy=[player for p in night.pairings if p.open for player in p.players],
        history=[p.players for p in night.pairings if p.open or p.winner is not None],
        plan=[(one, other) for one, other in night.plan],
        games=night.games,
        rng=Random(f"{night.id} {len(night.pairings)}"),
    )
    night.plan = [list(pair) for pair in plan]
    for first, second in seated:
        night.add_pairing(first, second)
    return any(pairing.open for pairing in night.pairings)
