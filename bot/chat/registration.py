"""Telling Discord which slash commands there are, once for each change to them."""

from __future__ import annotations

import hashlib
import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from discord.app_commands import CommandTree

from bot.chat import registration_store
from bot.chat.commands import Translator
from bot.chat.internals import Api
from bot.storage.database import Database
from bot.storage.locks import Lock, lock

log = logging.getLogger(__name__)


async def declared(tree: CommandTree[Any]) -> list[dict[str, Any]]:
    """This release's commands, as Discord is sent them."""
    translator = Translator()
    return [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]


async def register(tree: CommandTree[Any], api: Api, database: Database) -> None:
    await tree.set_translator(Translator())
    ours, application_id = await declared(tree), tree.client.application_id
    assert application_id is not None
    digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    async with database.write() as db:
        # Of processes that start together, the first registers and the rest find it done.
        await lock(db, Lock.REGISTER_COMMANDS)
        # Discord lists commands with its own defaults filled in, so only their names compare.
        # The digest catches new wording. The names catch changes by another program.
        if await registration_store.digest(db, application_id) == digest:
            theirs = await api.commands(application_id)
            if set(paths(theirs)) == set(paths(ours)):
                return
        await tree.sync()
        await registration_store.save(db, application_id, digest)
    log.info("Registered the slash commands")


def paths(commands: Iterable[Mapping[str, Any]], prefix: str = "/") -> Iterator[str]:
    """Every command, subcommand and option, as in `/cribbage challenge opponent`."""
    for command in commands:
        yield prefix + command["name"]
        yield from paths(command.get("options") or (), f"{prefix}{command['name']} ")
