import json
import subprocess
import sys

import pytest

from tests.support.room import labels, private, text

pytestmark = pytest.mark.slow


@pytest.mark.quick
async def test_a_resignation_is_121_against_the_current_score_and_at_worst_a_skunk(room):
    await room.start()
    await room.play(until=lambda: "Deal 2" in text(room.table()))
    score = text(room.table()).split(f"{room.bob.name} **")[1].split("*")[0]
    question = private(await room.tap(room.bob, "resign"))
    assert f"**121–{score}**, which is a skunk" in question
    assert room.sql("select * from results") == []

    await room.tap(room.bob, "quit")
    result = text(room.public()[-1])
    assert f"{room.ann.name} wins" in result
    assert f"{room.bob.name} **{score}**\n-# It counts as 121–{score}, a skunk." in result
    assert "**121**" not in result
    assert f"{room.bob.name} resigned" in result
    assert "**A skunk!**" not in result
    spread = 121 - int(score)
    rows = room.sql("select won, spread, skunks from results order by seat")
    assert rows == [(1, spread, 1), (0, -spread, 1)]
    assert "wins" in text(room.hand(room.ann))
    assert not room.choices(room.ann)


async def test_keep_playing_changes_nothing(room):
    await room.start()
    await room.tap(room.bob, "resign")
    assert "Nothing changed" in private(await room.tap(room.bob, "cancel"))
    assert room.sql("select * from moves") == []


async def test_both_players_can_call_a_game_off_even_across_a_restart(room):
    await room.start()
    await room.tap(room.ann, "resign")
    await room.tap(room.ann, "calloff")
    assert "Agree to call it off" in labels(room.hand(room.bob))
    await room.restart()
    agree = {"label": "Agree to call it off"}
    assert "already offered" in private(await room.ann.click(room.table(), **agree))
    assert "only watching" in private(await room.cat.click(room.table(), **agree))
    await room.bob.click(room.table(), **agree)
    assert "No result" in text(room.public()[-1])
    assert "Nobody" in text(await room.ann.slash(room.channel, "leaderboard"))


async def test_playing_on_declines_an_offer_to_call_off(room):
    await room.start()
    await room.tap(room.ann, "resign")
    await room.tap(room.ann, "calloff")
    await room.discard(room.bob)
    assert "Agree to call it off" not in labels(room.table())


async def test_verify_keeps_the_secret_until_the_end_then_passes_offline(room, tmp_path):
    await room.start()
    [(game_id, secret)] = room.sql("select id, secret from games")
    sealed = await room.cat.slash(room.channel, "cribbage verify")
    assert "still sealed" in private(sealed)
    assert secret.hex() not in text(sealed)

    await room.play(until=lambda: "Deal 3" in text(room.table()))
    await room.resign(room.ann)
    result = await room.cat.slash(room.channel, "cribbage verify", game=game_id.upper())
    assert "checks out" in private(result)
    assert secret.hex() in text(result)
    export = await result.response.attachments[0].read()
    assert str(room.ann.id) not in json.dumps(json.loads(export))
    offline = subprocess.run(  # noqa: ASYNC221
        [sys.executable, "-m", "bot", "verify", "-"], input=export, capture_output=True
    )
    assert offline.returncode == 0, offline.stdout

    elsewhere = room.env.create_guild("Elsewhere")
    channel, stranger = elsewhere.create_text_channel("x"), elsewhere.add_member(room.cat.user)
    await room.env.settle()
    assert "no game here with that id" in private(
        await stranger.slash(channel, "cribbage verify", game=game_id)
    )
    assert "Nobody" in text(await stranger.slash(channel, "leaderboard"))


async def test_the_leaderboard_is_paged_and_always_shows_the_caller(room):
    members = [room.member(f"member{n}") for n in range(11)]
    for member in members:
        await room.start(member, room.bob)
        await room.resign(room.bob)
    first = (await room.bob.slash(room.channel, "leaderboard", by="wins")).response
    assert text(first).count("# 1 won") == 10
    assert f"**12.** {room.bob.name} · **0**\n-# 0 won, 11 lost" in text(first)
    assert "1 skunk · spread +121" in text(first)

    copy = private(await room.cat.click(first, label="Next"))
    assert f"{room.cat.name} isn't on this board" in copy
    second = text(await room.bob.click(first, label="Next"))
    assert "Page 2 of 2" in second
    assert second.count(room.bob.name) == 1
