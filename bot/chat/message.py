"""A message as plain data, and its form in Discord's layout components."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from bot.chat.internals import FinishedLayout

WOOD = 0xB07A3C
GREEN = 0x2E9E5B
GREY = 0x80848E
BUTTONS_PER_ROW = 5
ALT_TEXT_LIMIT = 1024

# One thread: more would only contend for the interpreter with the event loop.
_drawing_thread = ThreadPoolExecutor(1, "pictures")


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


class Row(NamedTuple):
    buttons: tuple[Button, ...]


class Select(NamedTuple):
    """A menu of (value, label) choices or, with none, of the server's members.

    Its handler gets the chosen value, or the member's id, after the id's own arguments.
    """

    id: str
    prompt: str
    choices: tuple[tuple[str, str], ...] = ()
    chosen: str | None = None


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
    alt: str | None = None

    def open(self) -> discord.File:
        return discord.File(BytesIO(self.content), self.name, description=self.alt)


class Divider:
    pass


DIVIDER = Divider()
Block = str | Row | Select | Aside | Picture | Attachment | Divider


def row(*buttons: Button | None) -> Row | None:
    present = tuple(filter(None, buttons))
    return Row(present) if present else None


def lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def small(text: str) -> str:
    return "-# " + "\n-# ".join(text.splitlines()) if text else ""


class Message:
    """Empty blocks are left out. Nobody is pinged but the users in `ping`."""

    __slots__ = ("accent", "blocks", "ping")

    def __init__(
        self, *blocks: Block | None, accent: int | None = WOOD, ping: Iterable[int | None] = ()
    ) -> None:
        self.blocks = list(filter(None, blocks))
        self.accent = accent
        self.ping = list(filter(None, ping))

    def texts(self) -> list[str]:
        return [
            b if isinstance(b, str) else b.text for b in self.blocks if isinstance(b, str | Aside)
        ]

    def with_texts(self, texts: Iterable[str]) -> Message:
        """A copy, in which these take the places of `texts()`."""
        changed, new = copy(self), iter(texts)

        def replaced(block: Block) -> Block:
            if isinstance(block, Aside):
                return block._replace(text=next(new))
            return next(new) if isinstance(block, str) else block

        changed.blocks = list(map(replaced, self.blocks))
        return changed

    async def components(self) -> tuple[list[dict[str, Any]], list[Attachment]]:
        files: list[Attachment] = []
        parts = [
            await _gallery(block, files) if isinstance(block, Picture) else _component(block, files)
            for block in self.blocks
        ]
        if self.accent is not None:
            parts = [{"type": 17, "accent_color": self.accent, "components": parts}]
        return parts, files

    async def for_send(self) -> dict[str, Any]:
        """Keyword arguments for any of discord.py's ways to send."""
        parts, files = await self.components()
        users = [discord.Object(user_id) for user_id in self.ping]
        return {
            "view": FinishedLayout(parts),
            "files": [file.open() for file in files],
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users or False
            ),
        }


class PlainMessage(Message):
    """Text and rows of buttons, sent as `content`: a layout would reach a lock screen empty."""

    __slots__ = ()

    def __init__(
        self, *blocks: str | Row | Picture | None, ping: Iterable[int | None] = ()
    ) -> None:
        super().__init__(*blocks, accent=None, ping=ping)

    async def components(self) -> tuple[list[dict[str, Any]], list[Attachment]]:
        """Only its rows. A picture is shown as an attachment, below the text."""
        parts, files = await super().components()
        return [part for part in parts if part["type"] == 1], files


def notice(text: str, *buttons: Button | None) -> Message:
    return Message(text, row(*buttons), accent=None)


async def _gallery(picture: Picture, files: list[Attachment]) -> dict[str, Any]:
    name, alt = f"cribbage-{len(files) + 1}.png", picture.alt[:ALT_TEXT_LIMIT]
    png = await asyncio.get_running_loop().run_in_executor(_drawing_thread, picture.draw)
    files.append(Attachment(name, png, alt))
    return {"type": 12, "items": [{"media": {"url": f"attachment://{name}"}, "description": alt}]}


def _component(
    block: str | Row | Select | Aside | Attachment | Divider, files: list[Attachment]
) -> dict[str, Any]:
    match block:
        case str():
            return {"type": 10, "content": block}
        case Row():
            return {"type": 1, "components": [_button(button) for button in block.buttons]}
        case Select():
            return {"type": 1, "components": [_select(block)]}
        case Aside():
            text = {"type": 10, "content": block.text}
            return {"type": 9, "components": [text], "accessory": _button(block.button)}
        case Attachment():
            files.append(block)
            return {"type": 13, "file": {"url": f"attachment://{block.name}"}}
        case Divider():
            return {"type": 14, "divider": True, "spacing": 1}


def _select(select: Select) -> dict[str, Any]:
    options = [
        {"value": value, "label": label, "default": value == select.chosen}
        for value, label in select.choices
    ]
    kind = {"type": 3, "options": options} if options else {"type": 5}
    return {"custom_id": select.id, "placeholder": select.prompt, **kind}


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": 2,
        "style": button.style.value,
        "label": button.label,
        "custom_id": button.id,
        "disabled": not button.enabled,
    }
