"""Makes SimCord's page, which is built for tests, feel live.

This takes SimCord's internals. They are used nowhere else.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any
from unittest.mock import patch

import simcord.env
from simcord.preview import Preview, _action_plans, _markdown, _snapshot

POLL_SECONDS = 0.1
# A window that has not asked for its page in this long is closed or hidden.
WATCHED_SECONDS = 3
# The fewest that SimCord can work with: it shows 24 above a message that it jumps to.
MESSAGES_SHOWN = 25


@contextmanager
def quick_answers() -> Iterator[None]:
    """Remove three delays from every tap.

    SimCord waits for all timers that are due soon, redraws the last 50 messages, and builds a new
    Markdown parser for each piece of text in the channel.
    """

    def impatient(is_parked: Callable[[Any, Any, float], bool]) -> Any:
        clock = asyncio.get_running_loop().time
        return lambda state, work, until: is_parked(state, work, min(until, clock() + POLL_SECONDS))

    build_parser = _markdown._markdown_parser
    parsers: dict[str, Any] = {}

    def reused_parser(*arguments: Any) -> Any:
        # The arguments are plain data, which the parser keeps hold of.
        if (key := repr(arguments)) not in parsers:
            parsers[key] = build_parser(*deepcopy(arguments))
        return parsers[key]

    checks = ("_is_parked", "_callback_is_parked")
    with (
        patch.multiple(simcord.env, **{c: impatient(getattr(simcord.env, c)) for c in checks}),
        patch.object(_markdown, "_markdown_parser", reused_parser),
        patch.object(_snapshot, "HISTORY_WINDOW_SIZE", MESSAGES_SHOWN),
        patch.multiple(_action_plans, HISTORY_WINDOW_SIZE=MESSAGES_SHOWN, HISTORY_STEP=12),
    ):
        yield


async def keep_current(preview: Preview) -> None:
    """Show what the bot does by itself, or for another window.

    SimCord redraws a page only after that page's own tap. Its public `refresh()` won't do: it
    renumbers every page, and a tap made before the browser catches up is thrown away. So this
    redraws just the pages that lag and are being watched.
    """
    env = preview.env
    publish = preview._publish
    # For each page, how many requests the bot had made when it was last drawn.
    drawn_at: dict[str, int] = {}

    def publish_and_note(page: Any, **options: Any) -> None:
        drawn_at[page.id] = len(env.http_requests)
        publish(page, **options)

    preview._publish = publish_and_note  # type: ignore[method-assign]
    while True:
        await asyncio.sleep(POLL_SECONDS)
        if env._operation_task is not None:
            continue
        for page in tuple(preview._pages.values()):
            # Drawing one page can drop others that have expired.
            lags = page.id in preview._pages and drawn_at.get(page.id) != len(env.http_requests)
            watched = time.monotonic() - page.last_activity < WATCHED_SECONDS
            if lags and watched and page is not preview._python:
                preview._advance_presentation_time()
                publish_and_note(page, reason="refresh")
