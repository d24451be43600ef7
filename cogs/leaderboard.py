"""The server's standings."""

from bot.commands import Cog
from bot.reply import Reply
from bot.storage import results
from bot.ui.ids import Verb
from bot.ui.leaderboard import leaderboard as draw
from bot.ui.message import Message

cog = Cog()
setup = cog.setup


@cog.command("leaderboard")
async def leaderboard(reply: Reply) -> None:
    message = await _page(reply, 1)
    if await reply.public(message) is None:
        await reply.private(message)


@cog.button(Verb.LEADERBOARD)
async def turn_page(reply: Reply, caller: str, page: str) -> None:
    """Anyone but the caller gets a copy of their own, with their own row."""
    send = reply.replace if caller == str(reply.user_id) else reply.private
    await send(await _page(reply, int(page)))


async def _page(reply: Reply, page: int) -> Message:
    async with reply.bot.db.read() as db:
        standings = await results.standings(db, reply.guild_id)
    return draw(reply.words, standings, page, reply.user_id)
