"""News from the gateway about connections, servers and channels."""

import discord

from bot.client import CribbageBot
from bot.storage import finding
from bot.tables import endings


async def setup(bot: CribbageBot) -> None:
    @bot.listen("on_shard_connect")
    @bot.listen("on_shard_resumed")
    async def connected(shard_id: int) -> None:
        bot.uptime.connected(bot.shard_count or 1, shard_id)

    @bot.listen()
    async def on_shard_ready(shard_id: int) -> None:
        await connected(shard_id)
        await bot.servers.reconcile(shard_id)

    @bot.listen()
    async def on_shard_disconnect(shard_id: int) -> None:
        if not bot.closing:
            bot.uptime.disconnected(shard_id)

    @bot.listen()
    async def on_guild_remove(guild: discord.Guild) -> None:
        await bot.servers.removed(guild.id)

    @bot.listen()
    async def on_guild_join(guild: discord.Guild) -> None:
        await bot.servers.returned(guild.id)

    async def deleted(guild_id: int, channel_id: int) -> None:
        async with bot.db.read() as db:
            game_id = await finding.in_channel(db, guild_id, channel_id)
        if game_id:
            await endings.abandon(bot.tables, await bot.tables.get(game_id))

    @bot.listen()
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        threads = [t.id for t in channel.guild.threads if t.parent_id == channel.id]
        for channel_id in (channel.id, *threads):
            await deleted(channel.guild.id, channel_id)

    @bot.listen()
    async def on_raw_thread_delete(event: discord.RawThreadDeleteEvent) -> None:
        await deleted(event.guild_id, event.thread_id)

    def retry_paused(guild_id: int, channel_id: int | None = None) -> None:
        for table in bot.tables.loaded.values():
            if table.record.guild_id == guild_id and channel_id in (None, table.record.channel_id):
                bot.keeper.retry(table)

    # Without the members intent, the only member updates are the bot's own.
    @bot.listen("on_guild_channel_update")
    @bot.listen("on_guild_role_update")
    @bot.listen("on_member_update")
    async def permissions_changed(_: object, after: discord.Role) -> None:
        retry_paused(after.guild.id)

    @bot.listen()
    async def on_raw_thread_update(event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            retry_paused(event.guild_id, event.thread_id)
