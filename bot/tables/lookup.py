"""Which game does a member mean?"""

from __future__ import annotations

from bot.chat import permissions
from bot.chat.reply import Reply
from bot.common.refusal import Refusal
from bot.games import queries
from bot.storage.enums import Status
from bot.tables import access, stalls
from bot.tables.table import Table


async def by_id(reply: Reply, game_id: str) -> Table:
    """Games are private to their server."""
    game_id = game_id.strip(" `").lower()
    if not (game_id.isascii() and game_id.isalnum()):
        raise Refusal("no-such-game")
    table = await reply.bot.tables.get(game_id)
    if table.record.guild_id != reply.guild_id:
        raise Refusal("no-such-game")
    held_up = table.delivery.failures or table.record.posts.barred
    if held_up and stalls.worth_a_try(table) and _may_post(reply, table):
        access.note(reply.bot, table, access.CLEAR)
    return table


def _may_post(reply: Reply, table: Table) -> bool:
    if getattr(reply.interaction.channel, "locked", False):
        return False
    return reply.channel_id == table.record.channel_id and not permissions.missing_for_table(
        reply.interaction.app_permissions, in_thread=reply.in_thread
    )


async def holder(reply: Reply) -> Table | None:
    """The challenge or game that holds this channel."""
    async with reply.bot.db.read() as db:
        game_id = await queries.in_channel(db, reply.guild_id, reply.channel_id)
    return await by_id(reply, game_id) if game_id else None


async def here(reply: Reply) -> Table | None:
    """The game being played in this channel."""
    table = await holder(reply)
    return table if table and table.record.status is Status.PLAYING else None


async def unfinished(reply: Reply) -> list[Table]:
    async with reply.bot.db.read() as db:
        ids = await queries.unfinished_of(db, reply.guild_id, reply.user_id)
    return [await by_id(reply, game_id) for game_id in ids]


async def in_server(reply: Reply, skip: int, most: int) -> tuple[list[Table], int]:
    """Some of the server's unfinished games, and how many more follow them."""
    async with reply.bot.db.read() as db:
        ids = (await queries.unfinished_in(db, reply.guild_id))[skip:]
    return [await by_id(reply, game_id) for game_id in ids[:most]], len(ids[most:])


async def mine(reply: Reply) -> Table:
    """The member's game in this channel, or else their only one in the server."""
    everything = await unfinished(reply)
    tables = [t for t in everything if t.record.status is Status.PLAYING]
    if everything and not tables:
        raise Refusal("only-a-challenge", link=everything[0].record.link)
    for table in tables:
        if len(tables) == 1 or table.record.channel_id == reply.channel_id:
            return table
    raise Refusal("which-game" if tables else "no-game-of-yours")


async def last_finished(reply: Reply) -> Table | None:
    async with reply.bot.db.read() as db:
        game_id = await queries.last_finished(db, reply.guild_id, reply.user_id)
    return await by_id(reply, game_id) if game_id else None
