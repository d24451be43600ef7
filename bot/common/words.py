"""Every word that a user reads comes from bot/locales/<language>/*.ftl."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

LOCALES = Path(__file__).parents[1] / "locales"
DEFAULT = "en"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))


_BRACES = str.maketrans({"{": "{{", "}": "}}", "\2": "{", "\3": "}"})


class _Selectors(Visitor):
    """Finds the arguments that choose between a message's variants."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        if isinstance(node.selector, ast.VariableReference):
            self.names.add(node.selector.id.name)
        self.generic_visit(node)


class Words:
    """Call it with a key, or "key.attribute", and that message's arguments.

    Pass ids as strings: numbers get thousands separators.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        selectors = _Selectors()
        for path in sorted((LOCALES / language).glob("*.ftl")):
            resource = FluentParser(with_spans=False).parse(path.read_text("utf-8"))
            selectors.visit(resource)
            self._bundle.add_resource(resource)
        self._selectors = selectors.names
        self._template = lru_cache(maxsize=4096)(self._make_template)
        self._recent = lru_cache(maxsize=2048)(self._fill)

    def __call__(self, key: str, /, **args: str | int) -> str:
        return self._recent(key, **args)

    def _fill(self, key: str, /, **args: str | int) -> str:
        # Fluent is slow, and text that is only filled in, such as a name, can't change the rest.
        shape = {
            name: None if isinstance(value, str) and name not in self._selectors else value
            for name, value in args.items()
        }
        return self._template(key, **shape).format_map(args)

    def _make_template(self, key: str, /, **shape: str | int | None) -> str:
        args = {name: f"\2{name}\3" if value is None else value for name, value in shape.items()}
        return self._format(key, args).translate(_BRACES)

    def _format(self, key: str, args: dict[str, str | int]) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(f"{self.language}: {key} has no text")
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        return str(text)


@cache
def words_in(language: str) -> Words:
    return Words(language) if language in LANGUAGES else words_in(DEFAULT)


def language_of(locale: str) -> str | None:
    """Our language for one of Discord's locales, such as "hu" or "en-GB"."""
    return next((name for name in (locale, locale.partition("-")[0]) if name in LANGUAGES), None)
