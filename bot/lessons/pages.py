"""The rule book as messages: its contents, and one page at a time."""

from __future__ import annotations

from discord import ButtonStyle

from bot.chat.ids import Verb
from bot.chat.message import DIVIDER, Block, Button, Message, lines, row, small
from bot.common.words import Words
from bot.lessons.topics import PAGES, TOPICS

CONTENTS = "topics"
# A third button would wrap on a phone, in a language with longer words.
_TOPICS_PER_ROW = 2
_READING_ORDER = [(topic, name) for topic in TOPICS for name in PAGES[topic]]


def topic_button(words: Words, topic: str) -> Button:
    return Button(words(f"choice-{topic}"), Verb.RULES.id(topic, ""))


def contents_button(words: Words) -> Button:
    return Button(words("button-topics"), Verb.RULES.id(CONTENTS, ""))


def page(words: Words, topic: str, name: str = "") -> Message:
    """Buttons outlive releases, so an unknown page opens its topic, and a topic the contents."""
    if topic not in TOPICS:
        return _contents(words)
    names = list(PAGES[topic])
    name = name if name in names else names[0]
    key = f"lesson-{topic}-{name}"
    figures: list[Block] = [part for e in PAGES[topic][name] for part in e.figure(words)]
    place = words("page-of", page=names.index(name) + 1, pages=len(names))
    at = _READING_ORDER.index((topic, name))
    return Message(
        lines(f"### {words(f'{key}.title')}", words(key)),
        *figures,
        DIVIDER,
        small(f"{words(f'choice-{topic}')} · {place}"),
        row(
            _paging_button(words("button-page-back"), at, -1, ButtonStyle.secondary),
            _paging_button(words("button-page-next"), at, 1, ButtonStyle.primary),
            contents_button(words),
        ),
    )


def _paging_button(label: str, at: int, step: int, style: ButtonStyle) -> Button:
    """Paging runs on into the next topic, so that the rules can be read straight through."""
    exists = 0 <= at + step < len(_READING_ORDER)
    return Button(label, Verb.RULES.id(*_READING_ORDER[at + step * exists]), style, exists)


def _contents(words: Words) -> Message:
    first, *others = (topic_button(words, topic) for topic in TOPICS)
    buttons = [first._replace(style=ButtonStyle.primary), *others]
    starts = range(0, len(buttons), _TOPICS_PER_ROW)
    return Message(
        words("lesson-contents"), *(row(*buttons[at : at + _TOPICS_PER_ROW]) for at in starts)
    )
