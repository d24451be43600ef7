"""Declaring slash commands and button handlers, with all their wording in the language files.

The command `/cribbage challenge` is the message `cmd-cribbage-challenge`. Its value is the
command's name and `.about` its description; each option has `.<option>` and `.<option>-about`.
A `Literal` option's values are named by `choice-<value>`.
"""

from __future__ import annotations

import functools
import inspect
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.common.words import DEFAULT, LANGUAGES, language_of, words_in

if TYPE_CHECKING:
    from bot.client import CribbageBot

ADMIN = "cribbage-admin"

Choices = list[Choice[Any]]
Handler = Callable[..., Awaitable[None]]


def _text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(words_in(DEFAULT)(key), key=key)


def group(name: str, permissions: discord.Permissions | None = None) -> app_commands.Group:
    return app_commands.Group(
        name=_text(f"cmd-{name}"),
        description=_text(f"cmd-{name}.about"),
        default_permissions=permissions,
    )


def language_choices(*others: str) -> Choices:
    """Each language under its own name."""
    languages = [Choice(name=words_in(code)("language-name"), value=code) for code in LANGUAGES]
    return [*map(_choice, others), *languages]


def named(*values: str) -> Choices:
    return [_choice(value) for value in values]


def numbers(*values: int) -> Choices:
    return [Choice(name=str(value), value=value) for value in values]


def _choice(value: Any) -> Choice[Any]:
    return Choice(name=_text(f"choice-{value}"), value=value)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        language, key = language_of(locale.value), string.extras.get("key")
        return words_in(language)(key) if key and language and language != DEFAULT else None


class Cog:
    """Collects one module's commands and buttons. A handler's first argument is the Reply."""

    def __init__(self) -> None:
        self._commands: list[tuple[str, Handler, dict[str, Choices]]] = []
        self._buttons: dict[str, Handler] = {}

    def command(self, path: str, **choices: Choices) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self._commands.append((path, handler, choices))
            return handler

        return add

    def button(self, verb: Verb) -> Callable[[Handler], Handler]:
        """The handler gets the id's arguments, as strings."""

        def add(handler: Handler) -> Handler:
            self._buttons[verb] = handler
            return handler

        return add

    async def setup(self, bot: CribbageBot) -> None:
        bot.buttons.update(self._buttons)
        for path, handler, choices in self._commands:
            parent = path.rpartition(" ")[0]
            (bot.groups[parent] if parent else bot.tree).add_command(
                _command(path, handler, choices)
            )


def _command(
    path: str, handler: Handler, given: dict[str, Choices]
) -> app_commands.Command[Any, ..., None]:
    @functools.wraps(handler)
    async def callback(interaction: discord.Interaction[CribbageBot], **options: object) -> None:
        reply = Reply(interaction)

        async def guarded() -> None:
            reply.bot.command_rate.check(reply.user_id)
            if path.startswith(ADMIN):
                reply.require_admin()
            await handler(reply, **options)

        await reply.run(guarded)

    key = "cmd-" + path.replace(" ", "-")
    options = list(inspect.signature(handler).parameters.values())[1:]
    app_commands.rename(**{o.name: _text(f"{key}.{o.name}") for o in options})(callback)
    app_commands.describe(**{o.name: _text(f"{key}.{o.name}-about") for o in options})(callback)
    choices = {
        option.name: [_choice(value) for value in values]
        for option in options
        if (values := _literal_values(option.annotation))
    }
    app_commands.choices(**choices, **given)(callback)
    untyped: Any = callback
    return app_commands.Command(
        name=_text(key), description=_text(f"{key}.about"), callback=untyped
    )


def _literal_values(annotation: object) -> tuple[Any, ...]:
    for candidate in (annotation, *get_args(annotation)):
        if get_origin(candidate) is Literal:
            return get_args(candidate)
    return ()
