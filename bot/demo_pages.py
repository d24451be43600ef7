"""Keeps the demo's pages current when the bot acts by itself, or for another window.

SimCord redraws a page only after that page's own click. Its public `refresh()` won't do here:
it renumbers every page, and a tap made before the browser catches up is thrown away. So this
redraws just the pages that lag, which takes SimCord's internals; they are used nowhere else.
"""

import asyncio
from typing import Any

from simcord.preview import Preview

POLL_SECONDS = 0.1


async def keep_current(preview: Preview) -> None:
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
            if lags and page is not preview._python:
                preview._advance_presentation_time()
                publish_and_note(page, reason="refresh")
