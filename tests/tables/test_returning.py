"""The hand after an absence, older hands, and the explanation of a count."""

import re

import pytest

from tests.support.room import buttons, private, text, verb, walk

pytestmark = pytest.mark.slow

PICTURE = 12


def has_picture(message):
    return any(part["type"] == PICTURE for part in walk(message.components))


def hands(room, member):
    seen = room.channel.history(viewer=member)
    return [message for message in seen if "refresh" in map(verb, buttons(message))]


async def test_only_a_hand_opened_after_an_absence_has_the_board_and_the_whole_story(room):
    await room.start()
    await room.play(until=lambda: "Deal 2" in text(room.table()))
    await room.tap(room.ann, "hand")
    quick = room.hand(room.ann)
    assert not has_picture(quick)
    await room.wait(hours=3)
    await room.tap(room.ann, "hand")
    await room.step(room.ann)
    told = text(room.hand(room.ann))
    assert has_picture(room.hand(room.ann))
    assert len(re.findall(r"[🔴🟦]\*\*", told)) == 8
    assert (told.count(" · hand · "), told.count(" · crib · ")) == (2, 1)
    assert len(text(quick)) < len(told)
    await room.discard(room.ann)
    assert not has_picture(room.hand(room.ann))


async def test_an_older_hand_is_removed_and_any_tap_revives_one(room):
    await room.start()
    await room.tap(room.ann, "hand")
    assert len(hands(room, room.ann)) == 1
    await room.discard(room.ann)
    await room.restart()
    await room.ann.click(room.hand(room.ann), label="How to play")
    await room.discard(room.bob)
    assert "starter **" in text(room.hand(room.ann))


async def test_explain_names_the_cards_of_each_combination(room):
    await room.start()
    await room.play(until=lambda: "Deal 2" in text(room.table()))
    explained = private(await room.tap(room.cat, "explain"))
    for count in explained.split(" · **")[1:]:
        parts = re.findall(r"^> (?:(?:10|\w)[♣♦♥♠],? )+.*\*\*(\d+)\*\*$", count, re.MULTILINE)
        assert sum(map(int, parts)) == int(count.split("**")[0])
    assert "make 15" in explained
