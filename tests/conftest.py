"""Outside programs. A test that lacks one is skipped with a reason, and CI allows no skip."""

import shutil

import pytest


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")
    parser.addoption("--postgres", action="store_true", help="play simulated games on PostgreSQL")


def pytest_collection_modifyitems(items):
    # The game in a browser takes nearly as long as all the rest, so it starts first.
    items.sort(key=lambda item: "chromium" not in item.fixturenames)


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL server of this test process's own."""
    pytest.importorskip("asyncpg", reason='needs the "postgres" extra')
    from tests.support import postgres as cluster

    if cluster.programs() is None:
        pytest.skip("needs PostgreSQL's initdb, on PATH or where Debian puts it")
    with cluster.Cluster() as server:
        yield server


@pytest.fixture(scope="session")
def postgres_template(postgres):
    """A migrated database, which is quicker to copy than to make again."""
    from bot.storage.postgres.database import Postgres

    url = postgres.database()
    postgres.wait_for(Postgres(url, "the template").open())
    # Tests find the newest game as SQLite lets them: simulated time stands still between games.
    postgres.sql(url, "ALTER TABLE games ADD rowid bigserial")
    return url


@pytest.fixture
def on_postgres(request):
    """Whether `room` plays on PostgreSQL. A module can override this."""
    wanted = request.config.getoption("--postgres")
    return wanted and not request.node.get_closest_marker("sqlite_only")


@pytest.fixture
def room_database(request, on_postgres):
    """The server and a new database's URL, or a pair of Nones for SQLite."""
    if not on_postgres:
        yield None, None
        return
    server = request.getfixturevalue("postgres")
    url = server.database(like=request.getfixturevalue("postgres_template"))
    yield server, url
    server.drop(url)


@pytest.fixture(scope="session")
def chromium():
    """The path of the system's Chromium or Chrome."""
    names = (
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    )
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        "needs Chromium or Chrome on PATH"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _forbid_skip((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _forbid_skip((yield), collector.config)


def _forbid_skip(report, config):
    if report.skipped and config.getoption("--no-skips") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"--no-skips forbids this. {report.longrepr[2]}"
    return report
