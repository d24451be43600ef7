"""The manuals' examples, run as they are printed."""

import doctest
import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from engine import Game, Rules
from engine.actions import Code
from engine.events import Dealt, StarterTurned
from engine.shuffle import commitment, mix, shuffled
from tests.support.engine_games import random_moves

DOCS = Path(__file__).parents[2] / "docs"
SECRET, CLICK = bytes(range(32)), 1234567890123456789


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture(scope="module")
def recipe():
    """What the recipe prints, and its decks, from a Python that cannot import this project."""
    [snippet] = blocks("fairness.md", "python")
    labels = [f"{word} {n}" for word in ("cut", "deal") for n in range(1, 30)]
    program = f"{snippet}\nimport json\nprint(json.dumps({{x: deck(x) for x in {labels}}}))"
    output = subprocess.check_output([sys.executable, "-I", "-S", "-c", program], text=True)
    *printed, decks = output.splitlines()
    return printed, json.loads(decks)


def test_the_documented_recipe_gives_the_same_hash_and_decks(recipe):
    printed, decks = recipe
    assert commitment(SECRET) in printed[0]
    for label, deck in decks.items():
        assert deck == [str(card) for card in shuffled(mix(SECRET, CLICK), label)]


@pytest.mark.parametrize(("players", "each", "starter"), [(2, 6, 12), (3, 5, 16), (4, 5, 20)])
def test_a_game_is_cut_and_dealt_from_the_documented_decks(recipe, players, each, starter):
    _, decks = recipe
    game = Game.new(Rules(players=players), mix(SECRET, CLICK))
    assert [str(card) for card in game.view(None).cuts[0]] == decks["cut 1"][:players]
    steps = [(None, game, [Dealt(1, game.dealer)]), *random_moves(game, random.Random(1))]
    for _, game, events in steps:
        for event in events:
            if isinstance(event, Dealt):
                deck = decks[f"deal {event.number}"]
                for n in range(players):
                    hand = game.view((event.dealer + 1 + n) % players).hand
                    assert set(map(str, hand)) == set(deck[n : players * each : players])
            elif isinstance(event, StarterTurned):
                assert str(event.card) == deck[starter]


def test_the_python_examples_give_what_they_show():
    text = "\n".join(blocks("python.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_every_refusal_of_a_discard_or_play_is_documented():
    page = (DOCS / "python.md").read_text("utf-8")
    assert {code for code in Code if f"`{code}`" not in page} == {Code.ALREADY_OFFERED}
