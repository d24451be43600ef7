import hashlib
from itertools import count

import pytest
import simcord

from bot import create_bot
from bot.games import drafts
from tests.play.room import Room


@pytest.fixture
async def room(tmp_path, monkeypatch, room_database):
    # Seeded secrets, so that a failure can be repeated.
    numbers = count()
    monkeypatch.setattr(
        drafts, "new_secret", lambda: hashlib.sha256(b"%d" % next(numbers)).digest()
    )
    postgres, url = room_database
    settings = Room.settings_in(tmp_path, url)
    env = simcord.Env(create_bot(settings))
    await env.start()
    room = Room(env, settings, postgres)
    await env.settle()
    yield room
    await env.shutdown()
    await env.bot.db.close()
    env.raise_errors()
