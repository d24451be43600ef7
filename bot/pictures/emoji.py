"""A card's face as an emoji. At the size of text, only a large rank and suit can be read."""

from io import BytesIO

from bot.pictures import shapes
from bot.pictures.palette import EDGE, INK, RED, WHITE
from bot.pictures.sketch import Sketch
from engine.cards import Card

SIZE = 128


def emoji_png(card: Card) -> bytes:
    sketch, colour = Sketch(SIZE, SIZE), RED if card.suit in "DH" else INK
    # The edge sets it off from a light background.
    sketch.box((2, 0, SIZE - 2, SIZE), 18, EDGE)
    sketch.box((7, 5, SIZE - 7, SIZE - 5), 14, WHITE)
    sketch.text(card.face, (43, 44), 84, colour, fit=62)
    for outline in shapes.SUITS[card.suit]:
        sketch.shape(outline, colour, (89, 90), 28)
    file = BytesIO()
    sketch.image().save(file, "PNG", compress_level=1)
    return file.getvalue()
