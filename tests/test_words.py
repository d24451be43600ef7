import pytest
from fluent.syntax import ast, parse

from bot.ui.count import spoken_count, spoken_pegs
from bot.words import LOCALES, words_in
from engine import Card, score_play, score_show


def cards(text):
    return [Card.parse(word) for word in text.split()]


@pytest.mark.parametrize(
    "path", sorted(LOCALES.glob("*/*.ftl")), ids=lambda p: p.parent.name + p.stem
)
def test_language_files_parse(path):
    assert [e.content for e in parse(path.read_text("utf-8")).body if isinstance(e, ast.Junk)] == []


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        (
            "7H 7D 8S 8C 9H",
            "fifteen 2, fifteen 4, fifteen 6, fifteen 8, "
            "two pairs are 12, four runs of three are 24",
        ),
        ("2H 4H 8H JH QH", "a flush is 5, one for his nobs is 6"),
        ("2H 2D 4H 4S 4C", "a pair is 2, three of a kind is 8"),
        ("9H TD JC QS KH", "a run of five is 5"),
        ("2C 4D 8S QH KH", "no points"),
    ],
)
def test_a_hand_is_counted_aloud(hand, said):
    *held, starter = cards(hand)
    assert spoken_count(words_in("en"), score_show(held, starter).parts) == said


def test_every_peg_of_a_card_is_said():
    parts = score_play(cards("5C 5D 5H")).parts
    assert spoken_pegs(words_in("en"), parts) == "fifteen for 2, three of a kind for 6"
