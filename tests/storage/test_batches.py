"""Moves that reach SQLite at the same moment."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import insert

from bot.storage import schema
from bot.storage.database import Conflict, StorageError
from bot.storage.sqlite.database import Sqlite

ADD = insert(schema.preferences)


@pytest.fixture
async def db(tmp_path):
    database = Sqlite(tmp_path / "cribbage.db")
    await database.open()
    yield database
    await database.close()


def add_all(db, *users, language="en"):
    rows = ({"user_id": user, "tips": True, "language": language} for user in users)
    return asyncio.gather(*(db.write_one(ADD, row) for row in rows), return_exceptions=True)


def stored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "cribbage.db")) as reader:
        return [user for (user,) in reader.execute("SELECT user_id FROM preferences ORDER BY 1")]


async def test_a_refused_write_spoils_no_other(db, tmp_path):
    outcomes = await add_all(db, 1, 2, 1, 3)
    assert [type(outcome) for outcome in outcomes] == [type(None), type(None), Conflict, type(None)]
    assert stored(tmp_path) == [1, 2, 3]


@pytest.mark.slow
async def test_a_locked_database_refuses_them_all_and_then_recovers(db, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cribbage.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert all(type(outcome) is StorageError for outcome in await add_all(db, 1, 2, 3))
    assert await add_all(db, 4, 5) == [None, None]
    assert stored(tmp_path) == [4, 5]


async def test_on_a_full_disk_nothing_is_reported_saved_that_was_not(db, tmp_path):
    async with db.write() as connection:
        await connection.exec_driver_sql("PRAGMA max_page_count=1")
    outcomes = await asyncio.gather(
        add_all(db, 1), add_all(db, 2, language="x" * 10**6), add_all(db, 3)
    )
    saved = {user for user, (outcome,) in enumerate(outcomes, 1) if outcome is None}
    assert 2 not in saved
    assert saved <= set(stored(tmp_path))
    assert await add_all(db, 4, 5) == [None, None]


async def test_a_write_whose_caller_gives_up_spoils_no_other(db, tmp_path):
    first, second = add_all(db, 1), add_all(db, 2)
    await asyncio.sleep(0)
    first.cancel()
    assert await second == [None]
    assert 2 in stored(tmp_path)
