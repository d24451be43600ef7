"""Sending one request over and over, somewhat faster than the bot accepts it."""

import asyncio
import time
from collections.abc import Callable

from bot.demo.standin.interactions import Interaction
from bot.demo.standin.world import Message

TICK = 0.1
FIRST_BURST, LARGEST_BURST = 4, 32
MOST_UNANSWERED = 256
PATIENCE = 30
TEXT = 10


def is_notice(message: Message) -> bool:
    """Whether it is one bare line of text, as every refusal is."""
    return [part["type"] for part in message.components] in ([], [TEXT])


class Flood:
    """It knows no limit: each burst is twice the last, until the bot refuses some of one.

    `sample` is what the bot answers when it does the work.
    """

    def __init__(self, send: Callable[[], Interaction], sample: Message) -> None:
        self._send, self._sample = send, sample.text
        self.sent = self.accepted = self._refused = 0

    async def run(self, seconds: float) -> None:
        """Returns once the last request has been answered, or given up on."""
        burst, ends = FIRST_BURST, time.monotonic() + seconds
        async with asyncio.TaskGroup() as group:
            while time.monotonic() < ends:
                before = self._refused
                unanswered = self.sent - self.accepted - self._refused
                for _ in range(min(burst, MOST_UNANSWERED - unanswered)):
                    self.sent += 1
                    group.create_task(self._note(self._send()))
                await asyncio.sleep(TICK)
                refused = self._refused - before
                burst = max(1, burst - refused) if refused else min(2 * burst, LARGEST_BURST)

    async def _note(self, request: Interaction) -> None:
        answer = await request.answered(PATIENCE)
        if answer and (not is_notice(answer) or answer.text == self._sample):
            self.accepted += 1
        else:
            self._refused += 1
