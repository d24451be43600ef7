import asyncio
import time

import pytest

from bot.chat.pacer import Pacer


async def test_whatever_has_waited_longest_goes_first_and_a_cancelled_wait_is_passed_over():
    pacer, order = Pacer(lambda: 20), []

    async def request(since):
        await pacer.turn(since)
        order.append(since)

    # The first two spend the burst, so that the rest must queue.
    waiting = {since: asyncio.create_task(request(since)) for since in (1, 2, 9, 5, 7, 3)}
    await asyncio.sleep(0)
    waiting.pop(7).cancel()
    await asyncio.gather(*waiting.values())
    assert order == [1, 2, 3, 5, 9]


async def test_requests_that_are_held_up_on_the_way_still_keep_to_the_allowance():
    pacer, arrivals = Pacer(lambda: 10), []

    async def request(delay):
        async with pacer.sending():
            await asyncio.sleep(delay)
            arrivals.append(time.perf_counter())

    await asyncio.gather(*(request(0.3 if number < 10 else 0) for number in range(15)))
    assert len(arrivals) == 15
    assert max(sum(at <= other < at + 1 for other in arrivals) for at in arrivals) <= 10


@pytest.mark.slow
async def test_a_request_that_hangs_gives_up_its_place():
    pacer = Pacer(lambda: 1)
    async with pacer.sending():
        began = time.perf_counter()
        async with asyncio.timeout(30), pacer.sending():
            assert time.perf_counter() - began >= 1
