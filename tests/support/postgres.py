"""A throwaway PostgreSQL server on loopback, and blocking queries for looking into it."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from contextvars import Context
from itertools import count
from pathlib import Path

import asyncpg
from aiohttp.test_utils import unused_port

PASSWORD = "made-up-passw0rd"
# Nothing here has to outlive the machine. A crash of the server itself still loses no commit.
OPTIONS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "fsync": "off",
    "shared_buffers": "32MB",
}


def programs():
    """The folder that holds the server's programs, or None. Debian keeps them off PATH."""
    found = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


class Cluster:
    """Use it with `with`."""

    def __enter__(self):
        self._port, self._numbers, self._server = unused_port(), count(), None
        self._connections = {}
        # A loop of its own, so that a query can block like sqlite3's, inside any other loop.
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._folder = Path(tempfile.mkdtemp(prefix="cribbage-postgres-"))
        self._as = {"cwd": self._folder}
        (self._folder / "password").write_text(PASSWORD)
        # The server refuses to run as root.
        if os.name == "posix" and os.geteuid() == 0:
            self._as["user"] = "nobody"
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, "nobody")
        try:
            options = "-D data -U cribbage -A password --pwfile password -E UTF8 --no-locale -N"
            initdb = [programs() / "initdb", *options.split()]
            subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._as)
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self._server:
            self.crash()
        self._loop.call_soon_threadsafe(self._loop.stop)
        shutil.rmtree(self._folder)

    def start(self):
        options = [f"--{name}={value}" for name, value in OPTIONS.items()]
        command = [programs() / "postgres", "-D", "data", "-p", str(self._port), *options]
        log = self._folder / "log"
        with log.open("ab") as output:
            self._server = subprocess.Popen(command, stdout=output, stderr=output, **self._as)
        while self._server.poll() is None:
            with suppress(OSError, asyncpg.CannotConnectNowError):
                return self.sql(self.url("postgres"), "SELECT 1")
            time.sleep(0.05)
        raise AssertionError(log.read_text()[-2000:])

    def crash(self):
        """Stop without a checkpoint, so that the next start has to recover."""
        for url in list(self._connections):
            self._disconnect(url)
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()

    def url(self, name):
        return f"postgresql://cribbage:{PASSWORD}@127.0.0.1:{self._port}/{name}"

    def database(self, like=None):
        """The URL of a new database: empty, or a copy of another."""
        name, template = f"games{next(self._numbers)}", (like or "template0").rpartition("/")[2]
        for url in self._connections.keys() - {self.url("postgres")}:
            self._disconnect(url)
        self.sql(self.url("postgres"), f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def drop(self, url):
        if url in self._connections:
            self._disconnect(url)
        self.sql(self.url("postgres"), f"DROP DATABASE {url.rpartition('/')[2]} (FORCE)")

    def sql(self, url, query, *args):
        """Rows as tuples. Parameters are written `?`, as for SQLite."""
        if url not in self._connections:
            self._connections[url] = self.wait_for(asyncpg.connect(url))
        numbers = count(1)
        query = re.sub(r"\?", lambda _: f"${next(numbers)}", query)
        return [tuple(row) for row in self.wait_for(self._connections[url].fetch(query, *args))]

    def wait_for(self, work):
        # In a fresh context, or a simulator's clock would follow the caller into that loop.
        return Context().run(asyncio.run_coroutine_threadsafe, work, self._loop).result()

    def _disconnect(self, url):
        self.wait_for(self._connections.pop(url).close())
