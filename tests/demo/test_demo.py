"""`cribbage-bot demo` as a process."""

import asyncio
import re
import socket
import sys
from itertools import cycle, islice

from playwright.async_api import expect

from tests.support.browser import demo
from tests.support.command import cribbage_bot, python


async def test_whole_game_by_clicking_at_phone_width(chromium, tmp_path):
    async with demo(chromium, tmp_path) as (command, open_window):
        window, bobs_window = await open_window("Alice"), await open_window("Bob")
        await window.slash("cribbage challenge", opponent="Bob")
        # Nobody has touched this window, so the demo must have brought it up to date.
        await expect(bobs_window.button("Accept")).to_be_visible(timeout=30_000)
        await bobs_window.tap("Accept")
        await bobs_window.page.close()
        await window.tap("My hand")

        for player in islice(cycle(["Bob", "Alice"]), 200):
            # Changing seats costs as much as a tap, so each does all that it can first.
            while await window.take_turn():
                pass
            if await window.button("Rematch").count():
                break
            await window.view_as(player)
        result = window.messages.filter(has=window.page.get_by_role("button", name="Rematch"))
        await expect(result.last).to_contain_text("121")

        await window.slash("leaderboard")
        for part in ("Alice", "Bob", "100%"):
            await expect(window.messages.last).to_contain_text(part)
        await window.tap("Rematch")
        await expect(window.button("Accept")).to_be_visible()

        await window.page.get_by_text("More", exact=True).click()
        await window.page.get_by_role("button", name="End preview session").click()
        assert await command.exit_status() == 0
    assert not re.search("ERROR|WARNING|Traceback", command.output), command.output


async def test_make_run_without_a_token_starts_the_demo_and_leaves_nothing_behind(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=\nDATABASE_URL=sqlite:///real.db")
    make_run = "from bot.cli import run_or_demo; raise SystemExit(run_or_demo())"
    ssh = "192.0.2.1 50000 192.0.2.2 2222"
    async with python(
        "-c", make_run, cwd=tmp_path, TMPDIR=str(tmp_path), SSH_CONNECTION=ssh
    ) as run:
        assert str(tmp_path / ".env") in await run.line_with("DISCORD_TOKEN=")
        port = re.search(r":(\d+)/#", await run.line_with("http://127.0.0.1"))[1]
        forward = await run.line_with("ssh ")
        assert re.fullmatch(rf"ssh -N -L {port}:127.0.0.1:{port} -p 2222 .+@192.0.2.2", forward)
        assert await asyncio.to_thread(list, tmp_path.glob("cribbage-demo-*/demo.db"))
        if sys.platform == "win32":
            return  # There, terminate() kills outright.
        run.process.terminate()
        assert await run.exit_status() == 0
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


async def test_demo_on_a_taken_port_says_so_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        async with cribbage_bot("demo", "--no-browser", "--port", port, cwd=tmp_path) as run:
            assert await run.exit_status() == 1
    (line,) = run.output.splitlines()
    assert port in line


async def test_demo_without_its_extra_says_how_to_install_it(tmp_path):
    without = "import sys, bot.cli; sys.modules['simcord'] = None; sys.exit(bot.cli.main(['demo']))"
    async with python("-c", without, cwd=tmp_path) as run:
        assert await run.exit_status() == 1
    (line,) = run.output.splitlines()
    assert '".[demo]"' in line
