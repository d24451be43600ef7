"""Against a score card worked out from the rules."""

from engine.club.standings import Result, standings

ANN, BOB, CAT, DAN = range(4)


def table(results, games=9):
    numbered = [Result(number, *result) for number, result in enumerate(results)]
    return [(c.place, c.player, *c.total) for c in standings(range(4), numbered, games)]


def test_a_night_adds_up_as_on_paper():
    night = [
        (ANN, BOB, 91),  # by 30: 2 points
        (CAT, DAN, 90),  # by 31, a skunk: 3
        (ANN, CAT, 120),  # by 1: 2
        (BOB, DAN, 55),  # by 66, and a double skunk earns no more: 3
        (DAN, ANN, None),  # a forfeit: 2, with no spread
        (CAT, BOB, 111),  # by 10: 2
    ]
    assert table(night) == [
        (1, CAT, 3 + 0 + 2, 2, 31 - 1 + 10),
        (2, ANN, 2 + 2 + 0, 2, 30 + 1 + 0),
        (3, BOB, 0 + 3 + 0, 1, -30 + 66 - 10),
        (4, DAN, 0 + 0 + 2, 1, -31 - 66 + 0),
    ]


def test_wins_break_a_tie_on_points_before_spread_does():
    night = [(ANN, DAN, 60)] * 2 + [(BOB, DAN, 120)] * 3 + [(CAT, DAN, 119)] * 3
    assert table(night)[:3] == [(1, CAT, 6, 3, 6), (2, BOB, 6, 3, 3), (3, ANN, 6, 2, 122)]


def test_equal_cards_share_a_place():
    assert [row[0] for row in table([(ANN, BOB, 100), (CAT, DAN, 100)])] == [1, 1, 3, 3]


def test_an_extra_game_counts_only_for_the_player_who_needed_it():
    night = [(ANN, BOB, 100), (CAT, ANN, 80), (BOB, DAN, 110)]
    assert table(night, games=1) == [
        (1, CAT, 3, 1, 41),
        (2, ANN, 2, 1, 21),
        (3, DAN, 0, 0, -11),
        (4, BOB, 0, 0, -21),
    ]
