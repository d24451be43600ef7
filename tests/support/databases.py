"""Database files for the host's commands to work on."""

import sqlite3
from contextlib import closing
from threading import Event

from bot.storage.sqlite.prepare import prepare


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def make(path, players=2000):
    prepare(path, Event())
    sql(
        path,
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {players}) "
        "INSERT INTO players (guild_id, user_id) SELECT 1, i FROM n",
    )
    return path


def players(path):
    return sql(path, "SELECT count(*) FROM players")[0][0]


def as_after_a_crash(path, statement):
    """Leave the statement's effect in the write-ahead log only."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)
        files = {file: file.read_bytes() for file in path.parent.glob(f"{path.name}*")}
    for file, data in files.items():
        file.write_bytes(data)


def damage(path):
    """Wipe the last page, which only a check of every page reads."""
    path.write_bytes(path.read_bytes()[:-4096] + bytes(4096))


def contents(folder):
    # A -shm file is only an index of the log, which any reader rebuilds.
    files = (file for file in folder.rglob("*") if file.is_file())
    return {f: f.read_bytes() for f in files if not f.name.endswith((".lock", "-shm"))}
