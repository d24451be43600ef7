"""`cribbage-bot demo`: the real bot in a simulated server, on a page in your browser."""

import asyncio
import getpass
import os
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import discord
import simcord

from bot.client import create_bot
from bot.common.process import CannotRun
from bot.common.settings import SQLITE, Settings
from bot.demo.pages import keep_current, quick_answers

PLAYERS = ("Alice", "Bob")
TOPIC = "Type /cribbage challenge. Change seats with “Viewing as”."
INSTRUCTIONS = """\
The demo is running. Nothing goes to Discord, and nothing is kept.

    {url}

You play both seats:
  1. As Alice, type /cribbage challenge, pick Bob as the opponent and tap the send arrow.
  2. Set "Viewing as" to Bob and tap Accept.
  3. Tap "My hand" in each seat, and change seats when the turn passes.
     Or open the link in two windows, one for each player.
"""
# A slow machine may take longer than SimCord's five seconds to migrate and draw.
SETTLE_SECONDS = 30


async def serve(port: int, *, open_browser: bool) -> None:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="cribbage-demo-")))
        bot = create_bot(Settings(database_url=f"{SQLITE}{folder / 'demo.db'}"))
        stack.enter_context(quick_answers())
        # SimCord never closes the bot, and an open database would hang the exit.
        stack.push_async_callback(bot.close)
        env = await stack.enter_async_context(
            simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=SETTLE_SECONDS)
        )
        env.backend.bot_user.name = "Cribbage"
        guild = env.create_guild("Cribbage demo")
        channel = guild.create_text_channel("cribbage", topic=TOPIC)
        # So that the admins' and organisers' commands can be tried too.
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(env.create_user(name), roles=[admins]) for name in PLAYERS]
        await env.settle()
        try:
            preview = await stack.enter_async_context(
                env.preview(channel, viewers=players, layout="channel", port=port)
            )
        except (OSError, simcord.SetupError) as error:
            raise CannotRun(f"Can't start the demo's page: {error}") from None

        refresher = asyncio.create_task(keep_current(preview))
        stack.callback(refresher.cancel)
        print(INSTRUCTIONS.format(url=preview.url))
        if forward := port_forward(preview.url, os.environ):
            print(f"Over SSH, first run this on your own computer:\n\n    {forward}\n")
        elif open_browser and _has_screen():
            # A thread of its own: some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        print("Ctrl-C stops the demo.")
        await preview.wait_closed()


def port_forward(url: str, environ: Mapping[str, str]) -> str | None:
    """The command that brings the page to the user's computer, if they came in by SSH."""
    match environ.get("SSH_CONNECTION", "").split():
        case [_, _, host, ssh_port]:
            # The same port at both ends, because the page checks the Host header.
            port = urlsplit(url).port
            option = "" if ssh_port == "22" else f" -p {ssh_port}"
            return f"ssh -N -L {port}:127.0.0.1:{port}{option} {getpass.getuser()}@{host}"
    return None


def _has_screen() -> bool:
    # Without one, webbrowser would start a text browser on top of the instructions.
    return sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
