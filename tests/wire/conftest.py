import pytest_asyncio

from tests.wire.process import Bot
from tests.wire.standin import Discord


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    async with (
        Discord(rate_scale=50) as discord,
        Bot(discord, tmp_path_factory.mktemp("wire")) as bot,
    ):
        yield discord, bot


@pytest_asyncio.fixture(loop_scope="module")
async def bot(shared):
    """One process for a module's tests, started again only if a test has ended it."""
    discord, bot = shared
    if not bot.running:
        await bot.start()
    logged = len(bot.log)
    discord.rest.violations.clear()
    yield bot
    discord.faults.clear()
    discord.limits.scale = 50
    assert discord.rest.violations == []
    assert "Unexpected error" not in bot.log[logged:]


@pytest_asyncio.fixture(loop_scope="module")
async def discord(shared, bot):
    return shared[0]
