"""Outlines of suits, pegs and the crown. Each reaches about 1 from the origin; y points down."""

from math import cos, pi, radians, sin

from bot.pictures.sketch import Point

Outline = list[Point]


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Outline:
    angles = (radians(degrees) for degrees in range(start, end + 1, 5))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _curve(start: Point, pull: Point, end: Point) -> Outline:
    def along(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(along(step / 12, 0), along(step / 12, 1)) for step in range(13)]


def _mirrored(half: Outline) -> Outline:
    return half + [(-x, y) for x, y in reversed(half)]


_HEART = _mirrored(_arc(0.47, -0.44, 0.48, 190, 395) + _curve((0.86, -0.16), (0.3, 0.5), (0, 1)))
_DIAMOND = _mirrored(
    _curve((0, -1.05), (0.34, -0.46), (0.82, 0)) + _curve((0.82, 0), (0.34, 0.46), (0, 1.05))
)
_BLADE = _mirrored(
    _curve((0, -1.05), (0.25, -0.62), (0.74, -0.14)) + _arc(0.46, 0.2, 0.44, -50, 175)
)
_STEM = _mirrored(_curve((0.06, 0), (0.06, 0.75), (0.38, 1)))
_LEAVES = [_arc(0, -0.54, 0.45), _arc(-0.52, 0.2, 0.45), _arc(0.52, 0.2, 0.45), _arc(0, 0, 0.24)]

SUITS = {"C": [*_LEAVES, _STEM], "D": [_DIAMOND], "H": [_HEART], "S": [_BLADE, _STEM]}

_SQUARE = _mirrored(_arc(0.62, -0.62, 0.28, -90, 0) + _arc(0.62, 0.62, 0.28, 0, 90))
_STAR = [
    (distance * sin(point * pi / 5), 0.06 - distance * cos(point * pi / 5))
    for point, distance in enumerate((1.26, 0.68) * 5)
]

# By side, like the emoji that stand for the sides in messages.
PEGS = (_arc(0, 0, 1), _SQUARE, _STAR)

CROWN = _mirrored([(0, -0.8), (0.42, 0), (1, -0.55), (0.78, 0.7)])
