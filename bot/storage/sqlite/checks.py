"""Whether a file is a sound database of ours. Nothing here changes it."""

import os
import sqlite3
from pathlib import Path
from threading import Event

from bot.storage.migrate import DatabaseRefused, revision_of
from bot.storage.sqlite import files
from bot.storage.sqlite.progress import working

SMALLEST_PAGE = 512


def identify(path: Path) -> str | None:
    """The file's revision, or None if it holds nothing yet. As quick for any size of file."""
    if path.exists() and not path.is_file():
        raise DatabaseRefused(f"{path} is not a file. Name the database file itself.")
    size, log = files.size(path), files.beside(path, "-wal")
    if size == 0:
        # SQLite would delete the log, and the newest moves with it.
        if files.size(log):
            raise DatabaseRefused(
                f"{path} is missing or empty, but its log is there. "
                f"Put it back, restore a backup, or delete {log} to start afresh."
            )
        return None
    # SQLite takes a file of one byte for an empty one.
    if size < SMALLEST_PAGE:
        raise files.damaged(path)
    if not os.access(path, os.R_OK):
        raise DatabaseRefused(f"Can't read {path}. Run this as the user who owns it.")
    with files.snapshot(path) as db:
        connection = files.through_sqlalchemy(db)
        revision = revision_of(connection, str(path))
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'").fetchall():
            name = connection.dialect.identifier_preparer.quote(table)
            db.execute(f"SELECT 1 FROM {name} NOT INDEXED LIMIT 1").fetchall()
    return revision


def check_every_page(path: Path, stop: Event | None = None) -> None:
    with files.snapshot(path) as db:
        if not is_sound(db, stop):
            raise files.damaged(path)


def is_sound(db: sqlite3.Connection, stop: Event | None) -> bool:
    with working(db, "Checking", stop):
        return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def check_usable(path: Path) -> None:
    """Refuse a place where the bot could not safely keep its database."""
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir():
        raise DatabaseRefused(f"Can't make {path}: {folder} is not a folder. Check DATABASE_URL.")
    for needed in (folder, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise DatabaseRefused(
                f"Can't write to {needed}. Give it to the bot's user, or change DATABASE_URL."
            )
    # Each name would get a log and a lock of its own, and so two processes could write at once.
    if path.is_file() and path.stat().st_nlink > 1:
        raise DatabaseRefused(f"{path} has a second name (a hard link). Remove one of the two.")
