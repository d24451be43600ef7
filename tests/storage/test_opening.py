"""What start-up does with the file that it finds."""

import shutil
from threading import Event

import pytest

from bot.storage import migrate
from bot.storage.migrate import DatabaseRefused
from bot.storage.sqlite.prepare import prepare
from tests.support.command import python
from tests.support.databases import as_after_a_crash, contents, damage, players, sql
from tests.support.login_mock import TOKEN

NEWER = "UPDATE alembic_version SET version_num = '9999'"


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE alembic_version AS SELECT '0001' AS version_num")


def log_alone(path):
    as_after_a_crash(path, "DELETE FROM players")
    path.unlink()


SPOILED = {
    "newer": (lambda path: sql(path, NEWER), "newer release"),
    "newer, crashed": (lambda path: as_after_a_crash(path, NEWER), "newer release"),
    "foreign": (foreign, "not a cribbage-bot database"),
    "wiped page": (damage, "is damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-8192]), "is damaged"),
    "one byte": (lambda path: path.write_bytes(b"\n"), "is damaged"),
    "log alone": (log_alone, "its log is there"),
    "hard link": (lambda path: path.with_name("twin").hardlink_to(path), "second name"),
}


@pytest.mark.parametrize("how", SPOILED)
def test_unusable_database_is_refused_untouched(database, how):
    spoil, message = SPOILED[how]
    spoil(database)
    before = contents(database.parent)
    with pytest.raises(DatabaseRefused, match=message):
        prepare(database, Event())
    assert contents(database.parent) == before


@pytest.fixture
def next_release(database, tmp_path, monkeypatch):
    """Adds a revision that rebuilds a parent table, then runs the given line."""
    sql(database, "CREATE TABLE child (id REFERENCES players (id) ON DELETE CASCADE)")
    sql(database, "INSERT INTO child VALUES (1)")
    head = migrate.revisions()[-1]
    folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(migrate, "MIGRATIONS", folder)

    def add(last_line):
        (folder / "versions" / "r9000.py").write_text(
            "import os, sqlalchemy as sa\nfrom alembic import op\n"
            f"revision, down_revision = '9000', {head!r}\n"
            "def upgrade():\n"
            "    with op.batch_alter_table('players', recreate='always') as table:\n"
            "        table.add_column(sa.Column('mood', sa.Text))\n"
            f"    {last_line}\n"
        )
        return folder

    return add


def state(path):
    return [
        sql(path, f"SELECT * FROM {table}")
        for table in ("sqlite_master", "alembic_version", "players", "child")
    ]


def test_migration_backs_up_first_and_keeps_child_rows(database, next_release):
    before = state(database)
    next_release("pass")
    prepare(database, Event())
    (backup,) = (database.parent / "backups").iterdir()
    assert state(backup) == before
    assert sql(database, "SELECT id, mood FROM child JOIN players USING (id)") == [(1, None)]
    assert players(database) == 2000


@pytest.mark.parametrize("statement", ["SELECT nonsense", "DELETE FROM players"])
def test_failed_migration_changes_nothing_and_piles_up_no_backups(
    database, next_release, statement
):
    before = state(database)
    next_release(f"op.execute({statement!r})")
    with pytest.raises(DatabaseRefused, match="Can't migrate"):
        prepare(database, Event())
    assert state(database) == before
    assert not list((database.parent / "backups").iterdir())


@pytest.mark.parametrize(("ending", "status"), [("kill", None), ("terminate", 0)])
async def test_signal_during_a_migration_changes_nothing(
    mock, tmp_path, database, next_release, ending, status
):
    before = state(database)
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n"
    folder = next_release(f"print('half way'); op.execute({endless!r})")
    script = (
        "from bot import cli; from bot.storage import migrate; "
        f"migrate.MIGRATIONS = {str(folder)!r}; raise SystemExit(cli.main(['run']))"
    )
    async with python("-c", script, cwd=tmp_path, DISCORD_TOKEN=TOKEN, **mock.settings) as run:
        await run.line_with("half way")
        getattr(run.process, ending)()
        assert status in (await run.exit_status(), None), run.output
    assert "Traceback" not in run.output
    assert state(database) == before
