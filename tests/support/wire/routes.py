"""What each REST route does. The routes are spelled as in Discord's OpenAPI file."""

import re
import time

from tests.support.wire import payloads
from tests.support.wire.errors import Invalid, Refused
from tests.support.wire.message import Message

NONCE_SECONDS = 120
COMMANDS = "/applications/{application_id}/commands"
MESSAGE = "/channels/{channel_id}/messages/{message_id}"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
ANSWER = WEBHOOK + "/messages/{message_id}"

_routes = {}


def route(method, template):
    def add(handler):
        pattern = re.compile(re.sub(r"\{\w+\}", "([^/]+)", template))
        _routes.setdefault(method, []).append((pattern, template, handler))
        return handler

    return add


def find(method, path):
    for pattern, template, handler in _routes.get(method, ()):
        if match := pattern.fullmatch(path):
            return template, handler, match.groups()
    raise Invalid("a route that the stand-in doesn't have", 404, 0)


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def callback(discord, body, interaction_id, token):
    interaction = discord.interactions.get(token)
    if interaction is None or str(interaction.id) != interaction_id:
        raise Refused(404, 10062)
    return interaction.acknowledge(body)


def _interaction(discord, token):
    if token not in discord.interactions:
        raise Refused(401, 50027)
    return discord.interactions[token]


@route("POST", WEBHOOK)
def follow_up(discord, body, _, token):
    return _interaction(discord, token).follow_up(body)


@route("PATCH", ANSWER)
def edit_answer(discord, body, _, token, which):
    return _interaction(discord, token).edit(which, body)


@route("GET", ANSWER)
def get_answer(discord, body, _, token, which):
    return payloads.message(_interaction(discord, token).find(which))


@route("DELETE", ANSWER)
def delete_answer(discord, body, _, token, which):
    _interaction(discord, token).find(which).delete()


def _channel(discord, channel_id, *needed):
    if int(channel_id) not in discord.channels:
        raise Refused(404, 10003)
    channel = discord.channels[int(channel_id)]
    channel.require(*needed)
    return channel


def _uploading(body):
    return ["attach_files"] if body.get("uploads") else []


def _message(channel, message_id):
    message = channel.messages.get(int(message_id))
    if message is None or message.viewer:
        raise Refused(404, 10008)
    if channel.archived:
        raise Refused(400, 50083)
    return message


@route("POST", "/channels/{channel_id}/messages")
def post(discord, body, channel_id):
    channel = _channel(discord, channel_id, *_uploading(body))
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")
    if channel.locked:
        raise Refused(403, 160005)
    if channel.archived:
        channel.set_thread(archived=False)
    nonce = body.get("nonce")
    if len(str(nonce)) > 25:
        raise Invalid("a nonce over 25 characters")
    until, message = channel.nonces.get(nonce, (0, None))
    if not (body.get("enforce_nonce") and time.monotonic() < until):
        message = Message(channel, body)
        if nonce is not None:
            channel.nonces[nonce] = time.monotonic() + NONCE_SECONDS, message
    return payloads.message(message)


@route("PATCH", MESSAGE)
def edit(discord, body, channel_id, message_id):
    message = _message(_channel(discord, channel_id, *_uploading(body)), message_id)
    message.edit(body)
    return payloads.message(message)


@route("DELETE", MESSAGE)
def delete(discord, body, channel_id, message_id):
    _message(_channel(discord, channel_id), message_id).delete()


@route("POST", "/channels/{channel_id}/threads")
def open_thread(discord, body, channel_id):
    parent = _channel(discord, channel_id, "create_public_threads")
    if parent.parent or not 1 <= len(body["name"]) <= 100:
        raise Invalid("a thread in a thread, or a name of the wrong length")
    return payloads.channel(parent.guild.channel(body["name"], parent))


@route("GET", "/channels/{channel_id}")
def get_channel(discord, body, channel_id):
    return payloads.channel(_channel(discord, channel_id))


@route("GET", "/guilds/{guild_id}")
def get_guild(discord, body, guild_id):
    guild = discord.guilds.get(int(guild_id))
    if guild is None or not guild.has_bot:
        raise Refused(404, 10004)
    return payloads.guild(guild)


@route("GET", "/users/@me")
def me(discord, body):
    return payloads.BOT


@route("GET", "/oauth2/applications/@me")
def application(discord, body):
    return payloads.APPLICATION


@route("GET", "/gateway/bot")
def gateway(discord, body):
    starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": discord.gateway_url, "shards": discord.shards, "session_start_limit": starts}


@route("GET", COMMANDS)
def get_commands(discord, body, _):
    return discord.commands


@route("PUT", COMMANDS)
def put_commands(discord, body, application_id):
    common = {"application_id": application_id, "version": "1"}
    discord.commands = [command | common | {"id": str(discord.new_id())} for command in body]
    return discord.commands
