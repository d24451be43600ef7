"""From what is stored of a game to the game itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from bot.games.record import Record
from bot.games.store import Logged
from bot.games.verify import seed_for
from engine import Game
from engine.events import Event
from engine.log import replay


def start_of(record: Record) -> Game:
    return Game.new(record.rules, seed_for(record.secret, record.click), record.dealer)


def steps(start: Game, log: Iterable[Logged]) -> Iterator[tuple[Game, tuple[Event, ...]]]:
    return replay(start, (logged.entry for logged in log))


def latest(record: Record, log: Iterable[Logged]) -> Game:
    game = start_of(record)
    for later, _ in steps(game, log):
        game = later
    return game
