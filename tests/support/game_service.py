"""bot/games/ and the layers below it, wired as the client wires them."""

from contextlib import asynccontextmanager
from types import SimpleNamespace

from bot.common.events import Events
from bot.common.settings import Settings
from bot.community.heartbeat import Heartbeat
from bot.community.servers import Servers
from bot.community.shards import Shards
from bot.community.uptime import Uptime
from bot.games.challenges import Challenges
from bot.games.computer import ComputerPlayers
from bot.games.limits import Limits
from bot.games.past import PastGames
from bot.games.registry import Registry
from bot.games.replies import Replies
from bot.games.scheduler import Scheduler
from bot.games.service import Games
from bot.storage.choose import database_for
from tests.support.timing import manual_time

GUILD, ANN, BOB = 1, 11, 12


@asynccontextmanager
async def game_service(folder, hooks=()):
    settings = Settings(database_url=f"sqlite:///{folder / 'games.db'}")
    db = database_for(settings)
    await db.open()
    try:
        async with manual_time() as time:
            background, uptime = time.background, Uptime()
            events = Events(background)
            servers = Servers(db, events, background)
            shards = Shards(settings, lambda: 1, db, uptime, events, background, time)
            registry = Registry(db, servers, shards, uptime, events)
            games = Games(db, registry, servers, shards, hooks)
            heartbeat = Heartbeat(db, uptime, events, background)
            Scheduler(db, games, registry, shards, uptime, heartbeat, events, background)
            ComputerPlayers(games, Replies(db), shards, 0, events, background)
            await shards.connected(0)
            yield SimpleNamespace(
                games=games,
                registry=registry,
                challenges=Challenges(games, Limits(db)),
                past=PastGames(db),
                events=events,
                wait=time.wait,
            )
        assert time.bugs == []
    finally:
        await db.close()
