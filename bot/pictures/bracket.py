"""A bracket of seeds. Its halves face each other, so that 32 players fit a phone's width."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures import marks
from bot.pictures.palette import EDGE, FELT, GOLD, INK, SHADE, WHITE, felt
from bot.pictures.png import encode
from bot.pictures.sketch import Point, Sketch
from bot.pictures.track import WIDTH

_ROW, _MARGIN, _CROWN = 52, 14, 60
_BOX = 58, 44
_DIGITS = 32


class Tie(NamedTuple):
    """A match, by its players' seeds. None is a bye, or a winner who is not yet known."""

    round: int
    first: int | None
    second: int | None
    winner: int | None


def bracket_png(ties: Sequence[Tie]) -> bytes:
    """The ties come round by round, from round 1 to the final."""
    rounds = ties[-1].round
    rows = 1 << (rounds - 1)
    top = _MARGIN + (_CROWN if rows < 4 else 0)
    height = top + rows * _ROW + _MARGIN
    step = min((WIDTH / 2 - _MARGIN - _BOX[0] / 2) / rounds, 130)
    sketch = Sketch(WIDTH, height)

    def at(round_: int, place: int) -> Point:
        """Where the player in this place of a round stands. The champion is in the last."""
        if round_ > rounds:
            return WIDTH / 2, top + rows * _ROW / 2
        each_side = rows >> (round_ - 1)
        side, row = divmod(place, each_side)
        x = WIDTH / 2 + (1 if side else -1) * step * (rounds + 1 - round_)
        return x, top + (row + 0.5) * _ROW * rows / each_side

    boxes = [(at(rounds + 1, 0), ties[-1].winner, GOLD)]
    for round_ in range(1, rounds + 1):
        for place, tie in enumerate(tie for tie in ties if tie.round == round_):
            onward = at(round_ + 1, place)
            for side, seed in enumerate((tie.first, tie.second)):
                x, y = at(round_, 2 * place + side)
                won = seed is not None and seed == tie.winner
                if seed or not tie.winner:
                    sketch.line(
                        ((x, y), (onward[0], y), onward), 5 if won else 2, GOLD if won else WHITE
                    )
                    boxes.append(((x, y), seed, EDGE if tie.winner and not won else WHITE))
    for (x, y), seed, colour in boxes:
        box = x - _BOX[0] / 2, y - _BOX[1] / 2, x + _BOX[0] / 2, y + _BOX[1] / 2
        sketch.box(box, 10, colour if seed else SHADE)
        if seed:
            sketch.text(str(seed), (x, y), _DIGITS, INK, fit=_BOX[0] - 8)
    picture = felt(WIDTH, height)
    sketch.sprite(FELT).put(picture, 0, 0)
    x, y = at(rounds + 1, 0)
    marks.crown().centre(picture, x, y - 52)
    return encode(picture)
