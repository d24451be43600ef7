"""Whole games and races, against the real process."""

import asyncio

import pytest

from tests.wire.process import until
from tests.wire.scene import public, started

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_game_is_played_to_its_result(discord, bot):
    ann, bob = await started(discord)
    async with asyncio.timeout(60):
        await asyncio.gather(ann.play(), bob.play())
    (result,) = await until(lambda: public(ann.channel, "verify"))
    scores = bot.sql("SELECT score FROM results WHERE game_id = ? ORDER BY won", ann.game)
    assert f"121–{scores[0][0]}" in result.text
