import re

import pytest

from engine import coach
from tests.support.coach import advise, cards_on, open_puzzle, second_server, solve, throws
from tests.support.room import cards_in

pytestmark = pytest.mark.slow

HAND = "5H 5S 5D JC 2C 9D"


@pytest.mark.quick
async def test_all_fifteen_discards_are_ranked_with_parts_that_add_up(room):
    for crib, sign in (("mine", 1), ("theirs", -1)):
        said = await advise(room.ann, room.channel, HAND, crib)
        assert "Throw 2♣ 9♦" in said
        assert len(set(throws(said))) == 15
        rows = re.findall(
            r"`\d+` .*\*\* (?:· )?(\S+)(?:\n-# hand | \()(.*)", said.replace("−", "-")
        )
        totals = [float(total) for total, _ in rows]
        assert len(totals) == 15
        assert totals == sorted(totals, reverse=True)
        for total, sum_of in rows:
            parts = [float(part) for part in re.findall(r"-?\d+\.\d", sum_of)]
            assert abs(sum(parts) - float(total)) < 0.21
            assert parts[1] * sign > 0


async def test_ranks_alone_get_no_made_up_suits_and_no_repeated_throws(room):
    said = await advise(room.ann, room.channel, "5 5 5 J 2 9")
    assert cards_in(said) == []
    assert sorted(throws(said)) == ["2 5", "2 9", "2 J", "5 5", "5 9", "5 J", "9 J"]


async def test_scores_are_mine_first_and_checked(room, monkeypatch):
    rank, asked = coach.rank_discards, []
    monkeypatch.setattr(coach, "rank_discards", lambda *args: asked.append(args[2]) or rank(*args))
    for scores in ("97-104", "120 : 0"):
        said = await advise(room.ann, room.channel, HAND, scores=scores)
        assert len(re.findall(r"`\d+` .*%", said)) == 15
    assert asked == [(97, 104), (120, 0)]
    for bad in ("97", "121-3", "-4-5", "a-b", "1-2-3"):
        assert "like `97-104`" in await advise(room.ann, room.channel, HAND, scores=bad)


@pytest.mark.quick
async def test_no_advice_in_any_server_until_the_discard_against_a_person_is_made(room):
    channel, ann_elsewhere = second_server(room)
    await room.start()
    assert "owe a discard" in await advise(ann_elsewhere, channel, HAND)
    assert throws(await advise(room.cat, room.channel, HAND))
    await room.discard(room.ann)
    assert throws(await advise(ann_elsewhere, channel, HAND))


async def test_advice_on_the_ranks_of_a_solo_hand_marks_the_game_as_hinted(room):
    await room.ann.slash(room.channel, "cribbage solo", level="easy")
    assert throws(await advise(room.ann, room.channel, HAND))
    assert room.sql("select hinted from games") == [(0,)]
    ranks = " ".join(card.face for card in cards_on(room.hand(room.ann)))
    assert throws(await advise(room.ann, room.channel, ranks))
    assert room.sql("select hinted from games") == [(1,)]


async def test_advice_works_in_a_dm_but_not_on_an_unanswered_puzzle(room):
    ranks = " ".join(card.face for card in reversed(cards_on(await open_puzzle(room, room.ann))))
    user = room.ann.user
    await user.send_dm("hello")

    async def in_dm(cards):
        return str(
            (await user.slash("cribbage advise", cards=cards, crib="mine")).response.components
        )

    assert "Throw" in await in_dm(HAND)
    assert "Try it first" in await in_dm(ranks)
    await solve(room, room.ann)
    assert "Throw" in await in_dm(ranks)


async def test_near_the_end_the_reason_is_the_chance_to_win_and_not_the_hand(room):
    said = await advise(room.ann, room.channel, "5h 5s 6d 7c Jh Kd", scores="120-120")
    assert "less often from these scores" in said
    assert "more in the hand" not in said
