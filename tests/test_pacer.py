import asyncio

from bot.pacer import Pacer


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
