"""Reading `.env` the way editors and shells really save it."""

import codecs
import io
import os
from collections.abc import Mapping
from pathlib import Path

import webencodings
from dotenv.parser import parse_stream

from bot.common.settings import NAMES, PORTAL, Settings, SettingsError, tidy

FILE = Path(".env")

# An undecodable byte is kept as the character `_STRAY + byte`. It does no harm in a comment,
# and a setting that holds one is refused.
_STRAY = 0xDC00
_TIDYING = {
    # Windows PowerShell's >> appends UTF-16 to a UTF-8 file; without its zeros that is ASCII.
    0: "",
    # Curly quotes and the no-break space are the same bytes in most Windows code pages.
    _STRAY + 0x82: "‚",
    _STRAY + 0x84: "„",
    _STRAY + 0x91: "‘",
    _STRAY + 0x92: "’",
    _STRAY + 0x93: "“",
    _STRAY + 0x94: "”",
    _STRAY + 0xA0: "\N{NO-BREAK SPACE}",
}


def _keep_stray_bytes(error: UnicodeError) -> tuple[str, int]:
    """Like Python's "surrogateescape", which raises on a UTF-16 file that was cut short."""
    assert isinstance(error, UnicodeDecodeError)
    return "".join(chr(_STRAY + byte) for byte in error.object[error.start : error.end]), error.end


codecs.register_error("keep-stray-bytes", _keep_stray_bytes)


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
        data = b"" if path.is_dir() else path.read_bytes()
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SettingsError(f"Can't read {path.absolute()}: {error.strerror}.") from None

    text, _ = webencodings.decode(data, "utf-8", errors="keep-stray-bytes")
    values = {}
    for binding in parse_stream(io.StringIO(text.translate(_TIDYING), newline=None)):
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
        if any(_STRAY <= ord(char) <= _STRAY + 0xFF for char in value):
            raise SettingsError(f"{where} ({name}) is in an unknown encoding. Save it as UTF-8.")
        values[name] = value
    return values
