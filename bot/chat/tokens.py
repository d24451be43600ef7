"""Posting and editing with interactions' tokens, where the bot can't use the channel itself."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from bot.chat import failures, sending
from bot.chat.failures import DISCORD_FAILURES, NOT_EDITABLE, RequestFailed
from bot.chat.message import Message, PlainMessage
from bot.common import clock

# Discord allows five follow-ups. The other two are for the interaction's own answers.
FOLLOW_UPS_LENT = 3
TOKENS_KEPT = 4


class Original:
    """Names the message that an interaction answered or came from. A str would be URL-quoted."""

    def __str__(self) -> str:
        return "@original"


class Handle(NamedTuple):
    """The means to change a message until its interaction's token expires."""

    webhook: discord.Webhook
    message: Any  # an id, or Original
    expires_at: int
    # The message's id, if Discord has said.
    id: int | None


@dataclass(slots=True, repr=False)
class Token:
    """An answered interaction's. `original` is its public message, if it has one."""

    original: Handle
    follow_ups: int = FOLLOW_UPS_LENT


class NoToken(Exception):
    """Nothing can be posted until somebody taps."""


class Tokens:
    """One conversation's recent tokens. They are never stored."""

    def __init__(self) -> None:
        self._tokens: list[Token] = []
        self._handles: dict[int, Handle] = {}

    def add(self, token: Token) -> None:
        self._tokens = [*self._tokens[1 - TOKENS_KEPT :], token]
        self._handles = {key: self._handles[key] for key in self._handles if self.can_edit(key)}
        if token.original.id:
            self._handles[token.original.id] = token.original

    @property
    def usable(self) -> bool:
        return self._newest() is not None

    def can_edit(self, message_id: int | None) -> bool:
        handle = self._handles.get(message_id or 0)
        return handle is not None and handle.expires_at > clock.now()

    async def post(self, message: Message) -> int:
        """There are no nonces here, so a post whose answer is lost may appear twice."""
        while token := self._newest():
            token.follow_ups -= 1
            try:
                with failures.translated():
                    sent = await sending.follow_up(token.original.webhook, message, private=False)
            except RequestFailed as failure:
                if not failure.token_spent:
                    raise
                token.follow_ups = 0
            else:
                self._handles[sent] = token.original._replace(message=sent, id=sent)
                return sent
        raise NoToken

    async def edit(self, message_id: int, message: Message) -> bool:
        if not self.can_edit(message_id):
            return False
        handle = self._handles[message_id]
        # A notice can become a layout only if its text is cleared.
        clear = {} if isinstance(message, PlainMessage) else {"content": None}
        try:
            with failures.translated():
                await sending.edit_answer(handle.webhook, handle.message, message, **clear)
        except RequestFailed as failure:
            if not (failure.token_spent or failure.code in NOT_EDITABLE):
                raise
            return False
        return True

    async def delete(self, message_id: int) -> None:
        """If that is still possible."""
        if self.can_edit(message_id):
            handle = self._handles.pop(message_id)
            with suppress(*DISCORD_FAILURES):
                await handle.webhook.delete_message(handle.message)

    def _newest(self) -> Token | None:
        live = (t for t in reversed(self._tokens) if t.original.expires_at > clock.now())
        return next((token for token in live if token.follow_ups), None)
