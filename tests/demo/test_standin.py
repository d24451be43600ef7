"""The stand-in refuses what Discord refuses. If it didn't, the other tests would prove little."""

import os
import time

import aiohttp
import pytest

from bot.demo.standin.checks import EPHEMERAL, LAYOUT
from bot.demo.standin.interactions import Interaction
from tests.support.wire.limits import Limits
from tests.support.wire.standin import Discord

HELLO = {"content": "hello"}


class Clock:
    skipped = 0

    def __call__(self):
        return time.time() + self.skipped


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def wire(clock):
    async with Discord(clock) as discord, aiohttp.ClientSession() as session:

        async def post(path, body):
            headers = {"Authorization": f"Bot {discord.token}"}
            async with session.post(discord.api_url + path, json=body, headers=headers) as response:
                return response.status, await response.json(content_type=None), response.headers

        yield discord.guild().channel(), post


def interaction_in(channel):
    interaction = Interaction(channel.guild.member(), channel)
    channel.guild.discord.interactions[interaction.token] = interaction
    return interaction, f"/interactions/{interaction.id}/{interaction.token}/callback"


def row(*ids, style=1):
    buttons = [{"type": 2, "style": style, "label": "x", "custom_id": id_} for id_ in ids]
    return {"type": 1, "components": buttons}


async def test_an_interaction_takes_one_answer_within_three_seconds(wire):
    channel, post = wire
    answer = {"type": 4, "data": HELLO}
    _, prompt = interaction_in(channel)
    assert (await post(prompt, answer))[0] == 204
    assert (await post(prompt, answer))[1]["code"] == 40060
    interaction, late = interaction_in(channel)
    interaction.made_at -= 3.1
    assert (await post(late, answer))[1]["code"] == 10062
    assert len(channel.messages) == 1


async def test_a_token_works_for_fifteen_minutes(wire, clock):
    channel, post = wire
    interaction, callback = interaction_in(channel)
    await post(callback, {"type": 4, "data": HELLO})
    follow_up = f"/webhooks/1/{interaction.token}", HELLO | {"flags": EPHEMERAL}
    clock.skipped += 14 * 60
    assert (await post(*follow_up))[0] == 200
    assert [len(list(channel.seen_by(who))) for who in (interaction.member, None)] == [2, 1]
    clock.skipped += 61
    assert (await post(*follow_up))[1]["code"] == 50027


async def test_an_enforced_nonce_posts_once(wire):
    channel, post = wire
    for enforce, messages in ((True, 1), (True, 1), (False, 2)):
        body = HELLO | {"nonce": "n", "enforce_nonce": enforce}
        await post(f"/channels/{channel.id}/messages", body)
        assert len(channel.messages) == messages


async def test_rate_limits_hold_for_a_channel_and_for_the_bot(wire):
    channel, post = wire
    replies = [await post(f"/channels/{channel.id}/messages", HELLO) for _ in range(6)]
    assert [headers["X-RateLimit-Remaining"] for *_, headers in replies] == list("432100")
    assert [status for status, *_ in replies] == [200] * 5 + [429]
    # Longer windows, so that a slow machine still fills one.
    limits = channel.guild.discord.limits = Limits(scale=0.01)
    for number in range(50):
        limits.admit("POST", "/channels/{channel_id}/messages", number)
    status, body, _ = await post(f"/channels/{channel.id}/messages", HELLO)
    assert (status, body["global"]) == (429, True)
    assert (await post(interaction_in(channel)[1], {"type": 4, "data": HELLO}))[0] == 204


@pytest.mark.parametrize(
    "body",
    [
        {"components": [row("same"), row("same")]},
        {"components": [row("a")], **HELLO},
        {"components": [{"type": 10, "content": "x" * 2001}] * 2},
        {"components": [row(*"abcdef")]},
        {"components": [{"type": 12, "items": [{"media": {"url": "attachment://missing.png"}}]}]},
        pytest.param(
            {"components": [row("a", style=9)]},
            marks=pytest.mark.xfail(
                "DISCORD_OPENAPI" not in os.environ, reason="only the OpenAPI file has this"
            ),
        ),
    ],
)
async def test_a_malformed_message_is_refused_and_noted(wire, body):
    channel, post = wire
    path = f"/channels/{channel.id}/messages"
    assert (await post(path, {"components": [row("a")], "flags": LAYOUT}))[0] == 200
    assert (await post(path, body | {"flags": LAYOUT}))[0] == 400
    assert len(channel.guild.discord.rest.violations) == len(channel.messages) == 1
