"""Playing the computer."""

from typing import Literal

from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.chat.text import label
from bot.coach.messages.advice import named
from bot.common import thinking
from bot.common.refusal import Refusal
from bot.tables import challenges, lookup
from engine import Discard, Play, Rules

cog = Cog()
setup = cog.setup


@cog.command("cribbage solo")
async def solo(reply: Reply, level: Literal["easy", "normal", "expert"] = "normal") -> None:
    await challenges.offer(reply, challenges.draft_solo(reply, Rules(), level))


@cog.button(Verb.HINT)
async def hint(reply: Reply, game_id: str) -> None:
    table = await lookup.by_id(reply, game_id)
    view = table.view(table.seat_of(reply.user_id))
    if not table.record.solo:
        raise Refusal("hint-solo-only")
    note = None
    if view.seat in view.waiting_for and not view.counting:
        await reply.bot.tables.mark_hinted(table)
        move = await thinking.best_move(view, "expert")
        if isinstance(move, Discard):
            note = reply.words("hint-discard", cards=named(move.cards))
        elif isinstance(move, Play):
            note = reply.words("hint-play", card=label(move.card))
    moved_on = table.view(view.seat).decision != view.decision
    await reply.bot.hands.redraw(reply, table, None if moved_on else note)
