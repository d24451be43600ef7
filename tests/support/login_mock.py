"""Just enough of Discord, on loopback, for a bot to log in and become ready."""

import asyncio
import json

from aiohttp import web

from bot.chat.card_emoji import emoji_name
from engine.cards import DECK

TOKEN = "made-up.for_these.tests"
APPLICATION_ID = "424242"
SESSION = "private-session-payload"
USER = {"id": "1", "username": "Cribbage", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": APPLICATION_ID,
    "name": "Cribbage",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": USER,
    "verify_key": "",
}


def reply(data, status=200):
    # discord.py wants this content type exactly, without a charset.
    return web.Response(
        body=json.dumps(data).encode(), status=status, content_type="application/json"
    )


class LoginMock:
    def __init__(self):
        self.commands = []
        self.registered = []
        self.application_settings = {}
        self.shards = 1
        self.identified = asyncio.Queue()
        self.gateway_paths = []
        self.close_codes = []
        self.app = web.Application()
        self.app.add_routes(
            [
                web.get("/api/v10/users/@me", self.me),
                web.get("/api/v10/oauth2/applications/@me", self.application),
                web.get("/api/v10/applications/{id}/commands", self.list_commands),
                web.put("/api/v10/applications/{id}/commands", self.register),
                web.get("/api/v10/applications/{id}/emojis", self.list_emojis),
                web.get("/api/v10/gateway/bot", self.gateway_address),
                web.get("/gateway/{name}", self.gateway),
            ]
        )

    async def me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return reply(USER)

    async def application(self, request):
        return reply(APPLICATION | self.application_settings)

    async def register(self, request):
        self.registered = await request.json()
        self.commands = [command["name"] for command in self.registered]
        return reply([])

    async def list_commands(self, request):
        return reply(self.registered)

    async def list_emojis(self, request):
        items = [{"id": str(n), "name": emoji_name(card)} for n, card in enumerate(DECK, 1)]
        return reply({"items": items})

    async def gateway_address(self, request):
        url = f"ws://{request.host}/gateway/advertised"
        return reply({"url": url, "shards": self.shards, "session_start_limit": {}})

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        identified = False
        async for frame in socket:
            if frame.json()["op"] == 1:
                await socket.send_json({"op": 11})
            elif frame.json()["op"] == 2:
                identified = True
                self.identified.put_nowait(frame.json()["d"]["shard"])
                self.gateway_paths.append(request.path)
                ready = {
                    "user": USER,
                    "guilds": [],
                    "session_id": "1",
                    "resume_gateway_url": f"ws://{request.host}{request.path}",
                    "shard": frame.json()["d"]["shard"],
                    "application": {"id": APPLICATION_ID, "flags": 0},
                    "marker": SESSION,
                }
                await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
        if identified:
            self.close_codes.append(socket.close_code)
        return socket
