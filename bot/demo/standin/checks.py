"""The limits on a message that hold with or without Discord's OpenAPI file."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from bot.demo.standin.errors import Invalid

Json = dict[str, Any]

EPHEMERAL = 1 << 6
LAYOUT = 1 << 15


def walk(components: Iterable[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


def message(
    flags: int, content: str, embeds: object, parts: list[Json], files: Collection[str]
) -> None:
    if not (content or embeds or parts or files):
        raise Invalid("an empty message", code=50006)
    if flags & LAYOUT and (content or embeds):
        raise Invalid("layout components with content or embeds")
    if not flags & LAYOUT and any(part["type"] not in range(1, 9) for part in parts):
        raise Invalid("layout components without their flag")
    if not flags & LAYOUT and sum(part["type"] == 1 for part in parts) > 5:
        raise Invalid("over five rows in a plain message")
    if len(parts) > 40:
        raise Invalid("over 40 components")
    if _size(content) > 2000 or sum(_size(part.get("content", "")) for part in parts) > 4000:
        raise Invalid("too much text")
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if len(ids) != len(set(ids)):
        raise Invalid("a custom id twice")
    if any(not 1 <= len(custom_id) <= 100 for custom_id in ids):
        raise Invalid("a custom id of the wrong length")
    for part in parts:
        if part["type"] == 1 and not 1 <= len(part["components"]) <= 5:
            raise Invalid("a row of the wrong length")
        if part["type"] == 2 and len(part.get("label", "")) > 80:
            raise Invalid("a label over 80 characters")
        options = part.get("options", ())
        if len(options) > 25 or any(len(option["label"]) > 100 for option in options):
            raise Invalid("a menu with too many choices, or too long a one")
        media = [item["media"] for item in part.get("items", ())] + [part.get("file", {})]
        for url in (medium.get("url", "") for medium in media):
            if url.startswith("attachment://") and url.removeprefix("attachment://") not in files:
                raise Invalid("a reference to a file that isn't attached")


def _size(text: str) -> int:
    """The stricter of the two ways in which Discord may count an emoji."""
    return len(text.encode("utf-16-le")) // 2
