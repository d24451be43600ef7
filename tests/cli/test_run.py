"""`cribbage-bot run` as a process. Every run is pointed at the mock on loopback."""

import signal
import sys

import pytest
from aiohttp.test_utils import unused_port

from tests.support.command import cribbage_bot, python
from tests.support.login_mock import APPLICATION_ID, SESSION, TOKEN

posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@posix
async def test_run_connects_says_where_things_are_and_stops_cleanly(mock, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=debug")
    database = tmp_path / "data" / "cribbage.db"

    async with cribbage_bot("run", cwd=tmp_path, **mock.settings) as first:
        assert await first.line_with("Database") == f"Database: {database} (new)"
        assert f"client_id={APPLICATION_ID}" in await first.line_with("Invite")
        await first.line_with("Connected as Cribbage")
        first.process.send_signal(signal.SIGTERM)
        assert await first.exit_status() == 0
    assert {"cribbage", "leaderboard"} <= set(mock.commands)
    assert mock.close_codes == [1000]
    # SQLite removes its write-ahead log only when it is closed properly.
    assert not database.with_name("cribbage.db-wal").exists()

    registered = mock.registered

    # The second time as `make run` does it, and with the gateway that the API names.
    make_run = "from bot.cli import run_or_demo; raise SystemExit(run_or_demo())"
    api = mock.settings["DISCORD_API_URL"]
    async with python("-c", make_run, cwd=tmp_path, DISCORD_API_URL=api) as second:
        assert await second.line_with("Database") == f"Database: {database}"
        await second.line_with("Connected as Cribbage")
        second.process.send_signal(signal.SIGINT)
        assert await second.exit_status() == 0
    assert mock.registered is registered, "the same commands were sent again"
    assert mock.gateway_paths == ["/gateway/proxy", "/gateway/advertised"]

    for unwanted in (TOKEN, SESSION, "SELECT", "Traceback"):
        assert unwanted not in first.output + second.output


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "revoked", "Discord refused DISCORD_TOKEN"),
        ("DISCORD_API_URL", "http://127.0.0.1:{closed}/api/v10", "Check DISCORD_API_URL"),
        ("DISCORD_GATEWAY_URL", "ws://127.0.0.1:{closed}", "Check DISCORD_GATEWAY_URL"),
        ("DATABASE_URL", "sqlite:///notes.txt", "notes.txt"),
        ("LOG_LEVEL", "loud", "LOG_LEVEL must be"),
    ],
)
async def test_run_that_cannot_start_says_why_in_one_line(mock, tmp_path, setting, value, message):
    (tmp_path / "notes.txt").write_text("This is not a database.\n" * 50)
    settings = mock.settings | {"DISCORD_TOKEN": TOKEN, "LOG_LEVEL": "warning"}
    settings[setting] = value.format(closed=unused_port())
    async with cribbage_bot("run", cwd=tmp_path, **settings) as run:
        assert await run.exit_status() == 1
    (line,) = [line for line in run.output.splitlines() if not line.startswith("Database:")]
    assert message in line
