"""Whether a game can be played where a command was given, and by whom."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.chat import permissions
from bot.chat.reply import Reply
from bot.common.refusal import Refusal


def check_allowed(reply: Reply, channels: Collection[int]) -> None:
    """`channels` are those to which the server keeps its games, if any. Their threads count."""
    here = {reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)}
    if channels and not here & set(channels):
        raise Refusal("challenge-elsewhere", channels=" ".join(f"<#{c}>" for c in channels))


def check_permissions(reply: Reply) -> None:
    if missing := _missing(reply):
        names = ", ".join(reply.words(f"permission-{name}") for name in missing)
        raise Refusal("missing-permissions", names=names)


def may_post(reply: Reply) -> bool:
    return not getattr(reply.interaction.channel, "locked", False) and not _missing(reply)


def thread_parent(reply: Reply) -> discord.TextChannel | None:
    """The channel in which the bot could open a thread from here."""
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    allowed = permissions.may_open_thread(reply.interaction.app_permissions)
    return parent if allowed and isinstance(parent, discord.TextChannel) else None


def check_opponent(reply: Reply, opponent: discord.User | discord.Member) -> None:
    if opponent.id == reply.user_id:
        raise Refusal("challenge-self")
    if opponent.bot:
        raise Refusal("challenge-bot")
    if not isinstance(opponent, discord.Member):
        raise Refusal("challenge-stranger")
    held, channel = opponent.resolved_permissions, reply.interaction.channel
    if held is None and channel is not None:
        with suppress(discord.ClientException):
            held = channel.permissions_for(opponent)
    if held is not None and not held.view_channel:
        raise Refusal("challenge-unseen", name=opponent.mention)


def _missing(reply: Reply) -> list[str]:
    held = reply.interaction.app_permissions
    return permissions.missing_for_table(held, in_thread=reply.in_thread)
