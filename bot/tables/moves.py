"""From a tap on a private hand to a move."""

from __future__ import annotations

from collections.abc import Callable

from bot.chat.reply import Reply
from bot.tables.messages.hand import Picks
from bot.tables.table import Table
from engine import Discard, IllegalAction, Play
from engine.actions import Call, Claim, Code, Move
from engine.view import Phase, View


async def pick(reply: Reply, table: Table, decision: int, shown: Picks, position: int) -> None:
    view = table.view(table.seat_of(reply.user_id))
    if view.decision == decision and view.phase is Phase.DISCARD:
        reply.bot.hands.pick(reply, table, shown, position)
        await reply.bot.hands.redraw(reply, table)
    else:
        await reply.bot.hands.redraw(reply, table, reply.words("stale-tap"))


async def discard(reply: Reply, table: Table, decision: int, picks: Picks) -> None:
    await _move(reply, table, decision, lambda seat, v: Discard(seat, (v.kept[p] for p in picks)))


async def play(reply: Reply, table: Table, decision: int, position: int) -> None:
    await _move(reply, table, decision, lambda seat, view: Play(seat, view.kept[position]))


async def claim(reply: Reply, table: Table, decision: int, total: int) -> None:
    await _move(reply, table, decision, lambda seat, _: Claim(seat, total))


async def call(reply: Reply, table: Table, decision: int, total: int | None) -> None:
    await _move(reply, table, decision, lambda seat, _: Call(seat, total))


async def turn_pad(reply: Reply, table: Table, decision: int, page: int) -> None:
    """With muggins, the one pick is the page of numbers on show."""
    fresh = table.view(table.seat_of(reply.user_id)).decision == decision
    if fresh:
        reply.bot.hands.choose(reply, table, (page,))
    await reply.bot.hands.redraw(reply, table, None if fresh else reply.words("stale-tap"))


async def _move(
    reply: Reply, table: Table, decision: int, read: Callable[[int, View], Move]
) -> None:
    """A button is good for one decision of one seat, so both discards can come at once."""
    seat = table.seat_of(reply.user_id)

    def decide() -> Move | None:
        view = table.view(seat)
        try:
            return read(seat, view) if view.decision == decision else None
        except IndexError:
            raise IllegalAction(Code.CARD_NOT_HELD) from None

    try:
        note = None if await reply.bot.tables.act(table, decide) else reply.words("stale-tap")
    except IllegalAction as illegal:
        note = reply.words(f"illegal-{illegal.code}")
    await reply.bot.hands.redraw(reply, table, note)
