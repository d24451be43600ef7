"""Every hand with every starter, against the published table of scores."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from engine import Card, score_show
from engine.cards import JACK, SUITS

pytestmark = pytest.mark.slow

# fmt: off
PUBLISHED = {
    0: 1_009_008, 1: 99_792, 2: 2_813_796, 3: 505_008, 4: 2_855_676, 5: 697_508, 6: 1_800_268,
    7: 751_324, 8: 1_137_236, 9: 361_224, 10: 388_740, 11: 51_680, 12: 317_340, 13: 19_656,
    14: 90_100, 15: 9_168, 16: 58_248, 17: 11_196, 18: 2_708, 20: 8_068, 21: 2_496, 22: 444,
    23: 356, 24: 3_680, 28: 76, 29: 4,
}
# fmt: on


@cache
def suitings(copies, jacks, like_starter):
    """Group the ways to give suits to a rank pattern: one example of each group, and its size.

    `copies` counts each held rank; `jacks` and `like_starter` are positions in it, or None.
    Suits matter only through flushes and nobs, so ways that agree on those score alike.
    """
    examples, sizes = {}, Counter()
    for held in product(*(combinations(SUITS, n) for n in copies)):
        suits = sum(held, ())
        for starter in SUITS:
            if like_starter is not None and starter in held[like_starter]:
                continue
            nobs = jacks is not None and starter in held[jacks]
            group = len({*suits}) == 1, len({*suits, starter}) == 1, nobs
            examples[group] = suits, starter
            sizes[group] += 1
    return [(*examples[group], size) for group, size in sizes.items()]


@pytest.fixture(scope="module")
def shows():
    """One scored example of each kind of hand and starter, with the number that it stands for."""
    scored = []
    for ranks in combinations_with_replacement(range(1, 14), 4):
        copies = Counter(ranks)
        position = {rank: index for index, rank in enumerate(copies)}
        for cut in range(1, 14):
            groups = suitings(tuple(copies.values()), position.get(JACK), position.get(cut))
            for suits, suit, size in groups:
                scored.append((score_show(map(Card, ranks, suits), Card(cut, suit)), size))
    return scored


def test_all_hands_give_the_published_distribution(shows):
    found = Counter()
    for score, size in shows:
        found[score.points] += size
    assert found.total() == 12_994_800
    assert dict(found) == PUBLISHED
    assert round(sum(points * n for points, n in found.items()) / found.total(), 3) == 4.769


def test_the_parts_of_every_show_add_up_to_its_points(shows):
    assert [s for s, _ in shows if sum(part.points for part in s.parts) != s.points] == []
