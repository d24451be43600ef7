"""The form that carries a picture, as a web server reads it."""

import json

from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bot.chat.message import Attachment
from bot.chat.sending import encoded_form


async def test_a_web_server_reads_the_form_as_it_was_meant():
    body = {"components": [{"content": 'kőr ♥ "\r\n--'}]}
    files = [Attachment("one.png", bytes(range(256)) + b"\r\n"), Attachment("two.png", b"--\r\n")]
    read = {}

    async def receive(request):
        async for part in await request.multipart():
            read[part.name] = part.filename, bytes(await part.read())
        return web.Response()

    app = web.Application()
    app.router.add_post("/", receive)
    async with TestClient(TestServer(app, host="127.0.0.1")) as client:
        assert (await client.post("/", data=encoded_form(body, files))).ok
    name, text = read.pop("payload_json")
    assert (name, json.loads(text)) == (None, body)
    assert read == {f"files[{n}]": (file.name, file.content) for n, file in enumerate(files)}
