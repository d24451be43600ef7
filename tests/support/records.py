"""Short ways to finish games and to read what they add up to."""

import re

from engine import Card, Game
from tests.support.room import private, text


def last_game(room):
    return re.search(r"Game (\w+)", text(room.having("rematch")))[1]


async def beat(room, winner, loser, **options):
    await winner.slash(room.channel, "cribbage challenge", opponent=loser, **options)
    await room.tap(loser, "accept")
    await room.resign(loser)
    return last_game(room)


async def void(room, boss, game):
    await boss.slash(room.channel, "cribbage-admin void", game=game, reason="a test")


async def board(room, **options):
    return text(await room.cat.slash(room.channel, "leaderboard", **options))


async def figures(room, **options):
    """Each listed member's name with the figure that they are ranked by, best first."""
    return re.findall(r" (\S+) · \*\*(.+)\*\*", await board(room, **options))


async def stats(room, member, **options):
    return private(await member.slash(room.channel, "cribbage stats", **options))


def stack(monkeypatch, pone, dealer, starter):
    """Every game starts with this deal, and the challenger is pone."""
    hands = [[Card.parse(card) for card in hand.split()] for hand in (pone, dealer)]

    def new(rules, seed, dealer=None):
        return Game.from_deal(rules, hands, Card.parse(starter), dealer=1, seed=seed)

    monkeypatch.setattr(Game, "new", new)


async def throw(room, member, *labels):
    for label in labels:
        button = next(b for b in room.choices(member) if b["label"].startswith(label))
        await member.click(room.hand(member), custom_id=button["custom_id"])
    await room.tap(member, "send")
