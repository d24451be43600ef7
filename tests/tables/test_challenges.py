import discord
import pytest

from engine.shuffle import commitment
from tests.support.room import buttons, cards_in, labels, private, text

pytestmark = pytest.mark.slow


async def challenge(room, who=None, **options):
    return await (who or room.ann).slash(room.channel, "cribbage challenge", **options)


def pings(room):
    """Who each sent message was allowed to ping."""
    bodies = [
        r.json.get("data", r.json) for r in room.env.http_requests if isinstance(r.json, dict)
    ]
    return [b["allowed_mentions"].get("users") for b in bodies if "allowed_mentions" in b]


@pytest.mark.quick
async def test_a_challenge_is_public_pings_the_opponent_and_shows_the_hash(room):
    result = await challenge(room, opponent=room.bob)
    [(secret,)] = room.sql("select secret from games")
    assert not result.ephemeral
    assert labels(result.response) == ["Accept", "Decline", "Withdraw"]
    assert commitment(secret) in text(result)
    assert pings(room) == [[room.bob.id]]


@pytest.mark.quick
async def test_accepting_shows_the_cut_opens_a_hand_and_pings_the_challenger(room):
    await challenge(room, opponent=room.bob)
    result = await room.tap(room.bob, "accept")
    cut, table = room.public()
    mine, theirs = cards_in(text(cut))[-2:]
    dealer = room.ann if mine.rank < theirs.rank else room.bob
    assert f"{dealer.name} cut lower and deals first" in text(cut)
    assert "Pick two cards" in private(result)
    assert room.channel.history(viewer=room.bob)[-1].flags.ephemeral
    assert "My hand" in labels(table)
    assert [room.ann.id] in pings(room)


async def test_anyone_but_the_challenger_can_take_an_open_challenge(room):
    assert labels((await challenge(room)).response) == ["Accept", "Withdraw"]
    assert "your own challenge" in private(await room.tap(room.ann, "accept"))
    await room.tap(room.cat, "accept")
    assert room.cat.name in text(room.table())


@pytest.mark.parametrize(
    ("who", "button", "answer"),
    [
        ("cat", "accept", "isn't yours"),
        ("cat", "decline", "isn't yours"),
        ("cat", "withdraw", "isn't yours"),
        ("ann", "decline", "Tap **Withdraw**"),
        ("bob", "withdraw", "Tap **Decline**"),
    ],
)
async def test_only_the_right_member_can_answer_a_challenge(room, who, button, answer):
    await challenge(room, opponent=room.bob)
    assert answer in private(await room.tap(getattr(room, who), button))
    assert room.sql("select status from games") == [("offered",)]


@pytest.mark.parametrize("ending", ["declined", "withdrew", "lapsed", "lapsed after a restart"])
async def test_a_closed_challenge_loses_its_buttons_and_frees_the_channel(room, ending):
    await challenge(room, opponent=room.bob)
    if ending == "declined":
        await room.tap(room.bob, "decline")
    elif ending == "withdrew":
        await room.tap(room.ann, "withdraw")
    else:
        if "restart" in ending:
            await room.restart()
        await room.wait(hours=71)
        assert room.having("accept")
        await room.wait(hours=2)
    [message] = room.public()
    assert ending.split()[0] in text(message)
    assert not buttons(message)
    assert not (await challenge(room, room.cat)).ephemeral


async def test_impossible_opponents_get_a_private_reason(room):
    robot = room.guild.add_member(room.env.create_user("robot", bot=True))
    assert "yourself" in private(await challenge(room, opponent=room.ann))
    assert "bot" in private(await challenge(room, opponent=robot))
    hidden = room.guild.create_text_channel(
        "hidden", overwrites={room.bob: discord.PermissionOverwrite(view_channel=False)}
    )
    await room.env.settle()
    result = await room.ann.slash(hidden, "cribbage challenge", opponent=room.bob)
    assert "can't see this channel" in private(result)
    assert room.sql("select * from games") == []


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("challenge", "in a server"),
        ("board", "No game is being played"),
        ("verify", "no finished game"),
        *((command, "aren't playing") for command in ("hand", "games", "resign")),
    ],
)
async def test_in_the_bots_dm_a_member_with_no_game_is_told_so(room, command, answer):
    assert answer in private(await room.ann.user.slash(f"cribbage {command}"))


@pytest.mark.quick
async def test_a_busy_channel_gives_the_new_game_a_thread(room):
    await room.start()
    result = await challenge(room, room.cat, opponent=room.ann)
    [thread] = room.channel.threads
    assert thread.mention in private(result)
    await room.tap(room.ann, "accept", thread)
    await room.tap(room.cat, "hand", thread)
    await room.discard(room.cat, room.ann, channel=thread)
    assert "starter **" in text(room.table(thread))
    assert "starter **" not in text(room.table())

    await room.bob.slash(thread, "cribbage challenge")
    assert len(room.channel.threads) == 2


async def test_without_threads_a_busy_channel_links_the_running_game(room):
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = room.guild.create_text_channel("plain", overwrites={room.guild.me: no_threads})
    await room.env.settle()
    await room.start(channel=channel)
    answer = private(await room.cat.slash(channel, "cribbage challenge"))
    assert f"{channel.id}/{room.table(channel).id}" in answer
    assert "Create Public Threads" in answer


async def test_missing_permissions_are_named_before_a_game_starts(room):
    denied = discord.PermissionOverwrite(attach_files=False, send_messages=False)
    channel = room.guild.create_text_channel("mute", overwrites={room.guild.me: denied})
    await room.env.settle()
    answer = private(await room.ann.slash(channel, "cribbage challenge"))
    assert "Send Messages, Attach Files" in answer


@pytest.mark.quick
async def test_a_rematch_is_one_new_challenge_in_which_the_loser_deals(room):
    await room.start()
    await room.resign(room.bob)
    assert "only watching" in private(await room.tap(room.cat, "rematch"))
    assert "a rematch" in text(await room.tap(room.ann, "rematch"))
    assert "already been offered" in private(await room.tap(room.bob, "rematch"))
    await room.tap(room.ann, "withdraw")
    await room.tap(room.ann, "rematch")
    await room.tap(room.bob, "accept")
    assert f"{room.bob.name} **0** (crib)" in text(room.table())
    assert len(set(room.sql("select secret from games"))) == 3
