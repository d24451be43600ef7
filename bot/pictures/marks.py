"""Small sprites: pegs, numbers, the crib and the crown."""

from functools import cache

from PIL import Image

from bot.pictures import shapes
from bot.pictures.palette import FELT, GOLD, HOLE, NAVY, RED, SHADE, SIDES, WHITE, Colour, mix
from bot.pictures.sketch import Sketch, Sprite


@cache
def peg(side: int, radius: int, ground: Colour) -> Sprite:
    """A side's shape in its colour, ringed so that it stands out on any lane."""
    middle = radius * 4 // 3 + 4
    sketch = Sketch(2 * middle, 2 * middle)
    outline, at = shapes.PEGS[side], (middle, middle)
    dark = HOLE if sum(ground) > 300 else SHADE
    sketch.shape(outline, dark, (middle, middle + 1), radius + 1.5)
    sketch.shape(outline, dark, at, radius + 1)
    sketch.shape(outline, WHITE if SIDES[side] != GOLD else dark, at, radius - 0.3)
    sketch.shape(outline, SIDES[side], at, radius - (2.3 if SIDES[side] != GOLD else 1))
    sketch.disc(
        (middle - radius / 4, middle - radius / 4), radius / 6, mix(SIDES[side], WHITE, 0.6)
    )
    return sketch.sprite(ground)


@cache
def plaque(width: int, height: int, rim: Colour = SHADE) -> Sprite:
    sketch = Sketch(width, height)
    sketch.box((0, 0, width, height), 16, rim)
    sketch.box((3, 3, width - 3, height - 3), 13, SHADE)
    return sketch.sprite(FELT).unmasked


@cache
def crib() -> Sprite:
    sketch = Sketch(46, 42)
    for left, top in ((0, 0), (9, 2), (18, 4)):
        sketch.box((left, top, left + 28, top + 38), 4, WHITE)
        sketch.box((left + 2, top + 2, left + 26, top + 36), 2, NAVY)
    sketch.shape(shapes.SUITS["D"][0], WHITE, (32, 23), 9)
    return sketch.sprite(SHADE)


@cache
def crown() -> Sprite:
    sketch = Sketch(52, 44)
    sketch.shape(shapes.CROWN, GOLD, (26, 24), 22)
    for tip in ((4, 12), (26, 6), (48, 12)):
        sketch.disc(tip, 3.6, GOLD)
    sketch.disc((26, 30), 4, RED)
    return sketch.sprite(SHADE)


def write_number(picture: Image.Image, number: int, size: int, x: int, y: int) -> None:
    """Write a number on a plaque, centred on (x, y)."""
    digits = [_digit(digit, size) for digit in str(number)]
    step = digits[0].image.width
    for place, digit in enumerate(digits):
        digit.centre(picture, x + step * (place - (len(digits) - 1) / 2), y)


@cache
def _digit(digit: str, size: int) -> Sprite:
    width = round(size * 0.61)
    sketch = Sketch(width, size)
    sketch.text(digit, (width / 2, size / 2), size, WHITE)
    return sketch.sprite(SHADE)
