"""Marking tests by what they need, so that `-m` can choose among them."""

import pytest

# Runs a test that uses `room` twice, whether or not --postgres is given.
on_both_databases = pytest.mark.parametrize(
    "on_postgres",
    [
        pytest.param(False, id="sqlite"),
        pytest.param(True, id="postgres", marks=pytest.mark.postgres),
    ],
)
