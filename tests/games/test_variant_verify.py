"""The offline check, for every set of rules."""

import argparse

import pytest

from bot.cli import verify_command
from bot.games import verify
from engine import Game, Rules
from engine.shuffle import commitment, mix
from tests.support.engine_games import played_out
from tests.support.rule_sets import RULES, name_of

SECRET, CLICK = b"a secret", 123


def run(*words):
    parser = argparse.ArgumentParser()
    verify_command.add_arguments(parser)
    return verify_command.run(parser.parse_args(map(str, words)))


@pytest.mark.parametrize("rules", RULES, ids=name_of)
def test_an_export_verifies_and_names_its_rules(rules, tmp_path, capsys):
    end, log = played_out(Game.new(rules, mix(SECRET, CLICK)))
    game = verify.Transcript(
        "k3x9", rules, commitment(SECRET), SECRET, CLICK, None, log, end.scores, end.winner
    )
    path = tmp_path / "game.json"
    path.write_text(verify.to_json(game))
    assert run(path) == verify_command.VERIFIED
    printed = capsys.readouterr().out
    assert (f"Rules: {rules.players} players, to {rules.target}" in printed) == (rules != Rules())
    assert ("lowball" in printed) == rules.lowball


@pytest.mark.parametrize(
    ("rules", "option"),
    [
        (Rules(players=3), "--players=3"),
        (Rules(players=4), "--players=4"),
        (Rules(five_card=True, target=61), "--five-card"),
    ],
)
def test_the_secret_alone_gives_a_variants_hands(rules, option, capsys):
    values = "--secret", SECRET.hex(), "--click", CLICK, "--hash", commitment(SECRET)
    assert run(*values, option) == verify_command.VERIFIED
    printed, game = capsys.readouterr().out, Game.new(rules, mix(SECRET, CLICK))
    for seat in range(rules.players):
        assert f"  {' '.join(map(str, game.view(seat).hand))}\n" in printed
