"""An event loop that PostgreSQL's driver can use. Windows' default can't watch a socket."""

import asyncio
import sys

WAKE_SECONDS = 0.25


class WakingLoop(asyncio.SelectorEventLoop):
    """On Windows, Ctrl-C doesn't interrupt select(), so this never waits in it for long."""

    def __init__(self) -> None:
        super().__init__()
        self._wake()

    def _wake(self) -> None:
        self.call_later(WAKE_SECONDS, self._wake)


def suit_postgres() -> None:
    """Applies to the loops that are made from now on."""
    if sys.platform == "win32":

        class Policy(asyncio.WindowsSelectorEventLoopPolicy):
            def new_event_loop(self) -> asyncio.AbstractEventLoop:
                return WakingLoop()

        if not isinstance(asyncio.get_event_loop_policy(), asyncio.WindowsSelectorEventLoopPolicy):
            asyncio.set_event_loop_policy(Policy())
