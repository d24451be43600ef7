"""A backup a day while the bot runs, of which the newest seven are kept."""

import asyncio
import logging
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

from bot.common import clock
from bot.common.background import Background
from bot.common.clock import DAY, HOUR, MINUTE, SECOND
from bot.common.failures import Backoff, Failure
from bot.common.jobs import Jobs
from bot.storage.migrate import DatabaseRefused
from bot.storage.sqlite import backups, files

log = logging.getLogger(__name__)

FOLDER = "daily-backups"
KEPT = 7
# Left free after a backup, besides the database's own size, which a migration needs.
SPARE_BYTES = 256 * 2**20
_STAMP = "%Y%m%d-%H%M%S"


def start(database: Path, background: Background) -> None:
    async def work(path: Path) -> None:
        stop = Event()
        try:
            jobs.run_at(path, await asyncio.to_thread(keep_up, path, clock.now(), stop))
        except DatabaseRefused as error:
            raise Failure(str(error)) from None
        finally:
            # Cancelling this task doesn't reach the thread.
            stop.set()

    jobs = Jobs("make the daily backup", work, background, Backoff(10 * MINUTE, HOUR))
    jobs.run(database)


def keep_up(database: Path, now: int, stop: Event | None = None) -> int:
    """Make a backup if one is due, and return when the next is. Raises DatabaseRefused."""
    path = files.real(database)
    folder, prefix = path.with_name(FOLDER), f"{path.name.removesuffix('.db')}-daily-"
    with files.explained(path, f"back up {path}"):
        folder.mkdir(mode=0o700, exist_ok=True)
        # What a killed backup left here holds members' data too.
        scratch = folder / f"{prefix}unfinished"
        shutil.rmtree(scratch, ignore_errors=True)
        # One that a wrong clock dated in the future neither puts off the next nor lasts for ever.
        ours = {f: at if at <= now + HOUR else 0 for f, at in _made(folder, prefix).items()}
        if not ours or max(ours.values()) + DAY <= now:
            _check_room(path, folder)
            new = folder / f"{prefix}{datetime.fromtimestamp(now // SECOND, UTC):{_STAMP}}.db"
            scratch.mkdir(mode=0o700)
            try:
                backups.back_up(path, scratch / new.name, stop=stop).rename(new)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
            files.sync_folder(folder)
            ours[new] = now
            log.info("Backed up to %s", new)
        for old in sorted(ours, key=lambda file: (ours[file], file))[:-KEPT]:
            old.unlink()
    return max(ours.values()) + DAY


def _made(folder: Path, prefix: str) -> dict[Path, int]:
    """When each of this database's daily backups was made. No other file has such a name."""
    found = {}
    for file in folder.iterdir():
        with suppress(ValueError):
            at = datetime.strptime(file.stem.removeprefix(prefix), _STAMP).replace(tzinfo=UTC)
            if file.name == f"{prefix}{at:{_STAMP}}.db" and file.is_file():
                found[file] = int(at.timestamp()) * SECOND
    return found


def _check_room(path: Path, folder: Path) -> None:
    needed = 2 * (files.size(path) + files.size(files.beside(path, "-wal"))) + SPARE_BYTES
    if (free := shutil.disk_usage(folder).free) < needed:
        raise DatabaseRefused(
            f"The disk is short, with {free >> 20:,} MiB free of the {needed >> 20:,} needed. "
            "Make room, or set DAILY_BACKUPS=off."
        )
