"""Everyone plays everyone once."""

from __future__ import annotations

from collections.abc import Sequence

from engine.club.pairing import Pair, pair


def rounds(players: Sequence[int]) -> list[list[Pair]]:
    """By the circle method. In an odd field, each player sits out one round."""
    circle: list[int | None] = [*players, *[None] * (len(players) % 2)]
    found = []
    for _ in circle[1:]:
        facing = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        found.append([pair(a, b) for a, b in facing if a is not None and b is not None])
        circle.insert(1, circle.pop())
    return found
