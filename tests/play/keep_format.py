"""Adds a database of the current format, with a game in every phase, to tests/play/stored."""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot import create_bot
from tests.play.room import Room, buttons, text

STORED = Path(__file__).with_name("stored")


async def offered(room):
    await room.ann.slash(room.channel, "cribbage challenge", opponent=room.bob)


async def open_to_anyone(room):
    await room.ann.slash(room.channel, "cribbage challenge")


async def declined(room):
    await offered(room)
    await room.tap(room.bob, "decline")


async def one_card_picked(room):
    await room.start(pace="live")
    await room.step(room.ann)


async def one_discard_in(room):
    await room.start()
    await room.discard(room.bob)
    await room.step(room.ann)
    await room.step(room.ann)


async def in_the_play(room):
    await room.start()
    await room.play(until=lambda: "Deal 3** · starter" in text(room.table()))
    for _ in range(3):
        await room.step(room.on_turn()[0])


async def call_off_offered(room):
    await room.start()
    await room.tap(room.ann, "resign")
    await room.tap(room.ann, "calloff")


async def played_out(room):
    await room.start()
    await room.play()


async def resigned(room):
    await room.start()
    await room.resign(room.ann)


PHASES = [offered, open_to_anyone, declined, one_card_picked, one_discard_in, in_the_play]
PHASES += [call_off_offered, played_out, resigned]


async def keep(name, folder):
    settings, games = Room.settings_in(folder), {}
    async with simcord.run(create_bot(settings)) as env:
        room = Room(env, settings)
        for phase in PHASES:
            room.channel = room.guild.create_text_channel(phase.__name__)
            members = room.ann, room.bob = room.member("ann"), room.member("bob")
            await env.settle()
            await phase(room)
            games[phase.__name__] = {
                "channel": room.channel.id,
                "users": [member.id for member in members],
                "buttons": [
                    [
                        button["custom_id"]
                        for message in room.channel.history(viewer=member)
                        for button in buttons(message)
                        if not button.get("disabled")
                    ]
                    for member in members
                ],
                "table": text(room.table() or room.public()[-1]),
            }
        await env.advance_time(15)
        room.sql("vacuum into ?", str(STORED / f"{name}.db"))
        await env.bot.db.close()
    return {"guild": room.guild.id, "games": games}


if __name__ == "__main__":
    STORED.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        kept = asyncio.run(keep(sys.argv[1], Path(scratch)))
    (STORED / f"{sys.argv[1]}.json").write_text(json.dumps(kept, indent=1) + "\n")
