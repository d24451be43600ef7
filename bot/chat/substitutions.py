"""The last step before a message is sent: names for its mentions, and emoji for its cards.

Messages are written with mentions and card labels. A mention that pings nobody shows as a raw id
on many phones, so only those that ping are kept.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from bot.chat.card_emoji import CardEmoji
from bot.chat.message import Message, PlainMessage
from bot.chat.text import printed
from bot.community.names import Names

# Discord's limits on a layout's text and on plain content.
LAYOUT_LIMIT, CONTENT_LIMIT = 4000, 2000
# If a message is too long, its names are cut to these lengths in turn.
NAME_LENGTHS = (32, 16, 8, 4)

_MENTION = re.compile(r"<@(\d+)>")
# A code span is somebody's own words or an example to copy, and stays as it is.
_REPLACEABLE = re.compile(r"`[^`]*`|<@(\d+)>|((?:10|[2-9AJQK])[♣♦♥♠])\ufe0e?")


class Substitutions:
    def __init__(self, names: Names, emoji: CardEmoji) -> None:
        self._names, self._emoji = names, emoji

    async def apply(self, message: Message, guild_id: int, reader: int | None = None) -> Message:
        """A message for one `reader` may speak of their games in other places."""
        texts, plain = message.texts(), isinstance(message, PlainMessage)
        users = set(map(int, _MENTION.findall("".join(texts))))
        names = await self._names.of(guild_id, users) if users else {}
        if reader and (unknown := users - names.keys()):
            names |= await self._names.elsewhere(reader, unknown)
        # A notice is read on a lock screen, where an emoji would be its name.
        faces = {} if plain else self._emoji.tags
        for tags, length in ((faces, NAME_LENGTHS[0]), *(({}, n) for n in NAME_LENGTHS)):
            shown = {user: printed(name, length) for user, name in names.items()}
            done = _substitute(texts, shown, tags, set(message.ping))
            # Discord may count an emoji character twice.
            size = len("\n".join(done).encode("utf-16-le")) // 2
            if size <= (CONTENT_LIMIT if plain else LAYOUT_LIMIT):
                return message.with_texts(done)
        return message


def _substitute(
    texts: list[str], names: Mapping[int, str], faces: Mapping[str, str], to_ping: set[int]
) -> list[str]:
    def replacement(found: re.Match[str]) -> str:
        if found[2]:
            return faces.get(found[2], found[0])
        user_id = int(found[1] or 0)
        if user_id in to_ping:
            to_ping.remove(user_id)
            return found[0]
        return names.get(user_id, found[0])

    return [_REPLACEABLE.sub(replacement, text) for text in texts]
