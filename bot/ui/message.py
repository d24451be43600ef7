"""A message as plain data, and its form in Discord's layout components."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

WOOD = 0xB07A3C
GREEN = 0x2E9E5B
GREY = 0x80848E
BUTTONS_PER_ROW = 5
ALT_TEXT_LIMIT = 1024

# One thread: more would only contend for the interpreter with the event loop.
_painter = ThreadPoolExecutor(1, "pictures")


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


class Row(NamedTuple):
    buttons: tuple[Button, ...]


class Aside(NamedTuple):
    """Text with a button beside it."""

    text: str
    button: Button


class Picture(NamedTuple):
    """It is drawn only if the message is sent, and then off the event loop."""

    draw: Callable[[], bytes]
    alt: str


class Attachment(NamedTuple):
    name: str
    content: bytes


class Divider:
    pass


DIVIDER = Divider()
Block = str | Row | Aside | Picture | Attachment | Divider


def row(*buttons: Button | None) -> Row | None:
    present = tuple(button for button in buttons if button)
    return Row(present) if present else None


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines())


class Message:
    """Empty blocks are left out. Nobody is pinged but the users in `ping`."""

    __slots__ = ("accent", "blocks", "ping")

    def __init__(
        self, *blocks: Block | None, accent: int | None = WOOD, ping: Iterable[int | None] = ()
    ) -> None:
        self.blocks = [block for block in blocks if block]
        self.accent = accent
        self.ping = [user_id for user_id in ping if user_id]

    async def for_send(self) -> dict[str, Any]:
        """Keyword arguments for any of discord.py's ways to send."""
        return await self._arguments("files")

    async def for_edit(self) -> dict[str, Any]:
        return await self._arguments("attachments")

    async def components(self) -> tuple[list[dict[str, Any]], list[discord.File]]:
        files: list[discord.File] = []
        parts = [await _component(block, files) for block in self.blocks]
        if self.accent is not None:
            parts = [{"type": 17, "accent_color": self.accent, "components": parts}]
        return parts, files

    async def _arguments(self, files_as: str) -> dict[str, Any]:
        parts, files = await self.components()
        users = [discord.Object(user_id) for user_id in self.ping]
        return {
            "view": _Layout(parts),
            files_as: files,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users or False
            ),
        }


def notice(text: str, *buttons: Button | None) -> Message:
    return Message(text, row(*buttons), accent=None)


async def _component(block: Block, files: list[discord.File]) -> dict[str, Any]:
    match block:
        case str():
            return {"type": 10, "content": block}
        case Row():
            return {"type": 1, "components": [_button(button) for button in block.buttons]}
        case Aside():
            text = {"type": 10, "content": block.text}
            return {"type": 9, "components": [text], "accessory": _button(block.button)}
        case Picture():
            name, alt = f"cribbage-{len(files) + 1}.png", block.alt[:ALT_TEXT_LIMIT]
            png = await asyncio.get_running_loop().run_in_executor(_painter, block.draw)
            files.append(discord.File(BytesIO(png), name, description=alt))
            media = {"url": f"attachment://{name}"}
            return {"type": 12, "items": [{"media": media, "description": alt}]}
        case Attachment():
            files.append(discord.File(BytesIO(block.content), block.name))
            return {"type": 13, "file": {"url": f"attachment://{block.name}"}}
        case Divider():
            return {"type": 14, "divider": True, "spacing": 1}


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": 2,
        "style": button.style.value,
        "label": button.label,
        "custom_id": button.id,
        "disabled": not button.enabled,
    }


class _Layout(discord.ui.LayoutView):
    """Carries finished components through discord.py without entering its view store.

    Taps are routed by their ids (see bot.ui.ids), so no sent view has to be remembered, and
    none can time out or unregister another's buttons.
    """

    def __init__(self, components: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._components = components

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True
