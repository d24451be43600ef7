"""The server's standings."""

from bot.commands import Cog
from bot.reply import Reply
from bot.storage import results
from bot.ui.ids import Verb
from bot.ui.leaderboard import leaderboard as draw
from bot.ui.message import Message
from bot.words import Words

cog = Cog()
setup = cog.setup


@cog.command("leaderboard")
async def leaderboard(reply: Reply) -> None:
    if await reply.public(await _page(reply, reply.public_words, 1)) is None:
        await reply.private(await _page(reply, reply.words, 1))


@cog.button(Verb.LEADERBOARD)
async def turn_page(reply: Reply, caller: str, page: str) -> None:
    """Anyone but the caller gets a copy of their own, with their own row."""
    if caller == str(reply.user_id):
        words = reply.words if reply.on_private_message else reply.public_words
        await reply.replace(await _page(reply, words, int(page)))
    else:
        await reply.private(await _page(reply, reply.words, int(page)))


async def _page(reply: Reply, words: Words, page: int) -> Message:
    async with reply.bot.db.read() as db:
        standings = await results.standings(db, reply.guild_id)
    return draw(words, standings, page, reply.user_id)
