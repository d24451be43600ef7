"""Adds a database with DM games, club events and practice under way, and what their players see."""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.paths import SCENES
from tests.support.wire import scene
from tests.support.wire.dms import friends, in_own_dm, play, want_dms
from tests.support.wire.event import Event
from tests.support.wire.inside import inside
from tests.support.wire.player import Player


async def outside_servers(stage):
    ann, bob = friends(stage.discord)
    await stage.did(ann.command("cribbage challenge", opponent=bob.member))
    await stage.did(bob.tap("accept"))
    await stage.did(ann.tap("hand"))
    await play(stage, ann, bob, until=lambda: "Deal 2" in ann.sees("resign").text)
    alone = in_own_dm(ann)
    await stage.did(alone.command("cribbage solo"))
    await play(stage, alone, until=lambda: "Deal 2" in alone.hand.text)


async def hand_by_dm(stage, guild):
    channel = guild.channel("by_dm")
    cat, dan = (Player(guild.member(name), channel) for name in ("cat", "dan"))
    await want_dms(stage, cat)
    await stage.did(dan.command("cribbage challenge", opponent=cat.member))
    await stage.did(cat.tap("accept"))
    await stage.did(dan.tap("hand"))
    await play(stage, dan)
    await stage.wait(minutes=3)


async def practice(stage, guild):
    eve = Player(guild.member("eve", admin=True), guild.channel("practice"))
    await stage.did(eve.command("cribbage-admin puzzle", channel=eve.channel))
    for kind in ("counting", "discards", "pegging", "endgames"):
        await stage.did(eve.command("cribbage practice", kind=kind))


async def events(stage):
    event = None
    for kind, options in {
        "tournament": {"games": 2, "real_boards": True},
        "knockout": {"best_of": 3},
        "league": {},
        "duplicate": {"games": 1},
    }.items():
        event = Event(stage, beside=event)
        event.channel.name = kind
        await event.begin(format=kind, pace="relaxed", **options)
        if kind == "duplicate":
            await event.tap(event.players[0], event.channel.having("clubplay"), "clubplay")
            await play(stage, event.alone(event.players[0]))
        else:
            await event.enter()
    event = Event(stage, beside=event)
    event.channel.name = "weekly"
    await event.order("open", starts="in 2 hours", time_zone="Europe/Budapest", repeat=True)
    await event.sign_up()
    return event.channel.guild


async def keep(name, folder):
    async with inside(folder) as stage:
        await outside_servers(stage)
        guild = await events(stage)
        await hand_by_dm(stage, guild)
        await practice(stage, guild)
        stage.sql("vacuum into ?", str(SCENES / f"{name}.db"))
        return scene.keep(stage.discord)


if __name__ == "__main__":
    SCENES.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        kept = asyncio.run(keep(sys.argv[1], Path(scratch)))
    (SCENES / f"{sys.argv[1]}.json").write_text(json.dumps(kept, ensure_ascii=False) + "\n")
