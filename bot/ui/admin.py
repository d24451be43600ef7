"""What admins see, and what is announced for them."""

from __future__ import annotations

import unicodedata

from bot.storage.servers import Server
from bot.ui.cast import Cast, mention
from bot.ui.message import GREY, Message, lines
from bot.words import Words, words_in


def verbatim(text: str) -> str:
    """Somebody's own words, in a code span, where markdown, links and mentions stay text."""
    # Control characters could break the line or turn the rest of it right to left.
    kept = "".join(" " if unicodedata.category(c) in ("Cc", "Cf") else c for c in text)
    return "`" + (" ".join(kept.replace("`", "'").split()) or "-") + "`"


def ruling(cast: Cast) -> dict[str, str]:
    """Who ended or voided a game and why, as arguments for its wording."""
    why = cast.record.ruling
    admin = mention(why.admin) if why and why.admin else cast.words("former-member")
    return {"admin": admin, "reason": verbatim(why.reason if why else "")}


def voided(cast: Cast) -> Message:
    players = cast.players(range(cast.record.rules.players))
    text = cast.words("void-announcement", game=cast.record.id, players=players, **ruling(cast))
    return Message(text, accent=GREY)


def settings(words: Words, server: Server) -> Message:
    channels = " ".join(f"<#{channel}>" for channel in server.channels)
    return Message(
        words("settings-title"),
        lines(
            words("settings-channels", channels=channels)
            if channels
            else words("settings-anywhere"),
            words("settings-threads-always" if server.always_threads else "settings-threads-busy"),
            words("settings-language", language=words_in(server.language)("language-name")),
            words("settings-pace", pace=words(f"choice-{server.pace}")),
        ),
    )
