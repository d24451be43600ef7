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

import psycopg
from aiohttp.test_utils import unused_port
from psycopg.types.string import TextLoader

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
    """Use it with `with`. With `tls` it offers a certificate for 127.0.0.1, and takes SCRAM."""

    def __init__(self, tls=False):
        self._tls = tls

    def __enter__(self):
        self._port, self._numbers, self._server = unused_port(), count(), None
        self._connections = {}
        # A loop of its own, so that a fixture can wait for the bot's code inside any other loop.
        self._loop = asyncio.SelectorEventLoop()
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
            if self._tls:
                initdb[initdb.index("-A") + 1] = "scram-sha-256"
            subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._as)
            if self._tls:
                self.certificate = self.certify("data/server")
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

    def certify(self, name):
        """Make a key and a self-signed certificate, and return the certificate's path."""
        command = (
            "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test "
            f"-addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
        )
        subprocess.run(command.split(), check=True, capture_output=True, **self._as)
        return self._folder / f"{name}.crt"

    def start(self):
        options = [f"--{name}={value}" for name, value in (OPTIONS | {"ssl": self._tls}).items()]
        command = [programs() / "postgres", "-D", "data", "-p", str(self._port), *options]
        log = self._folder / "log"
        with log.open("ab") as output:
            self._server = subprocess.Popen(command, stdout=output, stderr=output, **self._as)
        while self._server.poll() is None:
            with suppress(psycopg.OperationalError):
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
            self._connections[url] = psycopg.connect(
                url, autocommit=True, prepare_threshold=None, cursor_factory=psycopg.RawCursor
            )
            # As SQLite gives it.
            self._connections[url].adapters.register_loader("json", TextLoader)
        numbers = count(1)
        query = re.sub(r"\?", lambda _: f"${next(numbers)}", query)
        cursor = self._connections[url].execute(query, args)
        return cursor.fetchall() if cursor.description else []

    def wait_for(self, work):
        # In a fresh context, or a simulator's clock would follow the caller into that loop.
        return Context().run(asyncio.run_coroutine_threadsafe, work, self._loop).result()

    def _disconnect(self, url):
        self._connections.pop(url).close()
