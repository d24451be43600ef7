"""A game as the database has it, which no player can see."""

import json

from bot.games.verify import seed_for
from engine import Game
from engine.log import Entry, action_of, rules_from_dict


def stored(bot, game_id):
    """The game as it was dealt, its user ids by seat, and each entry with its time."""
    ((rules, secret, click, dealer),) = bot.sql(
        "SELECT rules, secret, click, dealer FROM games WHERE id = ?", game_id
    )
    users = bot.sql(
        "SELECT seat, user_id FROM seats JOIN players ON id = player_id WHERE game_id = ?", game_id
    )
    rows = bot.sql(
        "SELECT kind, seat, detail, points, at FROM moves WHERE game_id = ? ORDER BY number",
        game_id,
    )
    log = [(Entry(*row[:3], tuple(map(int, row[3].split()))), row[4]) for row in rows]
    start = Game.new(rules_from_dict(json.loads(rules)), seed_for(secret, click), dealer)
    return start, dict(users), log


def current(bot, game_id):
    game, users, log = stored(bot, game_id)
    for entry, _ in log:
        game, _ = game.replay(action_of(entry), entry.points)
    return game, users
