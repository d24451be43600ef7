"""A throwaway PgBouncer on loopback, in front of a test's PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp.test_utils import unused_port

PROGRAM = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


@contextmanager
def pgbouncer(url, **options):
    """Yields the same database's address through the pooler."""
    server, port = urlsplit(url), unused_port()
    options |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
    options |= {"auth_type": "scram-sha-256", "auth_file": "users"}
    lines = ["[databases]", f"* = host=127.0.0.1 port={server.port}", "[pgbouncer]"]
    lines += [f"{name} = {value}" for name, value in options.items()]
    with tempfile.TemporaryDirectory(prefix="cribbage-pgbouncer-") as folder:
        Path(folder, "ini").write_text("\n".join(lines) + "\n")
        Path(folder, "users").write_text(f'"{server.username}" "{server.password}"\n')
        user = {}
        # It refuses to run as root.
        if os.name == "posix" and os.geteuid() == 0:
            user = {"user": "nobody"}
            for name in ("", "ini", "users"):
                shutil.chown(Path(folder, name), "nobody")
        with Path(folder, "log").open("wb") as log:
            process = subprocess.Popen([PROGRAM, "ini"], cwd=folder, stderr=log, **user)
        try:
            while not _listening(port):
                assert process.poll() is None, Path(folder, "log").read_text()
                time.sleep(0.02)
            yield url.replace(f":{server.port}/", f":{port}/")
        finally:
            process.kill()
            process.wait()


def _listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
