"""Reading `.env` the way editors and shells really save it."""

import codecs
import io
import os
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from bot.common.settings import NAMES, PORTAL, Settings, SettingsError, tidy

FILE = Path(".env")

# Curly quotes and the no-break space are the same bytes in most Windows code pages.
_WINDOWS_PUNCTUATION = {
    0xDC00 + byte: bytes([byte]).decode("cp1252") for byte in b"\x82\x84\x91\x92\x93\x94\xa0"
}


def load_settings(path: Path = FILE, environ: Mapping[str, str] = os.environ) -> Settings:
    """The file's settings, overridden by those in the environment that aren't empty."""
    return Settings.from_env(read(path) | {k: v for k, v in environ.items() if tidy(v)})


def require_token(settings: Settings) -> str:
    if settings.token is None:
        raise SettingsError(
            f"DISCORD_TOKEN is not set. Get a bot token at {PORTAL} "
            f"and put DISCORD_TOKEN=your-token in {FILE.absolute()}{misnamed()}"
        )
    return settings.token


def misnamed() -> str:
    # Notepad adds .txt, and Explorer hides it.
    return " (found .env.txt: rename it to .env)" if Path(".env.txt").exists() else ""


def read(path: Path) -> dict[str, str]:
    """The bot's settings in the file. A missing file holds none."""
    try:
        # .env is also a common name for a virtual environment.
        text = "" if path.is_dir() else _decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SettingsError(f"Can't read {path.absolute()}: {error.strerror}.") from None

    values = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        # The parser counts from the blank lines before a binding.
        source = binding.original.string
        line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
        where = f"Line {line} of {path.absolute()}"
        # Skipping such a line could pass over the token or the database. Nor is it quoted
        # back, as it may be the token.
        if binding.error or (binding.key and binding.value is None):
            raise SettingsError(f"{where} should look like NAME=value, or start with #.")
        name, value = tidy(binding.key).upper(), tidy(binding.value)
        # An empty line left from .env.example must not undo one added above it.
        if name not in NAMES or not value:
            continue
        if any("\udc80" <= char <= "\udcff" for char in value):
            raise SettingsError(f"{where} ({name}) is in an unknown encoding. Save it as UTF-8.")
        values[name] = value
    return values


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Windows PowerShell's >> appends UTF-16 to a UTF-8 file; without its zeros that is ASCII.
    # Bytes from a code page are kept as surrogates, which do no harm in a comment.
    text = data.replace(b"\0", b"").decode("utf-8-sig", "surrogateescape")
    return text.translate(_WINDOWS_PUNCTUATION)
