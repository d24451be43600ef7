"""A sleep that can be cut short, made of the client's own way to wait for an event."""

import discord


class ClientTimer:
    """Waits with `Client.wait_for`, which the Discord simulator treats as idle time and skips.

    With asyncio.sleep, the simulator would delay a tap until a nearly finished sleep had ended.
    """

    def __init__(self, client: discord.Client, name: str) -> None:
        self._client, self._event = client, f"interrupt_{name}"

    async def sleep(self, seconds: float | None) -> None:
        try:
            await self._client.wait_for(self._event, timeout=seconds)
        except TimeoutError:
            # discord.py clears out an expired listener only on a dispatch.
            self.interrupt()

    def interrupt(self) -> None:
        self._client.dispatch(self._event)
