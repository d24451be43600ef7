"""`cribbage-bot demo`: the real bot in a stand-in for Discord, on a page in your browser."""

import getpass
import os
import secrets
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.common.process import CannotRun
from bot.demo.host import DemoClock, Host
from bot.demo.session import Session
from bot.demo.standin import Discord
from bot.demo.window import Window
from bot.demo.world import World

PAGE = Path(__file__).with_name("page")
# Named here, because Windows may have been told that a script is plain text.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
POLICY = (
    "default-src 'self'; img-src data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
)
INSTRUCTIONS = """\
The demo is running. Nothing goes to Discord, and nothing is kept.

    {url}
"""


async def serve(port: int, *, open_browser: bool) -> None:
    async with AsyncExitStack() as stack:
        session = await start_session(stack)
        url = await start_page(stack, session, port)
        print(INSTRUCTIONS.format(url=url))
        if forward := port_forward(url, os.environ):
            print(f"Over SSH, first run this on your own computer:\n\n    {forward}\n")
        elif open_browser and _has_screen():
            # A thread of its own: some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        print("Ctrl-C stops the demo.")
        await session.run_autoplay()


async def start_session(stack: AsyncExitStack) -> Session:
    folder = Path(stack.enter_context(TemporaryDirectory(prefix="cribbage-demo-")))
    now = DemoClock()
    world = World(await stack.enter_async_context(Discord(now=now)))
    host = Host(world.discord, now, folder)
    stack.push_async_callback(host.stop)
    await host.start()
    return Session(world, host, now)


async def start_page(stack: AsyncExitStack, session: Session, port: int) -> str:
    """Returns the link. Its key keeps out the machine's other users, and other sites' scripts."""
    key = secrets.token_urlsafe(16)
    files = {f"/{path.name}": path for path in PAGE.iterdir()} | {"/": PAGE / "index.html"}

    @web.middleware
    async def check_host(request: web.Request, handler: Handler) -> web.StreamResponse:
        # A site can point a name of its own at this machine.
        if request.host not in (f"127.0.0.1:{port}", f"localhost:{port}"):
            raise web.HTTPForbidden(text="Open the link that the demo printed, with the same port.")
        return await handler(request)

    async def send_file(request: web.Request) -> web.StreamResponse:
        path = files[request.path]
        kind = f"{TYPES[path.suffix]}; charset=utf-8"
        headers = {"Content-Type": kind, "Content-Security-Policy": POLICY}
        return web.FileResponse(path, headers=headers | {"Cache-Control": "no-cache"})

    async def connect(request: web.Request) -> web.StreamResponse:
        if not secrets.compare_digest(request.query.get("key", "").encode(), key.encode()):
            raise web.HTTPForbidden
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await Window(session, socket).serve()
        return socket

    app = web.Application(middlewares=[check_host])
    app.add_routes([web.get("/socket", connect), *(web.get(name, send_file) for name in files)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else error
        raise CannotRun(f"Can't start the demo's page on port {port}: {why}.") from None
    port = runner.addresses[0][1]
    return f"http://127.0.0.1:{port}/#{key}"


def port_forward(url: str, environ: Mapping[str, str]) -> str | None:
    """The command that brings the page to the user's computer, if they came in by SSH."""
    match environ.get("SSH_CONNECTION", "").split():
        case [_, _, host, ssh_port]:
            # The same port at both ends, because the page checks the Host header.
            port = urlsplit(url).port
            option = "" if ssh_port == "22" else f" -p {ssh_port}"
            return f"ssh -N -L {port}:127.0.0.1:{port}{option} {getpass.getuser()}@{host}"
    return None


def _has_screen() -> bool:
    # Without one, webbrowser would start a text browser on top of the instructions.
    return sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
