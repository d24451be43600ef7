"""Checking a game's shuffles."""

import asyncio

from bot.commands import Cog
from bot.refusal import Refusal
from bot.reply import Reply
from bot.storage.record import Status
from bot.tables import lookup
from bot.tables.transcripts import transcript_of
from bot.ui import proof
from bot.ui.ids import Verb
from bot.verify import check

cog = Cog()
setup = cog.setup


@cog.command("cribbage verify")
@cog.button(Verb.VERIFY)
async def verify(reply: Reply, game: str | None = None) -> None:
    if game:
        table = await lookup.by_id(reply, game)
    elif found := await lookup.here(reply) or await lookup.last_finished(reply):
        table = found
    else:
        raise Refusal("no-finished-game")
    if table.record.status is Status.DROPPED:
        raise Refusal("not-started")
    if table.record.status is not Status.OVER:
        await reply.private(proof.sealed(reply.words, table.record))
        return
    transcript = await transcript_of(reply.bot.db, table)
    report = await asyncio.to_thread(check, transcript)
    await reply.private(proof.revealed(reply.words, transcript, report))
