import pytest

from tests.club.evening import Evening
from tests.play.conftest import room as room


@pytest.fixture
def club(room):
    return Evening(room)
