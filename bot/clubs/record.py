"""A stored club night. Players are rows of `players`, not Discord ids."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from engine.club.standings import Result, ScoreCard, Total, standings

# In `Night.threads`: a table whose thread is still to be opened, or can no longer be used.
UNOPENED, RETIRED = 0, -1


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    PAUSED = "paused"
    # No more games begin, and the night ends with those under way.
    CLOSING = "closing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class State(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    PLAYED = "played"
    FORFEITED = "forfeited"
    CORRECTED = "corrected"
    VOID = "void"
    # Neither player came.
    MISSED = "missed"
    # Taken back before the game began.
    DROPPED = "dropped"


@dataclass(slots=True)
class Pairing:
    number: int
    first: int
    second: int
    game_id: str
    secret: bytes = field(repr=False)
    table_number: int = 0
    state: State = State.WAITING
    # A bit for each seat that has tapped Ready.
    ready: int = 0
    # The message that calls the players to the table, and when their five minutes began.
    call: int | None = None
    called_at: int | None = None
    # Whether that message has stopped asking for Ready.
    closed: bool = False
    winner: int | None = None
    loser_score: int | None = None

    @property
    def players(self) -> tuple[int, int]:
        return self.first, self.second

    @property
    def open(self) -> bool:
        return self.state in (State.WAITING, State.PLAYING)

    def is_ready(self, player: int) -> bool:
        return bool(self.ready >> self.players.index(player) & 1)

    def opponent(self, player: int) -> int:
        return self.second if player == self.first else self.first

    def decide(self, state: State, winner: int | None = None, score: int | None = None) -> None:
        self.state, self.winner, self.loser_score = state, winner, score


class Notice(NamedTuple):
    """Something that an organiser did, which is announced."""

    kind: str
    organiser: int
    reason: str = ""
    pairing: int | None = None
    player: int | None = None
    score: int | None = None


class GameEnding(NamedTuple):
    """How a pairing's game ended, as the game's own rows have it."""

    voided: bool
    winning_seat: int | None
    loser_score: int | None
    # The seat that never opened its hand, if that is what ended the game.
    absent_seat: int | None


class SeasonRow(NamedTuple):
    place: int
    user_id: int
    nights: int
    total: Total


@dataclass(slots=True)
class Night:
    id: str
    guild_id: int
    number: int
    channel_id: int
    games: int
    created_at: int
    stage: Stage = Stage.SIGN_UP
    # The pairs still to be seated: see engine.club.pairing.
    plan: list[list[int]] = field(default_factory=list)
    # Each table's thread. One game after another is played in it.
    threads: list[int] = field(default_factory=list)
    # The channel's messages by name: each one's id, and a digest of what it shows.
    posts: dict[str, list[int]] = field(default_factory=dict)
    # Messages that have been replaced, and are still to be deleted.
    litter: list[int] = field(default_factory=list)
    # The channel is gone, so nothing more is posted.
    unreachable: bool = False
    # It is over and all its messages are up to date, so a restart needn't load it.
    settled: bool = False
    # Everyone who has joined, and whether they are still here.
    entrants: dict[int, bool] = field(default_factory=dict)
    pairings: list[Pairing] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    # The Discord id of each entrant and organiser, or None once forgotten. Read from `players`.
    users: dict[int, int | None] = field(default_factory=dict)

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def present(self) -> list[int]:
        return [player for player, here in self.entrants.items() if here]

    @property
    def results(self) -> list[Result]:
        return [
            Result(p.number, p.winner, p.opponent(p.winner), p.loser_score)
            for p in self.pairings
            if p.winner is not None
        ]

    @property
    def link(self) -> str:
        place = f"https://discord.com/channels/{self.guild_id}/{self.channel_id}"
        return f"{place}/{self.posts['board'][0]}" if "board" in self.posts else place

    def cards(self) -> list[ScoreCard]:
        """Best first. Someone who left without a result has none."""
        results = self.results
        players = {*self.present, *(r.winner for r in results), *(r.loser for r in results)}
        return standings(sorted(players), results, self.games)

    def admits(self, player: int) -> bool:
        """Whether a player may join or return now.

        Once most of the night's games are over, they must have played half of their own, or
        everyone would be kept waiting while they caught up.
        """
        if self.over or self.stage is Stage.CLOSING:
            return False
        results = self.results
        to_come = len(self.plan) + sum(pairing.open for pairing in self.pairings)
        played = sum(player in (result.winner, result.loser) for result in results)
        return len(results) <= to_come or 2 * played >= self.games

    def player_of(self, user_id: int) -> int | None:
        return next((player for player in self.entrants if self.users[player] == user_id), None)

    def pairing(self, number: int) -> Pairing:
        return self.pairings[number - 1]

    def seated(self, player: int) -> Pairing | None:
        return next((p for p in self.pairings if p.open and player in p.players), None)

    def thread_of(self, pairing: Pairing) -> int | None:
        thread = self.threads[pairing.table_number - 1]
        return None if thread in (UNOPENED, RETIRED) else thread
