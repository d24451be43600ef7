"""A sleep that can be cut short, made of the client's own way to wait for an event."""

import discord


class ClientTimer:
    """A Discord simulator knows this kind of wait to be idle time, which it can skip.

    With asyncio.sleep it would hold up a tap until a sleep that is nearly over had ended.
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
