"""The coach is shared among members, not among requests."""

import pytest

from tests.support.wire.steps import players, together

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_burst_from_one_member_takes_one_place_in_the_queue(discord, bot):
    greedy, other = players(discord)
    cards = {"cards": "5H 6D 7C JS QS KD", "crib": "mine", "scores": "90-90"}
    burst = [greedy.command("cribbage advise", **cards) for _ in range(30)]
    await together(other.command("cribbage advise", **cards))
    assert sum(asked.answer is not None for asked in burst) < 10
    assert all("Keep" in answer.text for answer in await together(*burst))
