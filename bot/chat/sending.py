"""The requests that every deal makes, through discord.py's HTTP layer but not its models.

Its usual methods build a view for each message, and parse each answer into a Message, with every
component, that nobody reads. Rate limits and retries are still its work.
"""

from __future__ import annotations

import secrets
import time
from typing import TYPE_CHECKING, Any, NamedTuple

import aiohttp
import discord
import orjson
from discord.http import HTTPClient, Route
from discord.webhook.async_ import async_context

from bot.chat.message import Attachment, Message

if TYPE_CHECKING:
    from bot.client import CribbageBot

UPDATE_MESSAGE = 7
EPHEMERAL = 1 << 6
COMPONENTS_V2 = 1 << 15
REQUEST_SECONDS = 15
SWEEP_SECONDS = 30

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_MESSAGES = "/channels/{channel_id}/messages"
_BOUNDARY = secrets.token_hex(16)

Json = dict[str, Any]


class Posted(NamedTuple):
    id: int
    # False if Discord's copy says something else, as one from an earlier attempt may.
    as_sent: bool


def tune(http: HTTPClient) -> None:
    """Two things for which discord.py has no setting."""
    # aiohttp would wait five minutes. Cancelling a request instead could leave discord.py's
    # global rate limit locked for good.
    if session := getattr(http, "_HTTPClient__session", None):
        session._timeout = aiohttp.ClientTimeout(total=REQUEST_SECONDS)

    # It would look through every channel's rate limits each time that it meets a new one.
    sweep, due = http._try_clear_expired_ratelimits, 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + SWEEP_SECONDS
            sweep()

    http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]


async def answer_tap(interaction: discord.Interaction[Any], message: Message) -> object:
    """Change the message that a tap came from."""
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    body, files = await _body(message)
    await _by_token(interaction._session, route, {"type": UPDATE_MESSAGE, "data": body}, files)
    return interaction


async def send_private(webhook: discord.Webhook, message: Message) -> int:
    route = Route("POST", _WEBHOOK, webhook_id=webhook.id, webhook_token=webhook.token)
    body, files = await _body(message, flags=COMPONENTS_V2 | EPHEMERAL)
    query = {"wait": 1, "with_components": 1}
    return int((await _by_token(webhook.session, route, body, files, query))["id"])


async def edit_private(webhook: discord.Webhook, message_id: Any, message: Message) -> None:
    names = {"webhook_id": webhook.id, "webhook_token": webhook.token, "message_id": message_id}
    route = Route("PATCH", _WEBHOOK + "/messages/{message_id}", **names)
    await _by_token(webhook.session, route, *await _body(message))


async def send_public(bot: CribbageBot, channel_id: int, nonce: str, message: Message) -> Posted:
    """Discord answers a repeated nonce with the first copy."""
    route = Route("POST", _MESSAGES, channel_id=channel_id)
    body, files = await _body(message, nonce=nonce, enforce_nonce=True)
    sent = await _as_bot(bot, route, body, files)
    return Posted(int(sent["id"]), _texts(sent) == _texts(body))


async def edit_public(bot: CribbageBot, channel_id: int, message_id: int, message: Message) -> None:
    route = Route(
        "PATCH", _MESSAGES + "/{message_id}", channel_id=channel_id, message_id=message_id
    )
    await _as_bot(bot, route, *await _body(message))


async def delete_public(bot: CribbageBot, channel_id: int, message_id: int) -> None:
    async with bot.pacer.sending():
        await bot.http.delete_message(channel_id, message_id)


async def _body(message: Message, **more: object) -> tuple[Json, list[Attachment]]:
    components, files = await message.components()
    return {
        "components": components,
        "flags": COMPONENTS_V2,
        "attachments": [
            {"id": place, "filename": file.name} | ({"description": file.alt} if file.alt else {})
            for place, file in enumerate(files)
        ],
        # An edit notifies nobody, but there this keeps a pinged member's highlight.
        "allowed_mentions": {"parse": [], "users": message.ping},
        **more,
    }, files


def _texts(parent: Json) -> list[str]:
    parts = parent.get("components") or ()
    return [text for p in parts for text in ([p["content"]] if "content" in p else _texts(p))]


async def _by_token(
    session: aiohttp.ClientSession,
    route: Route,
    body: Json,
    files: list[Attachment],
    query: Json | None = None,
) -> Any:
    request = async_context.get().request
    if not files:
        return await request(route, session, payload=body, params=query)
    form, opened = _form(body, files)
    return await request(route, session, multipart=form, files=opened, params=query)


async def _as_bot(bot: CribbageBot, route: Route, body: Json, files: list[Attachment]) -> Any:
    async with bot.pacer.sending():
        if not files:
            return await bot.http.request(route, json=body)
        if type(bot.http) is HTTPClient:
            return await bot.http.request(route, data=encoded_form(body, files))
        # The demo's simulator stands in for the HTTP layer, and reads a form only in pieces.
        form, opened = _form(body, files)
        return await bot.http.request(route, form=form, files=opened)


def _form(body: Json, files: list[Attachment]) -> tuple[list[Json], list[discord.File]]:
    opened = [file.open() for file in files]
    form: list[Json] = [{"name": "payload_json", "value": orjson.dumps(body).decode()}]
    for place, file in enumerate(opened):
        form.append({"name": f"files[{place}]", "value": file.fp, "filename": file.filename})
        form[-1]["content_type"] = "application/octet-stream"
    return form, opened


def encoded_form(body: Json, files: list[Attachment]) -> aiohttp.BytesPayload:
    """The same as `_form`, in one piece. aiohttp's writer costs as much as a whole request."""

    def part(names: str, kind: str, content: bytes) -> bytes:
        head = f"--{_BOUNDARY}\r\nContent-Disposition: form-data; {names}\r\nContent-Type: {kind}"
        return b"%b\r\n\r\n%b\r\n" % (head.encode(), content)

    parts = [part('name="payload_json"', "application/json", orjson.dumps(body))]
    for place, file in enumerate(files):
        names = f'name="files[{place}]"; filename="{file.name}"'
        parts.append(part(names, "application/octet-stream", file.content))
    parts.append(f"--{_BOUNDARY}--\r\n".encode())
    kind = f"multipart/form-data; boundary={_BOUNDARY}"
    return aiohttp.BytesPayload(b"".join(parts), content_type=kind)
