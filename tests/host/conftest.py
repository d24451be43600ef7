import pytest
from aiohttp.test_utils import TestServer

from . import databases
from .login_mock import LoginMock


@pytest.fixture
async def mock():
    mock = LoginMock()
    async with TestServer(mock.app, host="127.0.0.1") as server:
        mock.gateway_url = f"ws://127.0.0.1:{server.port}/gateway/proxy"
        mock.settings = {
            "DISCORD_API_URL": f"http://127.0.0.1:{server.port}/api/v10",
            "DISCORD_GATEWAY_URL": mock.gateway_url,
        }
        yield mock


@pytest.fixture
def database(tmp_path):
    """A database where a command started in tmp_path looks for it."""
    return databases.make(tmp_path / "data" / "cribbage.db")
