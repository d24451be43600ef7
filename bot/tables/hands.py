"""Keeping each player's private hand up to date, for as long as Discord allows."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable

from bot.chat import sending
from bot.chat.failures import DISCORD_FAILURES, describe
from bot.chat.message import Message
from bot.chat.reply import Handle, Reply
from bot.common import clock
from bot.common.background import Background
from bot.common.events import Events
from bot.community.shards import Shards
from bot.games.service import Games
from bot.tables.hand_state import Hand
from bot.tables.messages import hand as ui
from bot.tables.messages.hand import Picks
from bot.tables.registry import TableChanged
from bot.tables.table import Table
from engine.view import Phase

log = logging.getLogger(__name__)

Send = Callable[[Message], Awaitable[Handle | None]]
Update = Callable[[Table, int, Handle], Awaitable[None]]


class Hands:
    def __init__(
        self, games: Games, shards: Shards, events: Events, background: Background
    ) -> None:
        self._games, self._shards, self._background = games, shards, background
        events.subscribe(TableChanged, lambda event: self.refresh(event.table))

    async def open(self, reply: Reply, table: Table) -> None:
        """Send the member a new hand."""
        seat, hand = self._hand_of(reply, table)
        hand.below = table.posts.table
        await self._games.mark_looked(table.game, seat)
        await self._write(table, seat, reply.private)

    async def redraw(self, reply: Reply, table: Table, note: str | None = None) -> None:
        """Show the current hand in place of the one that was tapped."""
        seat, _ = self._hand_of(reply, table)
        # The check makes sure that no tap, whatever its id, puts cards in a public message.
        send = reply.replace if reply.on_private_message else reply.private
        await self._write(table, seat, send, note)

    def pick(self, reply: Reply, table: Table, shown: Picks, position: int) -> None:
        """Choose a card for the crib, or put it back if the tapped message showed it chosen."""
        seat, hand = self._hand_of(reply, table)
        view = table.game.view(seat)
        # A quick second tap comes from a message that doesn't show the first yet.
        picks = [
            p for p in (hand.picks if hand.picks_for == view.decision else shown) if p != position
        ]
        if position not in shown:
            picks.append(position)
        self.choose(reply, table, tuple(picks[-view.rules.discards :]))

    def choose(self, reply: Reply, table: Table, picks: Picks) -> None:
        seat, hand = self._hand_of(reply, table)
        hand.picks, hand.picks_for = picks, table.game.view(seat).decision

    def refresh(self, table: Table) -> None:
        """Bring every hand up to date, and below the table if that has been posted anew."""
        for seat in table.hands:
            if self._needed(table, seat):
                self._background.spawn(self._update(table, seat))

    def _hand_of(self, reply: Reply, table: Table) -> tuple[int, Hand]:
        seat = table.game.seat_of(reply.user_id)
        hand = table.hands.setdefault(seat, Hand(reply.words, below=table.posts.table))
        hand.words, hand.tips = reply.words, reply.member.tips
        return seat, hand

    async def _write(self, table: Table, seat: int, send: Send, note: str | None = None) -> None:
        if (hand := table.hands.get(seat)) is None:
            return
        view = table.game.view(seat)
        drawn = _source(table, seat)
        picks = hand.picks if hand.picks_for == view.decision else ()
        message = ui.hand(table.context(hand.words), view, picks, note, tips=hand.tips)
        alone = not hand.writes_open
        hand.writes_open += 1
        hand.writes_begun += 1
        number, hand.drawn = hand.writes_begun, None
        try:
            handle = await send(message)
            latest = number == hand.writes_begun
            if handle and (latest or hand.handle is None):
                hand.handle = handle
            # Overlapping edits can land in either order, so then what is shown is unknown.
            if alone and latest:
                hand.drawn = drawn
        finally:
            hand.writes_open -= 1
            if self._needed(table, seat):
                self._background.spawn(self._update(table, seat))

    def _needed(self, table: Table, seat: int) -> Update | None:
        hand = table.hands.get(seat)
        if not hand or not hand.handle or hand.writes_open or hand.handle.expires_at <= clock.now():
            return None
        if table.posts.table not in (None, hand.below):
            view = table.game.view(seat)
            shards = self._shards
            # A hand that is in use stays where it is, so as not to move under a finger. In a
            # deploy, only the other process may know that it is.
            if (
                view.phase is Phase.DISCARD
                and not view.discarded
                and hand.picks_for != view.decision
                and shards.has(table.record.guild_id)
                and not shards.contested
            ):
                return self._move_down
            hand.below = table.posts.table
        return self._edit if hand.drawn != _source(table, seat) else None

    async def _update(self, table: Table, seat: int) -> None:
        if (update := self._needed(table, seat)) and (handle := table.hands[seat].handle):
            try:
                await update(table, seat, handle)
            except DISCORD_FAILURES as error:
                log.debug("Could not update a hand in game %s: %s", table.id, describe(error))

    async def _edit(self, table: Table, seat: int, handle: Handle) -> None:
        hand = table.hands[seat]

        async def edit(message: Message) -> None:
            try:
                await sending.edit_private(handle.webhook, handle.message, message)
            except Exception:
                # Dismissed, expired or failing: the hand now waits for Refresh or My hand.
                if hand.handle is handle:
                    hand.handle = None
                raise

        await self._write(table, seat, edit)

    async def _move_down(self, table: Table, seat: int, old: Handle) -> None:
        hand = table.hands[seat]
        hand.below = table.posts.table

        async def send(message: Message) -> Handle:
            return old._replace(message=await sending.send_private(old.webhook, message))

        await self._write(table, seat, send)
        # If the player tapped the old hand meanwhile, that is the one in use.
        moved = hand.handle and hand.handle is not old and hand.handle.webhook is old.webhook
        if moved and not hand.writes_open:
            await old.webhook.delete_message(old.message)


def _source(table: Table, seat: int) -> object:
    """A value that changes whenever the seat's hand does."""
    view, picks = table.game.view(seat), table.hands[seat].picks
    if view.phase is Phase.DISCARD and seat in view.waiting_for:
        # Another's discard changes nothing here. In a deploy, drawing it again would also undo
        # the picks that the other process took.
        return view.deal.number, view.offers, table.pause, picks
    return table.game.version, table.pause, picks
