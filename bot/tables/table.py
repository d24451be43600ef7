"""One game's Discord side: its public messages, its private hands, and what is out of date."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Awaitable, Callable

from bot.chat.publisher import Outbox
from bot.chat.tokens import Tokens
from bot.common import clock
from bot.common.words import Words, words_in
from bot.games import deadlines
from bot.games.live import LiveGame
from bot.games.record import Record
from bot.storage.enums import Place
from bot.tables.hand_state import Hand
from bot.tables.messages.context import GameContext, Pause
from bot.tables.posts import Posts


class Table:
    def __init__(self, game: LiveGame) -> None:
        self.game, self.id = game, game.id
        self.posts = Posts.of(game.record)
        self.hands: dict[int, Hand] = {}
        self.outbox = Outbox(game.id, game.record.guild_id, game.record.channel_id, urgent=True)
        if game.record.place is Place.FRIENDS:
            self.outbox.tokens = Tokens()
        # Held while a public message is being sent or edited.
        self.sending = asyncio.Lock()
        # This process is about to send the challenge as the answer to a command.
        self.answering = False
        # Who has asked for the table at the bottom of the channel, and when that was last granted.
        self.bring_down: int | None = None
        self.brought_down_at = 0
        # `posts` has a message's id, which must be saved before anything else is sent.
        self.unsaved = False
        # Since when a public message has been out of date.
        self.lagging_since: int | None = None
        # Why the table is not being updated.
        self.pause: Pause | None = None
        # The seats that want their hand by DM, and those to whom Discord has refused one lately.
        self.by_dm: set[int] = set()
        self.dm_refused: set[int] = set()
        # In a DM between friends, when each last tapped there.
        self.tapped_at: dict[int, int] = {}
        self._passages: dict[object, object] = {}

    @property
    def record(self) -> Record:
        return self.game.record

    @property
    def link(self) -> str:
        return self.posts.link(self.record)

    @property
    def can_post(self) -> bool:
        """In a DM it may not, and then the game goes on without."""
        if self.record.place.duplicate:
            return False
        if self.record.place is Place.OWN_DM:
            return not self.dm_refused
        return self.outbox.tokens is None or self.outbox.tokens.usable

    def context(self, words: Words | None = None) -> GameContext:
        """For a message in the given language, or else the table's: the server's, unless solo."""
        self._follow_solo_player()
        due = self.game.deadlines()
        late = self.game.clocks.grace and min(due.values(), default=math.inf) <= clock.now()
        return GameContext(
            self.record,
            words or words_in(self.posts.language or self.game.server.language),
            due,
            self.pause,
            self._passages,
            deadlines.claimants(self.game) if late else (),
        )

    def _follow_solo_player(self) -> None:
        if self.record.solo:
            for hand in self.hands.values():
                self.posts.language = hand.words.language

    def reloaded(self) -> None:
        """The game has been read again, and another process may have posted since."""
        stored = Posts.of(self.record)
        if stored.progress > self.posts.progress:
            self.posts = stored
        self.outbox.ids_known, self._passages = False, {}

    def forget(self, user_id: int) -> None:
        for seat, seated in enumerate(self.record.users):
            if seated in (None, user_id) and not self.record.computers[seat]:
                self.hands.pop(seat, None)
                self._passages = {}


# Makes one request for a table.
Step = Callable[[Table], Awaitable[None]]
