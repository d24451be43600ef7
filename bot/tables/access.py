"""Noticing from the gateway that a table can't be used, before any request has failed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import discord

from bot.chat import permissions
from bot.games import queries
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.client import CribbageBot

CLEAR = ""


def obstacle(guild: discord.Guild | None, channel_id: int) -> str | None:
    """The wording key for what is in the way, or CLEAR; None if the cache doesn't say."""
    if guild is not None and guild.unavailable:
        return "paused-outage"
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if guild is None or channel is None or guild.me is None:
        return None
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread):
        if channel.locked:
            return "paused-thread"
        if channel.parent is None:
            return None
    missing = permissions.missing_for_table(channel.permissions_for(guild.me), in_thread=in_thread)
    return "paused-permissions" if missing else CLEAR


def note(bot: CribbageBot, table: Table, found: str | None) -> None:
    if found is not None:
        table.record.posts.barred = found
        if found == CLEAR:
            bot.keeper.retry(table)
        bot.keeper.wake(table.id)


async def review(
    bot: CribbageBot, guild: discord.Guild, only: int | None = None, known: str | None = None
) -> None:
    """Stop or restart the clocks of a server's games, or of one channel's."""
    # Finished games and challenges have no clocks, but may have messages held up.
    for table in bot.tables.loaded.values():
        record = table.record
        here = record.guild_id == guild.id and only in (None, record.channel_id)
        if here and table.delivery.failures and not (known or obstacle(guild, record.channel_id)):
            bot.keeper.retry(table)
    async with bot.db.read() as db:
        running = await queries.running_in(db, guild.id)
    for game_id, channel_id in running:
        if only in (None, channel_id):
            found = obstacle(guild, channel_id) if known is None else known
            if found or game_id in bot.tables.loaded:
                note(bot, await bot.tables.get(game_id), found)
