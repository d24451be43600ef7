"""News from the gateway about connections, servers and channels."""

import discord

from bot.client import CribbageBot
from bot.games import endings, queries
from bot.tables import access


async def setup(bot: CribbageBot) -> None:
    @bot.listen("on_shard_connect")
    @bot.listen("on_shard_resumed")
    async def connected(shard_id: int) -> None:
        await bot.shards_owned.connected(shard_id)

    @bot.listen()
    async def on_shard_ready(shard_id: int) -> None:
        await connected(shard_id)
        await bot.servers.reconcile(shard_id)

    bot.add_listener(bot.rebuilds.resume, "on_shard_owned")

    @bot.listen()
    async def on_shard_disconnect(shard_id: int) -> None:
        if not bot.closing:
            bot.shards_owned.disconnected(shard_id)

    @bot.listen()
    async def on_guild_remove(guild: discord.Guild) -> None:
        await bot.servers.removed(guild.id)

    @bot.listen()
    async def on_guild_join(guild: discord.Guild) -> None:
        await bot.servers.returned(guild.id)

    async def deleted(guild_id: int, channel_id: int) -> None:
        async with bot.db.read() as db:
            game_id = await queries.in_channel(db, guild_id, channel_id)
        if game_id:
            await endings.abandon(bot.tables, await bot.tables.get(game_id))

    @bot.listen()
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        threads = [t.id for t in channel.guild.threads if t.parent_id == channel.id]
        for channel_id in (channel.id, *threads):
            await deleted(channel.guild.id, channel_id)
        if channel.id in (await bot.servers.get(channel.guild.id)).channels:
            await bot.servers.change(channel.guild.id, lambda s: s.channels.remove(channel.id))

    @bot.listen()
    async def on_raw_thread_delete(event: discord.RawThreadDeleteEvent) -> None:
        await deleted(event.guild_id, event.thread_id)

    # Without the members intent, the only member updates are the bot's own.
    @bot.listen("on_guild_channel_update")
    @bot.listen("on_guild_role_update")
    @bot.listen("on_member_update")
    async def permissions_changed(_: object, after: discord.Role) -> None:
        await access.review(bot, after.guild)

    @bot.listen()
    async def on_guild_unavailable(guild: discord.Guild) -> None:
        await access.review(bot, guild)

    @bot.listen()
    async def on_guild_available(guild: discord.Guild) -> None:
        # Every server is announced at start-up, when `back_online` looks after the games.
        if bot.is_ready():
            await access.review(bot, guild)

    @bot.listen()
    async def on_raw_thread_update(event: discord.RawThreadUpdateEvent) -> None:
        # A thread that is archived as it is locked has left the cache.
        locked = event.data["thread_metadata"].get("locked")
        if guild := bot.get_guild(event.guild_id):
            await access.review(bot, guild, event.thread_id, "paused-thread" if locked else None)
