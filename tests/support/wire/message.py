"""A message, as Discord keeps it and as a person sees it."""

from __future__ import annotations

import re
from typing import NamedTuple

from tests.support.wire import checks
from tests.support.wire.checks import EPHEMERAL, LAYOUT, walk

MENTION = re.compile(r"<@!?(\d+)>")


class Button(NamedTuple):
    custom_id: str
    label: str
    style: int
    enabled: bool

    @property
    def verb(self):
        return self.custom_id.split(":")[1]


class Message:
    """`viewer` is the only member who sees it, or None if everyone does."""

    def __init__(self, channel, body, viewer=None, *, is_reply=False):
        self.channel, self.viewer, self.is_reply = channel, viewer, is_reply
        self.flags = EPHEMERAL if viewer else 0
        self.content, self.components, self.files = "", [], []
        self._take(body)
        self.id = channel.guild.discord.new_id()
        # Only a new message notifies anyone.
        self.pinged = self._pings(body.get("allowed_mentions"))
        channel.messages[self.id] = self
        self._show()

    def edit(self, body):
        self._take(body)
        self._show()

    def delete(self):
        """The bot has no message intents, so it gets no event for this."""
        self.channel.messages.pop(self.id, None)
        self.channel.notify()

    @property
    def deleted(self):
        return self.id not in self.channel.messages

    def button(self, verb):
        return next((button for button in self.buttons if button.verb == verb), None)

    def _take(self, body):
        flags = self.flags | ((body.get("flags") or 0) & LAYOUT)
        content = body.get("content", self.content) or ""
        components = body.get("components", self.components) or []
        files = body.get("uploads", [] if "attachments" in body else self.files)
        parts = list(walk(components))
        if not body.get("thinking"):
            checks.message(flags, content, body.get("embeds"), parts, files)
        self.flags, self.content, self.components, self.files = flags, content, components, files
        self.text = content + "\n".join(p["content"] for p in parts if p["type"] == 10)
        self.alt = "\n".join(i.get("description") or "" for p in parts for i in p.get("items", ()))
        self.buttons = [
            Button(p["custom_id"], p.get("label", ""), p["style"], not p.get("disabled"))
            for p in parts
            if p["type"] == 2 and "custom_id" in p
        ]

    def _show(self):
        for watch in self.channel.guild.discord.watchers:
            watch(self)
        self.channel.notify()

    def _pings(self, allowed):
        allowed = {"parse": ["users", "everyone"]} if allowed is None else allowed
        kinds = allowed.get("parse") or ()
        pinged = {int(user) for user in MENTION.findall(self.text)}
        if "users" not in kinds:
            pinged &= set(map(int, allowed.get("users") or ()))
        if "everyone" in kinds and ("@everyone" in self.text or "@here" in self.text):
            pinged.add("everyone")
        return pinged
