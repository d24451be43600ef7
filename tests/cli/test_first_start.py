"""`doctor --channel`, the portal's settings, and registering commands on an awkward application."""

import time

import pytest
from discord import ChannelType

from bot.chat.permissions import INVITE
from tests.support.command import finished
from tests.support.wire.process import Bot, until
from tests.support.wire.standin import Discord
from tests.support.wire.steps import players, together

POLICY = "https://example.org/privacy"
IN_FIELD = {"errors": {"components": {"0": {"_errors": [{"message": "Not a picture."}]}}}}


def installing(scopes, permissions):
    asked = {"scopes": scopes, "permissions": str(permissions)}
    return {"integration_types_config": {"0": {"oauth2_install_params": asked}}}


def settings(discord):
    return {"DISCORD_TOKEN": discord.token, "DISCORD_API_URL": discord.api_url}


@pytest.mark.parametrize("kind", [ChannelType.text, ChannelType.news])
async def test_doctor_tries_each_request_in_a_channel_and_cleans_up(tmp_path, kind):
    async with Discord(rate_scale=50) as discord, Bot(discord, tmp_path):
        channel, emojis = discord.guild().channel(kind=kind), dict(discord.emojis)
        discord.portal = installing(["bot"], INVITE.value) | {"privacy_policy_url": POLICY}
        link = f"https://discord.com/channels/{channel.guild.id}/{channel.id}"
        status, said = await finished(
            "doctor", "--channel", link, cwd=tmp_path, **settings(discord)
        )
    assert status == 0, said
    for topic in (
        "Table",
        "Edit that adds a picture",
        "Notice",
        "Repeated nonce",
        "Thread",
        "Emoji",
    ):
        assert f"ok       {topic}:" in said
    assert "WARNING" not in said and POLICY in said
    (thread,) = channel.threads
    assert (channel.messages, thread.messages, thread.archived) == ({}, {}, True)
    assert (discord.emojis, discord.rest.violations) == (emojis, [])


async def test_doctor_names_discords_code_and_field_the_skew_and_the_portals_gaps(tmp_path):
    async with Discord(lambda: time.time() - 3600, rate_scale=50) as discord:
        channel = discord.guild().channel()
        channel.deny("create_public_threads")
        discord.portal = installing(["applications.commands"], 0)
        discord.faults.add("PATCH /channels", status=400, code=50035, body=IN_FIELD)
        asked = ("doctor", "--channel", f" <#{channel.id}>")
        status, said = await finished(*asked, cwd=tmp_path, **settings(discord))
    assert status == 1
    for expected in (
        "Edit that adds a picture: HTTP 400, code 50035",
        "In components.0: Not a picture",
        "Thread: HTTP 403, code 50013 (Missing Permissions). There the bot needs Create Public",
        "add the scope bot",
        "Privacy Policy URL",
        "tick User Install",
        "seconds ahead of Discord's",
    ):
        assert expected in said
    assert "ok       Emoji" in said and channel.messages == {}


async def test_the_bot_keeps_an_activitys_entry_point_and_links_its_policy(tmp_path):
    async with Discord() as discord:
        entry = {"id": "9", "type": 4, "name": "launch", "description": "", "handler": 2}
        discord.commands, discord.portal = [entry], {"privacy_policy_url": POLICY}
        async with Bot(discord, tmp_path):
            (ann,) = players(discord, 1)
            await together(ann.command("cribbage home"))
            assert POLICY in (await together(ann.tap("privacy")))[0].text
            status, said = await finished("doctor", cwd=tmp_path, **settings(discord))
    assert [c["handler"] for c in discord.commands if c["name"] == "launch"] == [2]
    assert (status, discord.rest.violations) == (0, []), said


async def test_the_bot_starts_while_discord_takes_no_commands(tmp_path):
    async with Discord() as discord:
        discord.faults.add("PUT /applications", status=429, code=30034, body={"retry_after": 900})
        async with Bot(discord, tmp_path) as bot:
            await until(lambda: "no new slash commands for 900 seconds" in bot.log)
            assert "Traceback" not in bot.log


async def test_refused_commands_stop_the_bot_with_discords_reason(tmp_path):
    async with Discord() as discord:
        discord.faults.add("PUT /applications", status=400, code=50035, body=IN_FIELD)
        status, said = await finished("run", cwd=tmp_path, **settings(discord))
    assert status == 1
    assert "code 50035 (Invalid Form Body; In components.0: Not a picture)" in said
    assert "Traceback" not in said
