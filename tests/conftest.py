"""The skip policy: a test that lacks an outside program says so, and CI allows no skip."""

import shutil

import pytest


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")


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
