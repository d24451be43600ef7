"""One game in memory: its record, and the state that its log replays to."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field

from bot.chat.reply import Handle
from bot.common import clock
from bot.common.refusal import Refusal
from bot.common.words import Words, words_in
from bot.community.server_store import Server
from bot.community.uptime import Uptime
from bot.games import figures, replays
from bot.games.clocks import Clocks
from bot.games.record import Record
from bot.games.store import Logged
from bot.storage.enums import Pace, Status
from bot.tables.messages.context import GameContext
from bot.tables.messages.hand import Picks
from engine import Game
from engine.events import Dealt, Event
from engine.view import Deal, View

CHALLENGE_LIFE = {Pace.LIVE: 10 * clock.MINUTE, Pace.RELAXED: clock.HOUR}


@dataclass(slots=True, repr=False)
class Hand:
    """The private message that a seat used last. Tokens are never stored."""

    words: Words
    tips: bool = False
    handle: Handle | None = None
    # What the message was drawn from, if that is known.
    drawn: object = None
    # The table message that it sits below, or has chosen not to follow.
    below: int | None = None
    picks: Picks = ()
    picks_for: int = -1
    writes_begun: int = 0
    writes_open: int = 0


@dataclass(slots=True, repr=False)
class Delivery:
    """What this process knows of a game's public messages, beyond what is stored."""

    # Held while a public message is being sent or edited.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    # False while a message may have been sent without our learning its id.
    sure: bool = False
    # This process is about to send the challenge as the answer to a command.
    answering: bool = False
    bring_down: bool = False
    unsaved: bool = False
    # Since when a message has been out of date, and whether its turn has come.
    lagging_since: int | None = None
    paid: bool = False
    failures: int = 0
    failed_at: int = 0
    retry_at: int = 0
    # The wording key that tells the players why the table is not being updated.
    pause: str | None = None


class Table:
    def __init__(self, record: Record, log: list[Logged], server: Server, uptime: Uptime) -> None:
        self.server, self._uptime = server, uptime
        # Held from checking an action until it is saved; never while talking to Discord.
        self.lock = asyncio.Lock()
        self.hands: dict[int, Hand] = {}
        self.delivery = Delivery()
        self.record = record
        # Counts every change that a message could show.
        self.version = 0
        self.used_at = clock.now()
        self.restore(record, log)

    def restore(self, record: Record, log: list[Logged]) -> None:
        """Take the database's word for the game, and for its messages if that is newer."""
        if self.record.posts.age >= record.posts.age:
            record.posts = self.record.posts
        self.record = record
        self.game: Game | None = None
        self._views: dict[int | None, View] = {}
        self._told: dict[object, object] = {}
        self.clocks = Clocks(record, self._uptime)
        self.moves = 0
        # What each seat has scored in the finished deals.
        self.figures = figures.blank(record.rules.players)
        # Finished deals whose record has not been posted.
        self.unrecorded: dict[int, Deal] = {}
        # True when a write's outcome is unknown, until the game has been read again.
        self.in_doubt = False
        self.version += 1
        if record.status in (Status.PLAYING, Status.OVER):
            for logged, (game, events) in zip(log, replays.steps(self.begin(), log), strict=True):
                self.advance(game, events, logged)

    def begin(self) -> Game:
        record = self.record
        self.game = replays.start_of(record)
        self.clocks.moved(None, self.game.waiting_for, record.started_at or record.created_at)
        return self.game

    def advance(self, game: Game, events: tuple[Event, ...], logged: Logged) -> None:
        self.game, self._views = game, {}
        self.moves += 1
        entry = logged.entry
        mover = entry.seat if entry.kind != "offer" else None
        self.clocks.moved(mover, game.waiting_for, logged.at)
        self.version += 1
        if isinstance(events[-1] if events else None, Dealt):
            finished = game.view(None).last_deal
            if finished:
                self.figures = figures.after(self.figures, finished)
            if finished and finished.number >= self.record.posts.deal:
                self.unrecorded[finished.number] = finished

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def lapses_at(self) -> int:
        record, now = self.record, clock.now()
        stood = self._uptime.between(record.guild_id, record.created_at, now)
        return now + CHALLENGE_LIFE[record.pace] - stood

    def started(self) -> Game:
        if self.game is None:
            raise Refusal("not-started")
        return self.game

    def view(self, seat: int | None = None) -> View:
        if seat not in self._views:
            self._views[seat] = self.started().view(seat)
        return self._views[seat]

    def seat_of(self, user_id: int) -> int:
        if user_id not in self.record.users:
            raise Refusal("not-your-game")
        return self.record.users.index(user_id)

    def has_looked(self, seat: int) -> bool:
        return bool(self.record.looked >> seat & 1 or self.view(seat).decision)

    def forget(self, user_id: int) -> None:
        record = self.record
        if user_id in record.users:
            seat = record.users.index(user_id)
            record.users[seat] = None
            self.hands.pop(seat, None)
            self._told = {}
        if record.ruling and record.ruling.admin == user_id:
            record.ruling = record.ruling._replace(admin=None)

    def deadlines(self) -> dict[int, int]:
        now = clock.now()
        return {seat: self.clocks.deadline(seat, now) for seat in self.clocks.since}

    def context(self, words: Words | None = None) -> GameContext:
        """The players, in the given language or else the server's."""
        return GameContext(
            self.record,
            words or words_in(self.server.language),
            self.deadlines(),
            self.delivery.pause,
            self._told,
        )
