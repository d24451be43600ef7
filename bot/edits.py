"""The three edits that every move makes, through discord.py's HTTP layer but not its models.

Its usual methods parse each answer into a Message, with every component, that nobody reads.
"""

from __future__ import annotations

from typing import Any

import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context

from bot.ui.message import Message

UPDATE_MESSAGE = 7
COMPONENTS_V2 = 1 << 15


async def _body(message: Message, wrap: int | None = None) -> MultipartParameters:
    components, files = await message.components()
    payload: dict[str, Any] = {
        "components": components,
        "flags": COMPONENTS_V2,
        "attachments": [file.to_dict(index) for index, file in enumerate(files)],
        # An edit notifies nobody, but this keeps a pinged member's highlight.
        "allowed_mentions": {"parse": [], "users": message.ping},
    }
    if wrap is not None:
        payload = {"type": wrap, "data": payload}
    if not files:
        return MultipartParameters(payload, None, None)
    form: list[dict[str, Any]] = [
        {"name": "payload_json", "value": discord.utils._to_json(payload)}
    ]
    form += (
        {
            "name": f"files[{index}]",
            "value": file.fp,
            "filename": file.filename,
            "content_type": "application/octet-stream",
        }
        for index, file in enumerate(files)
    )
    return MultipartParameters(None, form, files)


async def tapped(interaction: discord.Interaction[Any], message: Message) -> object:
    """Answer a tap by changing the message that it came from."""
    with await _body(message, UPDATE_MESSAGE) as body:
        await async_context.get().create_interaction_response(
            interaction.id, interaction.token, session=interaction._session, params=body
        )
    return interaction


async def private(webhook: discord.Webhook, message_id: Any, message: Message) -> None:
    assert webhook.token is not None
    with await _body(message) as body:
        await async_context.get().edit_webhook_message(
            webhook.id,
            webhook.token,
            message_id,
            session=webhook.session,
            payload=body.payload,
            multipart=body.multipart,
            files=body.files,
        )


async def public(
    client: discord.Client, channel_id: int, message_id: int, message: Message
) -> None:
    with await _body(message) as body:
        await client.http.edit_message(channel_id, message_id, params=body)
