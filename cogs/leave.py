"""Leaving a game early: resigning, or calling it off by agreement."""

from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.message import notice
from bot.chat.reply import Reply
from bot.common.refusal import Refusal
from bot.tables import lookup
from bot.tables.messages.resign import confirmation
from bot.tables.table import Table
from engine.actions import OfferCallOff, Resign

cog = Cog()
setup = cog.setup


@cog.command("cribbage resign")
async def resign(reply: Reply) -> None:
    await _ask(reply, await lookup.mine(reply))


@cog.button(Verb.RESIGN)
async def resign_button(reply: Reply, game_id: str) -> None:
    await _ask(reply, await lookup.by_id(reply, game_id))


async def _ask(reply: Reply, table: Table) -> None:
    seat = table.seat_of(reply.user_id)
    after, _ = table.started().apply(Resign(seat))
    await reply.private(
        confirmation(table.context(reply.words), table.view(seat), after.view(seat))
    )


@cog.button(Verb.CONFIRM_RESIGN)
async def confirm(reply: Reply, game_id: str) -> None:
    table = await lookup.by_id(reply, game_id)
    await reply.bot.tables.act(table, lambda: Resign(table.seat_of(reply.user_id)))
    await reply.replace(notice(reply.words("resigned")))


@cog.button(Verb.CALL_OFF)
async def call_off(reply: Reply, game_id: str, role: str) -> None:
    table = await lookup.by_id(reply, game_id)
    seat = table.seat_of(reply.user_id)

    def decide() -> OfferCallOff:
        view = table.view()
        if role == "agree" and not view.offers and not view.ended:
            raise Refusal("call-off-gone")
        return OfferCallOff(seat)

    await reply.bot.tables.act(table, decide)
    answer = notice(reply.words("called-off" if table.view().ended else "call-off-sent"))
    await (reply.replace if role == "offer" else reply.private)(answer)


@cog.button(Verb.CANCEL)
async def cancel(reply: Reply) -> None:
    await reply.replace(notice(reply.words("cancelled")))
