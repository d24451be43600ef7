"""The gateway: sessions by shard, heartbeats, and resuming."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from bot.demo.standin import payloads
from bot.demo.standin.checks import Json
from bot.demo.standin.world import World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11
REPLAYABLE = 2000


class Link:
    """One socket. Frames queue, so that they keep their order and dispatching never waits."""

    def __init__(self, transport: asyncio.Transport | None) -> None:
        self.transport = transport
        self.frames: asyncio.Queue[str] = asyncio.Queue()
        self.cut = False

    def send(self, op: int, data: object = None) -> None:
        self.frames.put_nowait(json.dumps({"op": op, "d": data}))

    async def pump(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await self.frames.get())


class Session:
    def __init__(self, shard: list[int], link: Link) -> None:
        self.id, self.shard = secrets.token_hex(8), shard
        self.link: Link | None = link
        self.sequence = 0
        self.sent: deque[tuple[int, str]] = deque(maxlen=REPLAYABLE)

    def owns(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.link:
            self.link.frames.put_nowait(frame)


class Gateway:
    def __init__(self, discord: World) -> None:
        self._discord = discord
        self.sessions: dict[str, Session] = {}
        self.identifies = self.resumes = 0
        # Picks who gets a tap or command, of the sessions on its shard. By default, all of them.
        self.choose: Callable[[list[Session]], list[Session]] = list

    def online(self, guild_id: int) -> bool:
        return any(s.link and s.owns(guild_id) for s in self.sessions.values())

    def dispatch(self, guild_id: int, event: str, data: Json) -> bool:
        """Send an event to every session of the server's shard. False if there is none."""
        owners = [session for session in self.sessions.values() if session.owns(guild_id)]
        for session in self.choose(owners) if owners and event == "INTERACTION_CREATE" else owners:
            session.dispatch(event, data)
        return bool(owners)

    def drop(self, how: str = "cut") -> None:
        """`cut` the sockets, ask the bot to `reconnect`, or `invalidate` its sessions."""
        for session in list(self.sessions.values()):
            if link := session.link:
                link.cut, session.link = True, None
                if how == "cut":
                    if link.transport:
                        link.transport.abort()
                elif how == "reconnect":
                    link.send(RECONNECT)
                else:
                    link.send(INVALID, False)
                    del self.sessions[session.id]

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        link = Link(request.transport)
        session: Session | None = None
        pump = asyncio.create_task(link.pump(socket))
        link.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                op, data = (packet := frame.json())["op"], packet.get("d")
                if op == HEARTBEAT:
                    # discord.py notes a heartbeat only after sending it, and takes an answer that
                    # comes sooner for a very late one.
                    asyncio.get_running_loop().call_later(0.1, link.send, ACK)
                elif op in (IDENTIFY, RESUME):
                    if data["token"] != self._discord.token:
                        await socket.close(code=4004)
                    else:
                        session = (self._identify if op == IDENTIFY else self._resume)(link, data)
        finally:
            pump.cancel()
            if session and session.link is link:
                session.link = None
                if socket.close_code in (1000, 1001):
                    self.sessions.pop(session.id, None)
        return socket

    def _identify(self, link: Link, data: Json) -> Session:
        self.identifies += 1
        # A dead process never resumes, so its sessions would only gather events.
        self.sessions = {key: old for key, old in self.sessions.items() if old.link}
        session = Session(data.get("shard", [0, 1]), link)
        self.sessions[session.id] = session
        guilds = [g for g in self._discord.guilds.values() if g.has_bot and session.owns(g.id)]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": session.shard,
            "application": payloads.APPLICATION,
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(guild))
        return session

    def _resume(self, link: Link, data: Json) -> Session | None:
        session, seen = self.sessions.get(data["session_id"]), data["seq"] or 0
        if session is None or session.sequence - seen > len(session.sent):
            link.send(INVALID, False)
            return None
        self.resumes += 1
        session.link = link
        for sequence, frame in session.sent:
            if sequence > seen:
                link.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})
        return session
