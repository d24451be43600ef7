"""What is stored about a game's public messages."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any

from bot.games.record import Record


@dataclass(slots=True)
class Posts:
    """It is stored as JSON, so no field may be renamed, and a new one needs a default."""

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
    # Whether the table shows that deadline as having passed.
    overdue: bool = False
    # The notice about each wait: the seat, when its wait began, the kind, and the message.
    pings: list[tuple[int, int, int, int]] = field(default_factory=list)
    # The offers to call the game off that have been seen: the seat, and its decision number then.
    offers: list[tuple[int, int]] = field(default_factory=list)
    # The same for each offer that was declined, and the message that says so.
    declined: list[tuple[int, int, int]] = field(default_factory=list)
    void: int | None = None
    # The match's score as the result shows it.
    match: list[int] | None = None
    # In a solo game, the language that its player last used.
    language: str | None = None
    # The wording key for what the gateway says is in the way, such as a locked thread.
    barred: str = ""
    # Its thread was made for it, and the seats whose players have been added to that.
    own_thread: bool = False
    added: list[int] = field(default_factory=list)
    # The channel is gone, so nothing more is posted.
    unreachable: bool = False

    @classmethod
    def of(cls, record: Record) -> Posts:
        posts = cls(**record.posts)
        posts.match = posts.match or record.match
        return posts

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _NAMES}

    @property
    def progress(self) -> tuple[int, int, bool]:
        """For comparing two copies of one game's posts: the newer copy has the greater value."""
        sent = (self.challenge, self.table, self.result, self.void, *(p[-1] for p in self.pings))
        return self.deal, max(message or 0 for message in sent), self.answered

    def link(self, record: Record) -> str:
        place = f"https://discord.com/channels/{record.guild_id}/{record.channel_id}"
        message = self.result or self.table or self.challenge
        return f"{place}/{message}" if message else place


_NAMES = [field.name for field in fields(Posts)]
