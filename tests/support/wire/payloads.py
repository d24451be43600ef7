"""Discord's JSON for each kind of object, with the fields that discord.py needs."""

from discord import Permissions

BOT_ID = 424242
LONG_AGO = "2020-01-01T00:00:00+00:00"
BOT = {"id": str(BOT_ID), "username": "Cribbage", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": str(BOT_ID),
    "name": "Cribbage",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT,
    "verify_key": "",
    "flags": 0,
}
MEMBERSHIP = {"roles": [], "joined_at": LONG_AGO, "flags": 0, "deaf": False, "mute": False}
ALL = Permissions.all().value


def user(person):
    return {"id": str(person.id), "username": person.name, "discriminator": "0", "avatar": None}


def member(person, place):
    held = ALL if person.admin else place.guild.everyone
    return MEMBERSHIP | {"user": user(person), "permissions": str(held)}


def channel(place):
    data = {"id": str(place.id), "guild_id": str(place.guild.id), "name": place.name}
    if place.parent is None:
        denial = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(place.denied)}
        overwrites = [denial] if place.denied else []
        return data | {"type": 0, "position": 0, "permission_overwrites": overwrites}
    return data | {
        "type": 11,
        "parent_id": str(place.parent.id),
        "owner_id": str(BOT_ID),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": LONG_AGO,
        },
    }


def guild(server):
    places = server.channels.values()
    everyone = {
        "id": str(server.id),
        "name": "@everyone",
        "permissions": str(server.everyone),
        "colors": {"primary_color": 0},
    }
    return {
        "id": str(server.id),
        "name": "Club",
        "owner_id": "1",
        "unavailable": False,
        "preferred_locale": "en-US",
        "member_count": 1,
        "roles": [everyone],
        "members": [MEMBERSHIP | {"user": BOT}],
        "channels": [channel(place) for place in places if place.parent is None],
        "threads": [channel(place) for place in places if place.parent and not place.archived],
    }


def message(sent):
    return {
        "id": str(sent.id),
        "channel_id": str(sent.channel.id),
        "type": 0,
        "author": BOT,
        "content": sent.content,
        "components": sent.components,
        "flags": sent.flags,
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    }


def interaction(act, data):
    place = act.channel
    return {
        "id": str(act.id),
        "application_id": str(BOT_ID),
        "type": 3 if act.source else 2,
        "token": act.token,
        "version": 1,
        "data": data,
        "guild_id": str(place.guild.id),
        "channel_id": str(place.id),
        "channel": channel(place),
        "member": member(act.member, place),
        "app_permissions": str(place.bot_permissions.value),
        "locale": act.member.locale,
        "guild_locale": "en-US",
        "context": 0,
        "authorizing_integration_owners": {"0": str(place.guild.id)},
        "attachment_size_limit": 10 << 20,
    } | ({"message": message(act.source)} if act.source else {})


def command(commands, place, path, options):
    """A slash command's data. Like Discord's client, it offers only what has been registered."""
    first, *rest = path.split()
    spec = _named(commands, first)
    resolved = {"users": {}, "members": {}, "channels": {}}
    data = level = {"id": spec["id"], "name": first, "type": 1, "resolved": resolved}
    for name in rest:
        spec = _named(spec["options"], name)
        level["options"] = [{"name": name, "type": spec["type"]}]
        level = level["options"][0]
    level["options"] = []
    for name, value in options.items():
        kind = _named(spec["options"], name)["type"]
        if kind == 6:
            resolved["users"][str(value.id)] = user(value)
            resolved["members"][str(value.id)] = member(value, place)
        elif kind == 7:
            resolved["channels"][str(value.id)] = channel(value) | {"permissions": str(ALL)}
        value = str(value.id) if kind in (6, 7) else value
        level["options"].append({"name": name, "type": kind, "value": value})
    return data


def _named(specs, name):
    return {spec["name"]: spec for spec in specs}[name]
