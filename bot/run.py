"""`cribbage-bot run`: the bot, connected to Discord."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.client import create_bot
from bot.permissions import invite_url
from bot.process import CannotRun
from bot.settings import Settings
from bot.storage.database import DatabaseRefused

GATEWAY_TIMEOUT = 20
AUTHENTICATION_FAILED = 4004
TOKEN_REFUSED = (
    "Discord refused DISCORD_TOKEN. Get a new one at https://discord.com/developers/applications "
    "(your application, Bot, Reset Token)."
)


async def serve(settings: Settings, token: str) -> None:
    if settings.api_url:
        Route.BASE = settings.api_url
    new = "" if _holds_data(settings) else " (new)"
    async with create_bot(settings) as bot:
        with _explained(settings):
            await bot.login(token)
            print(f"Database: {settings.database_path}{new}")
            await _find_gateway(bot, settings)
            assert bot.application_id is not None
            print(f"Invite the bot to a server: {invite_url(bot.application_id)}")
            ready = asyncio.create_task(_say_when_ready(bot))
            try:
                await bot.connect()
            finally:
                ready.cancel()


def _holds_data(settings: Settings) -> bool:
    try:
        return settings.database_path.stat().st_size > 0
    except OSError:
        return False


async def _find_gateway(bot: discord.AutoShardedClient, settings: Settings) -> None:
    # discord.py uses DEFAULT_GATEWAY only when it knows the shard count, so ask for that here.
    shards, url, _ = await bot.http.get_bot_gateway()
    bot.shard_count = bot.shard_count or shards
    DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.gateway_url or url)
    # discord.py would retry an unreachable gateway for ever, with a traceback each time.
    try:
        async with asyncio.timeout(GATEWAY_TIMEOUT):
            socket = await bot.http.ws_connect(str(DiscordWebSocket.DEFAULT_GATEWAY))
            await socket.close()
    except (aiohttp.ClientError, OSError) as error:
        check = "DISCORD_GATEWAY_URL" if settings.gateway_url else "the network connection"
        raise CannotRun(
            f"Can't reach Discord's gateway ({type(error).__name__}). Check {check}."
        ) from None


async def _say_when_ready(bot: discord.Client) -> None:
    await bot.wait_until_ready()
    print(f"Connected as {bot.user}. Start a game with /cribbage challenge. Ctrl-C stops the bot.")


@contextmanager
def _explained(settings: Settings) -> Iterator[None]:
    """Put failures that aren't bugs into one line, without the errors' text: it quotes URLs."""
    check = "DISCORD_API_URL" if settings.api_url else "the network connection"
    try:
        yield
    except DatabaseRefused as error:
        raise CannotRun(str(error)) from None
    except discord.LoginFailure:
        raise CannotRun(TOKEN_REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise CannotRun(TOKEN_REFUSED) from None
        raise CannotRun(f"Discord closed the connection with code {error.code}.") from None
    except discord.HTTPException as error:
        raise CannotRun(
            f"Discord answered HTTP {error.status} at start-up. Check {check}, or try again later."
        ) from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError, discord.GatewayNotFound) as error:
        raise CannotRun(f"Can't reach Discord ({type(error).__name__}). Check {check}.") from None
