"""A stored game, apart from its moves."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.storage.enums import Pace, Status
from engine import Rules

LEVELS = ("easy", "normal", "expert")


class Ruling(NamedTuple):
    """Which admin ended or voided a game, and why."""

    admin: int | None
    reason: str


@dataclass(slots=True)
class Posts:
    """A game's public messages. It is stored as JSON, so a new field needs a default."""

    challenge: int | None = None
    # The challenge goes out as a command's answer, which has no nonce. If a crash loses its id,
    # it can't be told from one that was never sent, so it is not sent again.
    as_answer: bool = False
    # Whether the challenge already shows how it was answered.
    answered: bool = False
    # The first deal whose record has not been posted, and the table that will become it.
    deal: int = 1
    table: int | None = None
    # A new table is being sent in its place. After a crash, only sending it again finds its id.
    replacing: bool = False
    result: int | None = None
    # Messages that have been replaced, and are still to be deleted.
    litter: list[int] = field(default_factory=list)
    # The deadline that the table shows.
    deadline: int = 0
    # Each waiting player's ping: the seat, when its wait began, the stage, and the message.
    pings: list[tuple[int, int, int, int]] = field(default_factory=list)
    void: int | None = None
    # Periods in which the bot could not post. The last may still be open.
    stalls: list[tuple[int, int | None]] = field(default_factory=list)
    # The wording key for what the gateway says is in the way, such as a locked thread.
    barred: str = ""
    # The channel is gone, so nothing more is posted.
    unreachable: bool = False
    # The game is part of a club night, so its result offers no rematch.
    club: bool = False

    @property
    def age(self) -> tuple[int, int, bool]:
        """Of two accounts of one game's messages, the one with the greater age is the later."""
        sent = (self.challenge, self.table, self.result, self.void, *(p[-1] for p in self.pings))
        return self.deal, max(message or 0 for message in sent), self.answered

    @property
    def stalled_since(self) -> int | None:
        return self.stalls[-1][0] if self.stalls and self.stalls[-1][1] is None else None


@dataclass(slots=True)
class Record:
    id: str
    guild_id: int
    channel_id: int
    rules: Rules
    secret: bytes = field(repr=False)
    created_at: int
    # User ids by seat. Seat 0 made the challenge. None is an open seat, or a forgotten member.
    users: list[int | None]
    status: Status = Status.OFFERED
    click: int | None = None
    # None means that the players cut for the first deal.
    dealer: int | None = None
    rematch_of: str | None = None
    pace: Pace = Pace.RELAXED
    started_at: int | None = None
    looked: int = 0
    voided: bool = False
    ruling: Ruling | None = None
    # The computer's level by seat, and "" where a person sits.
    computers: list[str] = field(default_factory=list)
    hinted: bool = False
    rated: bool = True
    # In a match: its length, then each seat's wins before this game.
    match: list[int] = field(default_factory=list)
    ended_at: int | None = None
    ending: str | None = None
    posts: Posts = field(default_factory=Posts)
    shown: int = 0
    due_at: int | None = 0

    def __post_init__(self) -> None:
        self.computers = self.computers or [""] * self.rules.players

    @property
    def people(self) -> list[int]:
        """The seats that aren't the computer's."""
        return [seat for seat, level in enumerate(self.computers) if not level]

    @property
    def empty_seats(self) -> list[int]:
        return [seat for seat in self.people if self.users[seat] is None]

    @property
    def solo(self) -> bool:
        return len(self.people) == 1

    @property
    def link(self) -> str:
        place = f"https://discord.com/channels/{self.guild_id}/{self.channel_id}"
        message = self.posts.result or self.posts.table or self.posts.challenge
        return f"{place}/{message}" if message else place
