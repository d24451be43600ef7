"""A REST request's way in: faults, the token, rate limits and checks, and then its route."""

import asyncio
import json
import re
import time
from collections import Counter, deque
from typing import NamedTuple

from aiohttp import web

from tests.support.wire import routes
from tests.support.wire.errors import Invalid, Refused

BASE = "/api/v10"
# discord.py wants this content type exactly, and retries a 429 only if it has a Via.
HEADERS = {"Content-Type": "application/json", "Via": "1.1 stand-in"}


class Request(NamedTuple):
    at: float
    line: str
    status: int
    code: int


class Rest:
    def __init__(self, discord, openapi):
        self._discord, self._openapi = discord, openapi
        self.recent = deque(maxlen=10_000)
        # By method, route and status.
        self.counts = Counter()
        # Requests that a correct bot never sends. A test fails if there is one.
        self.violations = []

    async def serve(self, request):
        path = request.path.removeprefix(BASE)
        line, template, code = f"{request.method} {path}", path, 0
        try:
            raw = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        fault = self._discord.faults.pick(line)
        try:
            template, handler, args = routes.find(request.method, path)
            if fault and not fault.after:
                await _strike(fault, request)
            status, data, headers = self._handle(request, raw, template, handler, args)
            if fault and fault.after:
                await _strike(fault, request)
        except Refused as refused:
            status, data, headers = refused.status, refused.body, refused.headers
            code = refused.code
            if isinstance(refused, Invalid):
                self.violations.append(f"{request.method} {template}: {refused.why}")
        except Exception as error:
            # Otherwise the bot would take a fault of the stand-in's for one more 500.
            self.violations.append(f"{request.method} {template}: the stand-in raised {error!r}")
            raise
        self.recent.append(Request(time.monotonic(), line, status, code))
        self.counts[request.method, template, status] += 1
        if data is None:
            return web.Response(status=status, headers=headers)
        return web.Response(
            status=status, body=json.dumps(data).encode(), headers=HEADERS | headers
        )

    def _handle(self, request, raw, template, handler, args):
        discord = self._discord
        by_token = template.startswith(("/interactions", "/webhooks"))
        if not by_token and request.headers.get("Authorization") != f"Bot {discord.token}":
            raise Refused(401)
        headers = discord.limits.admit(request.method, template, args[: 1 + by_token])
        try:
            body, uploads = _parse(request, raw)
            if self._openapi:
                self._openapi.check(request.method, template, body)
            data = handler(discord, body | {"uploads": uploads} if uploads else body, *args)
        except Refused as refused:
            refused.headers = headers
            raise
        if template.endswith("/callback") and request.query.get("with_response") != "1":
            data = None
        return 204 if data is None else 200, data, headers


async def _strike(fault, request):
    await asyncio.sleep(fault.delay)
    if fault.drop:
        if request.transport:
            request.transport.abort()
        raise Refused(499)
    if fault.status:
        raise fault.refusal()


def _parse(request, raw):
    """The JSON and the names of the files. aiohttp's multipart reader costs far more CPU."""
    kind = request.headers.get("Content-Type", "")
    if not kind.startswith("multipart/"):
        return json.loads(raw) if raw else {}, []
    body, uploads = {}, []
    boundary = b"--" + kind.partition("boundary=")[2].strip('"').encode()
    for part in raw.split(boundary)[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if b'name="payload_json"' in head:
            body = json.loads(content)
        elif not content.removesuffix(b"\r\n"):
            raise Invalid("an empty file")
        else:
            uploads.append(re.search(rb'filename="([^"]*)"', head)[1].decode())
    return body, uploads
