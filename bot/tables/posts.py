"""What is stored about a game's public messages."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from bot.games.record import Record
from bot.storage.enums import Place


class Direct(NamedTuple):
    """A player's hand in their DM with the bot. It is kept only while the game lasts."""

    seat: int
    channel: int
    message: int
    # What it was drawn from.
    drawn: str = ""
    # The one before it, until that has been deleted.
    litter: int | None = None
    # Whether it has offered the win on time.
    claim: bool = False
    # The name of a new one that is being sent. After a crash, only sending it again finds its id.
    sending: str = ""


@dataclass(slots=True)
class Posts:
    """It is stored as JSON, so no field may be renamed, and a new one needs a default."""

    challenge: int | None = None
    # The challenge goes out as a command's answer, which has no nonce. If a crash loses its id,
    # it can't be told from one that was never sent, so it is not sent again.
    as_answer: bool = False
    # Whether the challenge already shows how it was answered.
    answered: bool = False
    # Whether it shows a pause too, which has to come off it afterwards.
    shows_pause: bool = False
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
    # In a solo game, the language that its player last used. In a DM, the challenger's.
    language: str | None = None
    # The wording key for what the gateway says is in the way, such as a locked thread.
    barred: str = ""
    # Its thread was made for it, and the seats whose players have been added to that.
    own_thread: bool = False
    added: list[int] = field(default_factory=list)
    direct: list[Direct] = field(default_factory=list)
    # The table has missed a change, for want of a tap to post it with.
    behind: bool = False
    # The channel is gone, so nothing more is posted.
    unreachable: bool = False

    @classmethod
    def of(cls, record: Record) -> Posts:
        posts = cls(**record.posts)
        posts.match = posts.match or record.match
        posts.direct = [Direct(*stored) for stored in posts.direct]
        return posts

    def to_json(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in _NAMES}
        # In a deploy, the release before reads these too, and refuses a field that is new to it.
        return {name: value for name, value in values.items() if value or name not in _NEWER}

    def direct_for(self, seat: int) -> Direct | None:
        return next((direct for direct in self.direct if direct.seat == seat), None)

    def set_direct(self, seat: int, direct: Direct | None) -> None:
        self.direct = [d for d in self.direct if d.seat != seat] + ([direct] if direct else [])

    @property
    def progress(self) -> tuple[int, int, bool]:
        """For comparing two copies of one game's posts: the newer copy has the greater value."""
        sent = (self.challenge, self.table, self.result, self.void, *(p[-1] for p in self.pings))
        newest = max(message or 0 for message in (*sent, *(d.message for d in self.direct)))
        return self.deal, newest, self.answered

    def link(self, record: Record) -> str:
        place = f"https://discord.com/channels/{record.guild_id or '@me'}/{record.channel_id}"
        message = self.result or self.table or self.challenge
        if record.place is Place.OWN_DM and self.direct:
            message = self.direct[0].message
        return f"{place}/{message}" if message else place


_NAMES = [field.name for field in fields(Posts)]
_NEWER = ("own_thread", "added", "direct", "behind", "shows_pause")
