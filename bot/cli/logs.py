"""Logging that shows no token and no hand, at any level."""

import logging
import re

from bot.common.settings import Settings

HIDDEN = "[hidden]"

_SECRETS = (
    # An interaction's token is part of its URL, which aiohttp's errors quote.
    re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+"),
    re.compile(r"(://)[^/\s]+(?=@)"),
    re.compile(r"([?&](?:ssl)?password=)[^&\s]+"),
    # discord.py names the button whose callback failed, and a button's label may be a card.
    re.compile(r"()(?:10|[2-9AJQK])[♠♥♦♣]"),
    # A card's repr, as an exception's message would quote it.
    re.compile(r"(Card\.parse\(')\w+"),
)


class RedactingFormatter(logging.Formatter):
    """Redacts the finished text, so that tracebacks are covered too."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        try:
            text = super().format(record)
        except Exception:
            # logging's own report of a bad call prints the arguments, unredacted.
            text = f"{record.levelname} {record.name}: bad log call on line {record.lineno}"
        if self._token:
            text = text.replace(self._token, HIDDEN)
        for pattern in _SECRETS:
            text = pattern.sub(rf"\1{HIDDEN}", text)
        return text


def configure(settings: Settings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level]
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(settings.token))
    # Below WARNING, libraries log whole interactions and SQL parameters: hands, seeds and
    # tokens. Capping the root covers libraries that are added later as well.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("discord.gateway").setLevel(max(level, logging.INFO))
    for ours in ("bot", "cogs"):
        logging.getLogger(ours).setLevel(level)
    logging.getLogger("discord.client").addFilter(_not_about_voice)
    logging.captureWarnings(True)


def _not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in str(record.msg)
