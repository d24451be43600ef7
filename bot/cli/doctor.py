"""`cribbage-bot doctor`: what would stop the bot, and how to mend it. It only reads."""

import asyncio
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace
from typing import Any

from bot.chat import connecting, registration
from bot.chat.permissions import invite_url
from bot.cli import envfile, logs
from bot.client import create_bot
from bot.common.process import CannotRun
from bot.common.settings import PORTAL, Settings, SettingsError
from bot.storage.choose import postgres_for
from bot.storage.migrate import DatabaseRefused, revisions
from bot.storage.sqlite import checks, files

DISCORD_TIMEOUT = 30
LOW_DISK_BYTES = 50 * 10**6


class Report:
    def __init__(self) -> None:
        self.problems = 0
        self._topic = ""

    @contextmanager
    def check(self, topic: str) -> Iterator[None]:
        """A problem ends the block, so that what depends on it is passed over."""
        outer, self._topic = self._topic, topic
        try:
            yield
        except (SettingsError, DatabaseRefused, CannotRun) as error:
            self.problems += 1
            print(f"PROBLEM  {topic}: {error}")
        finally:
            self._topic = outer

    def ok(self, finding: str) -> None:
        print(f"ok       {self._topic}: {finding}")


def examine() -> int:
    report = Report()
    with report.check("Settings"):
        settings = envfile.load_settings()
        logs.configure(settings)
        file = envfile.FILE.absolute()
        report.ok(f"read {file}" if file.is_file() else f"from the environment; there is no {file}")
        with report.check("Database"):
            report.ok(_postgres(settings) if settings.postgres else _sqlite(settings))
        with report.check("Token"):
            asyncio.run(_discord(report, settings, envfile.require_token(settings)))
    print(f"Problems found: {report.problems}." if report.problems else "No problems found.")
    return 1 if report.problems else 0


def _postgres(settings: Settings) -> str:
    database = postgres_for(settings)
    revision = asyncio.run(database.examine())
    if revision is None:
        return f"{database.name} is empty; cribbage-bot run will make its tables"
    if revision != revisions()[-1]:
        return (
            f"{database.name} answers; back it up with pg_dump, as cribbage-bot run will migrate it"
        )
    return f"{database.name} answers, and has this release's tables"


def _sqlite(settings: Settings) -> str:
    path = files.real(settings.database_path)
    with files.explained(path, f"read {path}"):
        revision = checks.identify(path)
        checks.check_usable(path)
        if revision is None:
            return f"none yet; cribbage-bot run will make {path}"
        checks.check_every_page(path)
        size, free = files.size(path), shutil.disk_usage(path.parent).free
    old = revision != revisions()[-1]
    # A migration needs room for its backup, and for a rewritten table in the log and the file.
    needed = LOW_DISK_BYTES + (3 * size if old else 0)
    if free < needed:
        raise DatabaseRefused(
            f"The disk that holds {path} has {free // 10**6} MB free. "
            f"Make room for {needed // 10**6} MB."
        )
    pending = "; cribbage-bot run will back it up and migrate it" if old else ""
    return f"{path} is sound ({size / 10**6:.1f} MB){pending}"


async def _discord(report: Report, settings: Settings, token: str) -> None:
    connecting.choose_api(settings)
    # The database has had its own check, and a problem there must not hide these.
    bot = create_bot(replace(settings, database_url=Settings().database_url))
    async with AsyncExitStack() as stack:
        # Only the connection is closed: closing the bot would save its state.
        stack.push_async_callback(bot.api.disconnect)
        with connecting.explained(settings):
            async with asyncio.timeout(DISCORD_TIMEOUT):
                # Not bot.login(), which opens the database and registers the commands.
                user, application = await bot.api.identify(token)
        report.ok(f"Discord knows it as {user['username']}")
        application_id = int(application["id"])

        with report.check("Application"):
            _check_application(application)
            report.ok("it can be invited, and gets its commands through the gateway")
        with report.check("Gateway"), connecting.explained(settings):
            async with asyncio.timeout(DISCORD_TIMEOUT):
                shards = await connecting.find_gateway(bot.api, settings)
            report.ok(f"reachable; recommended shards: {shards}")
        with report.check("Commands"), connecting.explained(settings):
            async with asyncio.timeout(DISCORD_TIMEOUT):
                registered = await bot.api.commands(application_id)
            _compare(await bot.declared_commands(), registered)
            report.ok("registered, and the same as this release's")
        print(f"Invite the bot to a server: {invite_url(application_id)}")


def _check_application(application: Mapping[str, Any]) -> None:
    mends = []
    if application.get("interactions_endpoint_url"):
        mends.append("clear General Information, Interactions Endpoint URL, which takes every tap")
    if application.get("bot_require_code_grant"):
        mends.append("turn off Bot, Requires OAuth2 Code Grant, which breaks the invite link")
    if mends:
        raise CannotRun(f"At {PORTAL}, {'; and '.join(mends)}.")


def _compare(declared: Iterable[Mapping[str, Any]], found: Iterable[Mapping[str, Any]]) -> None:
    ours, theirs = set(registration.paths(declared)), set(registration.paths(found))
    if not theirs:
        raise CannotRun("None is registered yet. cribbage-bot run registers them as it starts.")
    differences = [
        f"{kind}: {', '.join(_outermost(paths))}."
        for kind, paths in (("Missing", ours - theirs), ("Not in this release", theirs - ours))
        if paths
    ]
    if differences:
        raise CannotRun(
            f"{' '.join(differences)} Restart the bot to register them, "
            "and check that no other program uses its token."
        )


def _outermost(paths: set[str]) -> list[str]:
    return sorted(path for path in paths if path.rpartition(" ")[0] not in paths)
