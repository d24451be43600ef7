"""Checking a game's shuffles."""

import asyncio

from bot.chat.commands import Cog
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.common.refusal import Refusal
from bot.games.transcripts import transcript_of
from bot.games.verify import check
from bot.storage.enums import Status
from bot.tables import lookup
from bot.tables.messages import verification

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
        await reply.private(verification.sealed(reply.words, table.record))
        return
    transcript = await transcript_of(reply.bot.db, table)
    report = await asyncio.to_thread(check, transcript)
    await reply.private(verification.revealed(reply.words, transcript, report))
