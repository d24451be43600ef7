"""The requests that every deal makes, through discord.py's HTTP layer but not its models.

Its usual methods build a view for each message, and parse each answer into a Message, with every
component, that nobody reads. Rate limits and retries are still its work.
"""

from __future__ import annotations

from typing import Any

import discord
import orjson

from bot.chat.internals import Form, Json, request_by_token
from bot.chat.message import Attachment, Message, PlainMessage, lines

UPDATE_MESSAGE = 7
EPHEMERAL = 1 << 6
COMPONENTS_V2 = 1 << 15

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


async def answer_tap(interaction: discord.Interaction[Any], message: Message) -> object:
    """Change the message that a tap came from."""
    body, files = await body_of(message)
    answer = encoded({"type": UPDATE_MESSAGE, "data": body}, files)
    await request_by_token(
        interaction.followup, "POST", _CALLBACK, answer, webhook_id=interaction.id
    )
    return interaction


async def follow_up(webhook: discord.Webhook, message: Message, *, private: bool) -> int:
    body, files = await body_of(message)
    body["flags"] = body.get("flags", 0) | (EPHEMERAL if private else 0)
    query = {"wait": 1, "with_components": 1}
    sent = await request_by_token(webhook, "POST", _WEBHOOK, encoded(body, files), query)
    return int(sent["id"])


async def edit_answer(
    webhook: discord.Webhook, message_id: Any, message: Message, **more: object
) -> int:
    path, body = _WEBHOOK + "/messages/{message_id}", encoded(*await body_of(message, **more))
    return int((await request_by_token(webhook, "PATCH", path, body, message_id=message_id))["id"])


async def body_of(message: Message, **more: object) -> tuple[Json, list[Attachment]]:
    components, files = await message.components()
    plain = isinstance(message, PlainMessage)
    return {
        "components": components,
        **({"content": lines(*message.texts())} if plain else {"flags": COMPONENTS_V2}),
        "attachments": [
            {"id": place, "filename": file.name} | ({"description": file.alt} if file.alt else {})
            for place, file in enumerate(files)
        ],
        # An edit notifies nobody; listing the users keeps their highlight.
        "allowed_mentions": {"parse": [], "users": message.ping},
        **more,
    }, files


def encoded(body: Json, files: list[Attachment]) -> Json | Form:
    """A body with files travels as a form."""
    if not files:
        return body
    opened = [file.open() for file in files]
    form: list[Json] = [{"name": "payload_json", "value": orjson.dumps(body).decode()}]
    for place, file in enumerate(opened):
        form.append(
            {"name": f"files[{place}]", "value": files[place].content, "filename": file.filename}
        )
        form[-1]["content_type"] = "application/octet-stream"
    return form, opened
