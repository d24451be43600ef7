"""What is known of a player's private hand."""

from __future__ import annotations

from dataclasses import dataclass

from bot.chat.reply import Handle
from bot.common.words import Words
from bot.tables.messages.hand import Picks


@dataclass(slots=True, repr=False)
class Hand:
    """The private message that a seat used last. Its token is never stored."""

    words: Words
    tips: bool = False
    handle: Handle | None = None
    # What the message was drawn from, if that is known.
    drawn: object = None
    # The table message that it sits below, or has chosen not to follow.
    below: int | None = None
    # The cards chosen for the crib, and the decision that they were chosen for.
    picks: Picks = ()
    picks_for: int = -1
    writes_begun: int = 0
    writes_open: int = 0
