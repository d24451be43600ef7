import asyncio

from tests.support.wire.club_night import night


async def test_thirteen_finish_a_night_under_rate_limits_with_a_withdrawal_and_a_kill(tmp_path):
    async with asyncio.timeout(150):
        await night(tmp_path, games=3, rate_scale=10, play_out=False)
