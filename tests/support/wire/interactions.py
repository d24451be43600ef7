"""A command or a tap, and the rules for answering it."""

import asyncio
import secrets
import time
from contextlib import suppress

from tests.support.wire import payloads
from tests.support.wire.checks import EPHEMERAL
from tests.support.wire.errors import Invalid, Refused
from tests.support.wire.message import Message

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
TOKEN_PREFIX = "aW50ZXJhY3Rpb24"
SEND, THINK, DEFER, UPDATE = 4, 5, 6, 7


class Interaction:
    def __init__(self, member, channel, source=None):
        self.member, self.channel, self.source = member, channel, source
        self.id = channel.guild.discord.new_id()
        self.token = TOKEN_PREFIX + secrets.token_hex(12)
        self.made_at = time.monotonic()
        # Whether a gateway session was there to take it.
        self.delivered = False
        self.acknowledged_after = None
        # The message that the member last got in answer.
        self.answer = None
        self._original = None
        self._followups = {}
        self._thinking = False
        self._acknowledged, self._answered = asyncio.Event(), asyncio.Event()

    async def answered(self, seconds=15):
        """The answer, or None if the member saw "This interaction failed", or nothing in time."""
        if self.delivered:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.made_at + ANSWER_SECONDS - time.monotonic()):
                    await self._acknowledged.wait()
                async with asyncio.timeout(seconds):
                    await self._answered.wait()
        return self.answer

    @property
    def expired(self):
        return time.monotonic() - self.made_at > TOKEN_SECONDS

    def expire(self):
        self.made_at -= TOKEN_SECONDS

    def acknowledge(self, body):
        if self.acknowledged_after is not None:
            raise Refused(400, 40060)
        age = time.monotonic() - self.made_at
        if age > ANSWER_SECONDS:
            raise Refused(404, 10062)
        kind, data = body["type"], body.get("data") or {}
        if "uploads" in body:
            data["uploads"] = body["uploads"]
        if kind in (SEND, THINK):
            self._thinking = kind == THINK
            self._original = self._post(data | {"thinking": self._thinking})
        elif kind in (DEFER, UPDATE) and self.source:
            self._original = self.source
            if kind == UPDATE:
                self._existing(self.source).edit(data)
        else:
            raise Invalid(f"a callback of type {kind} doesn't fit this interaction")
        self.acknowledged_after = age
        self._acknowledged.set()
        resource = {"type": kind}
        if kind in (SEND, UPDATE):
            resource["message"] = self._answer_with(self._original)
        about = {
            "id": str(self.id),
            "type": 3 if self.source else 2,
            "response_message_id": str(self._original.id),
            "response_message_loading": self._thinking,
            "response_message_ephemeral": self._original.viewer is not None,
        }
        return {"interaction": about, "resource": resource}

    def follow_up(self, body):
        self._check_token()
        if self._thinking:
            # It takes the place of "thinking", and so keeps that message's privacy.
            sent = self._original
            self.edit("@original", body)
        else:
            sent = self._post(body)
        self._followups[str(sent.id)] = sent
        return self._answer_with(sent)

    def edit(self, which, body):
        message = self.find(which)
        message.edit(body)
        self._thinking = False
        return self._answer_with(message)

    def find(self, which):
        self._check_token()
        own = which in ("@original", str(self._original.id))
        return self._existing(self._original if own else self._followups.get(which))

    def _check_token(self):
        if self.expired:
            raise Refused(401, 50027)
        if self.acknowledged_after is None:
            raise Refused(404, 10015)

    def _existing(self, message):
        if self.channel.deleted:
            raise Refused(404, 10003)
        if message is None or message.deleted:
            raise Refused(404, 10008)
        return message

    def _post(self, body):
        if self.channel.deleted:
            raise Refused(404, 10003)
        private = (body.get("flags") or 0) & EPHEMERAL
        return Message(self.channel, body, self.member if private else None, is_reply=True)

    def _answer_with(self, message):
        self.answer = message
        self._answered.set()
        return payloads.message(message)
