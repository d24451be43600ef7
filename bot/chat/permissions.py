"""What the bot needs from a server."""

from __future__ import annotations

import discord

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)


def missing_for_table(held: discord.Permissions, *, in_thread: bool) -> list[str]:
    send = "send_messages_in_threads" if in_thread else "send_messages"
    return [name for name in ("view_channel", send, "attach_files") if not getattr(held, name)]


def may_open_thread(held: discord.Permissions) -> bool:
    return held.create_public_threads and held.send_messages_in_threads
