"""A game in a DM between friends, of whom one has added the app."""

import pytest

from tests.support.wire.dms import friends, in_own_dm, lasting, play, want_dms
from tests.support.wire.player import Player, game_of
from tests.support.wire.process import Bot
from tests.support.wire.standin import Discord
from tests.support.wire.steps import players, says


async def begun(stage, ann, bob, **options):
    await stage.did(ann.command("cribbage challenge", opponent=bob.member, **options))
    await stage.did(bob.tap("accept"))
    await stage.did(ann.tap("hand"))
    return ann, bob


async def resign(stage, player):
    await stage.did(player.tap("resign"))
    await stage.did(player.tap("quit"))


async def test_a_whole_match_leaves_three_messages_a_game(stage):
    ann, bob = await begun(stage, *friends(stage.discord), best_of=3)
    await play(stage, ann, bob, until=lambda: "Deal 2" in ann.sees("resign").text)
    assert ann.sees("resign").text.count("crib ·") == 1 and ann.sees("resign").button("explain")
    await play(stage, ann, bob)
    _, record, result = lasting(ann.channel)
    assert not record.button("hand") and "🏆 121–" in result.text and "Best of 3" in result.text
    for verb, expected in (("verify", "were fair"), ("review", "ccuracy")):
        assert expected in (await stage.did(bob.press(result, verb))).text
    await stage.did(bob.press(result, "rematch"))
    await stage.did(ann.tap("accept"))
    await stage.did(bob.tap("hand"))
    await resign(stage, bob)
    assert len(lasting(ann.channel)) == 6
    assert stage.sql("SELECT count(*) FROM standings") == [(0,)]


async def test_a_slow_game_posts_one_message_a_turn_and_survives_restarts(stage):
    both = await begun(stage, *friends(stage.discord))
    await play(stage, *both, until=lambda: both[0].hand.button("play"))
    await play(stage, *both, until=lambda: any(p.choices() and p.hand.button("play") for p in both))
    await stage.wait(minutes=2)
    for _ in range(4):
        await stage.wait(hours=3)
        await stage.restart()
        before, notice = len(lasting(both[0].channel)), lasting(both[0].channel)[-1]
        (mover,) = (p for p in both if p.member.id in notice.pinged)
        await stage.did(mover.press(notice, "hand"))
        assert notice.button("resign") and not notice.content
        card = mover.choices()[0]
        await stage.did(mover.press(mover.hand, card))
        await play(stage, mover)
        assert card.label in notice.text
        assert len(lasting(mover.channel)) == before + 1


@pytest.mark.parametrize("verb", ["hand", "help", "refresh", "aside"])
async def test_the_win_is_offered_at_the_waiting_players_next_tap(stage, verb):
    ann, bob = await begun(stage, *friends(stage.discord))
    await play(stage, bob)
    await stage.wait(days=3)
    await stage.restart()
    assert not bob.sees("claimwin")
    await stage.did(bob.tap(verb))
    await stage.did(bob.tap("claimwin"))
    assert "ran out of time" in lasting(ann.channel)[-1].text


async def test_a_game_that_closed_unseen_is_put_right_by_any_tap(stage):
    ann, bob = await begun(stage, *friends(stage.discord))
    await stage.wait(days=12)
    await stage.did(bob.press(bob.sees("resign"), "help"))
    assert "No result" in lasting(ann.channel)[-1].text
    assert not bob.sees("resign")
    challenge = await stage.did(ann.command("cribbage challenge"))
    await stage.wait(days=4)
    await stage.did(bob.tap("accept"))
    assert "lapsed" in challenge.text and not challenge.buttons


async def test_the_friend_has_buttons_for_settings_privacy_and_forget_me(stage):
    ann, bob = await begun(stage, *friends(stage.discord))
    with pytest.raises(ValueError, match="isn't offered"):
        bob.command("cribbage settings")
    table = bob.sees("resign")
    settings, privacy = (button for button in table.buttons if button.verb == "aside")
    assert "Your settings" in (await stage.did(bob.press(table, settings))).text
    await stage.did(bob.press(table, privacy))
    await stage.did(bob.tap("privacy"))
    await stage.did(bob.tap("forget"))
    assert stage.sql("SELECT user_id FROM players WHERE name IS NOT NULL") == [(ann.member.id,)]
    assert "a former member" in (await stage.did(ann.command("cribbage history"))).text


async def test_three_play_in_a_group_dm_and_a_hand_can_come_by_dm(stage):
    ann, bob, cat = friends(stage.discord, 3)
    stage.discord.guild().members[ann.member.id] = ann.member
    await want_dms(stage, ann)
    await stage.did(ann.command("cribbage table", players=3, target=61))
    for player, verb in ((bob, "join"), (cat, "join"), (cat, "start"), (bob, "hand")):
        await stage.did(player.tap(verb))
    await play(stage, in_own_dm(ann), bob, cat)
    assert "🏆 61–" in lasting(ann.channel)[-1].text


async def test_no_clock_runs_for_a_friend_who_cannot_have_seen_the_move(stage):
    ann, bob = friends(stage.discord)
    stage.discord.guild().members[ann.member.id] = ann.member
    await want_dms(stage, ann)
    await begun(stage, ann, bob)
    dm = in_own_dm(ann)
    await play(stage, bob)
    await stage.wait(hours=2)
    await play(stage, dm)
    await stage.wait(days=3)
    assert says(dm.hand, "paused-untold") and not dm.sees("claimwin")
    await stage.did(ann.press(ann.sees("resign"), "help"))
    assert bob.member.id in lasting(ann.channel)[-1].pinged and "⏸️" not in dm.hand.text
    await stage.wait(hours=49)
    assert dm.sees("claimwin")
    await stage.did(dm.tap("resign"))
    assert says(await stage.did(dm.tap("quit")), "resigned")


async def test_dm_games_are_in_ones_own_list_and_record_and_nobody_elses(stage):
    ann, bob = await begun(stage, *friends(stage.discord))
    first = game_of(ann.hand)
    await resign(stage, bob)
    await begun(stage, ann, bob)
    (cat,) = players(stage.discord, 1)
    cat.channel.guild.members[ann.member.id] = ann.member
    there = Player(ann.member, cat.channel)
    await begun(stage, there, cat)

    async def told(asker, command, **options):
        return (await stage.did(asker.command(command, **options))).text

    for player in (there, ann, in_own_dm(ann)):
        listed = await told(player, "cribbage games")
        assert f"@me/{ann.channel.id}" in listed and f"/{cat.channel.id}/" in listed
        assert "Bob" in listed and cat.member.name in listed
        assert "Bob" in await told(player, "cribbage stats")
        assert "1 won" in await told(player, "cribbage stats", against=bob.member)
        assert first in await told(player, "cribbage history")
    for command in ("cribbage stats", "cribbage history"):
        assert "Bob" not in await told(cat, command, player=ann.member)
        assert says(await stage.did(ann.command(command, player=bob.member)), "own-record-only")
    for player in (cat, in_own_dm(cat), friends(stage.discord)[0]):
        for command in ("history", "review", "verify"):
            asked = player.command(f"cribbage {command}", game=first)
            assert says(await stage.did(asked), "no-such-game")
    assert "Ann" not in await told(cat, "leaderboard")


async def test_the_advice_guards_cover_dm_games(stage):
    ann, _ = await begun(stage, *friends(stage.discord))
    asked = in_own_dm(ann).command("cribbage advise", cards="A 2 3 4 5 6", crib="mine")
    assert f"@me/{ann.channel.id}" in (await stage.did(asked)).text


async def test_what_cannot_be_done_says_what_to_do_instead(stage):
    ann, bob = friends(stage.discord)
    guild = stage.discord.guild()
    stranger, away = guild.member(), Player(ann.member, guild.channel())
    guild.remove_bot()
    for player, options, expected in (
        (away, {}, "scope=bot"),
        (in_own_dm(ann), {"opponent": bob.member}, "integration_type=1"),
        (ann, {"pace": "live"}, "always relaxed"),
        (ann, {"opponent": stranger}, "aren't in this conversation"),
    ):
        assert expected in (await stage.did(player.command("cribbage challenge", **options))).text
    assert "scope=bot" in (await stage.did(away.command("cribbage solo"))).text
    assert stage.sql("SELECT * FROM games") == []


async def test_an_app_with_user_install_off_registers_only_what_it_may(tmp_path):
    async with Discord() as discord:
        discord.portal = {"integration_types_config": {"0": {}}}
        async with Bot(discord, tmp_path):
            assert {tuple(c["integration_types"]) for c in discord.commands} == {(0,)}
        discord.portal = {}
        async with Bot(discord, tmp_path):
            personal = [c["name"] for c in discord.commands if 1 in c["integration_types"]]
    assert (personal, discord.rest.violations) == (["cribbage"], [])
