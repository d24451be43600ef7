"""Hands in members' DMs with the bot: sending each turn's, and keeping it right until the next."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.chat.failures import RequestFailed
from bot.chat.message import Message
from bot.chat.publisher import Outbox, Publisher
from bot.common import clock
from bot.common.words import words_in
from bot.community.members import Members
from bot.games import deadlines
from bot.games.clocks import AWAY_AFTER
from bot.games.service import Games
from bot.storage.enums import Notices, Place, Status
from bot.tables.messages import direct as ui
from bot.tables.posts import Direct
from bot.tables.progress import Progress
from bot.tables.table import Step, Table
from engine.view import Phase

log = logging.getLogger(__name__)


class DirectHands:
    def __init__(
        self, games: Games, publisher: Publisher, members: Members, progress: Progress
    ) -> None:
        self._progress = progress
        self._games, self._publisher, self._members = games, publisher, members

    async def learn_wishes(self, table: Table) -> None:
        """Call this before asking for a table's next step."""
        record = table.record
        if record.status is Status.PLAYING and record.place is not Place.OWN_DM:
            table.by_dm = {
                seat
                for seat, user_id in enumerate(record.users)
                if user_id and (await self._members.get(user_id)).notices is Notices.DM
            }

    def unfinished_step(self, table: Table) -> Step | None:
        """What is left of replacing a hand. It comes before sending another."""
        for direct in table.posts.direct:
            if direct.litter:
                return partial(self._tidy, direct=direct)
            if direct.sending:
                return partial(self._send_again, direct=direct)
        return None

    def next_step(self, table: Table) -> Step | None:
        for direct in table.posts.direct:
            if not table.record.unfinished or (
                direct.drawn != _source(table, direct.seat) and not _follows_taps(table, direct)
            ):
                return partial(self._keep_right, direct=direct)
        return None

    async def send(self, table: Table, seat: int, name: str, *, urgent: bool = False) -> bool:
        """A new one, in place of the last. False if Discord refuses it."""
        old, user_id = table.posts.direct_for(seat), table.record.users[seat]
        outbox, new = _outbox(table, old.channel if old else 0), None
        with _unless_refused(table):
            if user_id:
                outbox.channel_id = outbox.channel_id or await self._publisher.open_dm(
                    outbox, user_id
                )
                intent = old or Direct(seat, outbox.channel_id, 0)
                table.posts.set_direct(seat, intent._replace(sending=name))
                await self._progress.save(table)
                message, drawn = await self._draw(table, seat, user_id, urgent=urgent)
                sent = await self._publisher.post(outbox, f"dm {seat} {name}", message)
                litter = old.message if old and old.message != sent else None
                new = Direct(seat, outbox.channel_id, sent, drawn, litter, _can_claim(table, seat))
        kept = old._replace(sending="") if old and old.message else None
        table.posts.set_direct(seat, new or kept)
        table.unsaved = True
        if new:
            # Otherwise they could see a bad hand, and let the game go void.
            await self._games.mark_looked(table.game, seat)
        else:
            table.dm_refused.add(seat)
        return new is not None

    async def _send_again(self, table: Table, direct: Direct) -> None:
        await self.send(table, direct.seat, direct.sending)

    async def _keep_right(self, table: Table, direct: Direct) -> None:
        seat, record = direct.seat, table.record
        over, user_id = not record.unfinished, record.users[seat]
        if user_id is None or (over and direct.drawn == _source(table, seat)):
            if user_id is None:
                await self._delete(table, direct.channel, direct.message)
            # The DM's id would say who played.
            table.posts.set_direct(seat, None)
            table.unsaved = True
            return
        claim = _can_claim(table, seat)
        away = clock.now() - table.game.clocks.moved_at(seat) >= AWAY_AFTER
        news = (over and away) or (claim and not direct.claim and record.place is Place.FRIENDS)
        if (
            news
            and wants_dm(table, seat)
            and await self.send(table, seat, f"news {table.game.moves}")
        ):
            return
        message, drawn = await self._draw(table, seat, user_id)
        # `Hands` leaves a failed edit to the next tap, and after the result there may be none.
        if over or not _follows_taps(table, direct):
            with _unless_refused(table):
                await self._publisher.edit(_outbox(table, direct.channel), direct.message, message)
        _update(table, direct, direct._replace(drawn=drawn, claim=claim))

    async def _tidy(self, table: Table, direct: Direct) -> None:
        await self._delete(table, direct.channel, direct.litter or 0)
        _update(table, direct, direct._replace(litter=None))

    async def _delete(self, table: Table, channel_id: int, message_id: int) -> None:
        with _unless_refused(table):
            await self._publisher.delete(_outbox(table, channel_id), message_id)

    async def _draw(
        self, table: Table, seat: int, user_id: int, *, urgent: bool = False
    ) -> tuple[Message, str]:
        member = await self._members.get(user_id)
        hand, view = table.hands.get(seat), table.game.view(seat)
        words = words_in(member.language) if member.language else hand.words if hand else None
        picks = hand.picks_at(view.decision) if hand else ()
        if table.record.place is Place.OWN_DM:
            message = ui.solo(table.context(words), view, picks, tips=member.tips)
        else:
            message = ui.turn(table.context(words), view, table.link, picks, urgent=urgent)
        return message, _source(table, seat)


def wants_dm(table: Table, seat: int) -> bool:
    return seat in table.by_dm and seat not in table.dm_refused


def due_at_once(table: Table, seat: int) -> bool:
    """Whether a waiting player's hand goes out now, and not only once they count as away."""
    if not wants_dm(table, seat):
        return False
    game, hand = table.game, table.hands.get(seat)
    at_the_table = hand and not hand.by_dm and clock.now() - hand.tapped_at < AWAY_AFTER
    # Their own tap has brought the turn, and its answer shows it.
    own_doing = game.clocks.since[seat] == game.clocks.moved_at(seat) and game.has_looked(seat)
    # Against the computer, only somebody who is playing from the DM is waiting for it.
    unhurried = table.record.solo and not (hand and hand.by_dm) and not table.posts.direct
    return not (at_the_table or own_doing or unhurried)


def _source(table: Table, seat: int) -> str:
    """It changes whenever the hand does, but not for another's discard, which would undo picks."""
    view = table.game.view(seat)
    picking = view.phase is Phase.DISCARD and seat in view.waiting_for
    state = f"deal {view.deal.number} {sorted(view.offers)}" if picking else table.game.moves
    return f"{state} {_can_claim(table, seat)} {table.pause and table.pause.key}"


def _can_claim(table: Table, seat: int) -> bool:
    return bool(table.game.clocks.grace) and seat in deadlines.claimants(table.game)


def _follows_taps(table: Table, direct: Direct) -> bool:
    """Whether `Hands` can still change this message with a tap's token."""
    hand = table.hands.get(direct.seat)
    handle = hand and hand.handle
    return bool(handle and handle.id == direct.message and handle.expires_at > clock.now())


def _outbox(table: Table, channel_id: int) -> Outbox:
    """It takes over the table's turn in the queue."""
    turn, table.outbox.has_turn = table.outbox.has_turn and not table.outbox.tokens, False
    return Outbox(table.id, table.record.guild_id, channel_id, has_turn=turn, urgent=True)


def _update(table: Table, old: Direct, new: Direct) -> None:
    """Unless a tap has put another in its place meanwhile."""
    if table.posts.direct_for(old.seat) == old:
        table.posts.set_direct(old.seat, new)


@contextmanager
def _unless_refused(table: Table) -> Iterator[None]:
    """A member may close their DMs at any time, which must not hold up the game."""
    try:
        yield
    except RequestFailed as failure:
        if not failure.refused:
            raise
        log.info("A hand of game %s could not go by DM: %s", table.id, failure)
