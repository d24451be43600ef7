import pytest

from engine import Card, score_play, score_show
from engine.cards import DECK
from tests.support.engine_games import card, cards


def show(hand, starter, crib=False):
    return score_show(cards(hand), card(starter), crib=crib).points


def peg(pile):
    return score_play(cards(pile)).points


def test_nobs_is_a_held_jack_and_never_the_starter():
    assert show("2D 6C 8H KS", "JS") == 0
    assert show("2D 6C 8H JS", "KS") == 1
    assert show("2D 6C 8H JS", "KD") == 0


def test_four_held_cards_of_a_suit_are_a_flush_in_the_hand():
    assert show("2S 6S 8S TS", "QD") == 4


def test_a_matching_starter_makes_the_flush_five():
    assert show("2S 6S 8S TS", "QS") == 5


def test_the_starter_cannot_complete_a_flush_of_four():
    assert show("2S 6S 8S TD", "QS") == 0


def test_crib_flush_needs_all_five_cards():
    assert show("2S 6S 8S TS", "QD", crib=True) == 0
    assert show("2S 6S 8S TS", "QS", crib=True) == 5


def test_two_neighbouring_ranks_are_no_run():
    assert show("AS 2D 8C 9H", "KD") == 0


def test_three_of_a_kind_in_a_run_makes_three_runs():
    assert show("JC QD QH QS", "KD") == 9 + 6


def test_a_pair_outside_a_run_does_not_double_it_and_nobs_counts_in_the_crib():
    assert show("2H 9S TC JD", "2D", crib=True) == 3 + 2 + 1


def test_a_show_is_counted_fifteens_pairs_runs_flush_then_nobs():
    parts = score_show(cards("5H 9H TH JH"), card("5S")).parts
    assert [part.kind for part in parts] == [*["fifteen"] * 4, "pair", "run", "flush"]
    parts = score_show(cards("2H 9H TH JH"), card("7H")).parts
    assert [(p.kind, p.points) for p in parts] == [("run", 3), ("flush", 5), ("nobs", 1)]


def test_equal_ranks_pair_only_when_laid_together():
    assert peg("4H 9C 4S") == 0
    assert peg("9C 4H 4S") == 2


def test_ten_value_cards_of_different_ranks_are_no_pair():
    assert peg("QH KH") == 0


def test_one_card_scores_both_a_run_and_fifteen():
    assert peg("3S 5D AC 2H 4H") == 5 + 2


def test_a_pair_adds_to_thirty_one_and_the_run_before_it_is_not_paid_again():
    assert peg("TC 4D 5S 6H 6C") == 2 + 2


def test_three_of_a_kind_adds_to_fifteen():
    assert peg("9D 2C 2H 2S") == 6 + 2


def test_four_of_a_kind_pegs_twelve():
    assert peg("3C 3D 3H 3S") == 12


def test_a_run_of_four_needs_no_run_among_its_last_three_cards():
    assert peg("3H 5C 2D 4S") == 4


def test_a_repeated_rank_breaks_a_run():
    assert peg("2C 4D 4H 3S") == 0


def test_runs_do_not_wrap_from_king_to_ace():
    assert peg("KH AS 2D") == 0
    assert peg("KH QS AD") == 0
    assert show("QH KS AD 8C", "9C") == 0


@pytest.mark.parametrize(
    ("pile", "reason"), [("KH QS JD 2C", "past 31"), ("5H 5H", "appears twice")]
)
def test_an_impossible_count_is_refused(pile, reason):
    with pytest.raises(ValueError, match=reason):
        peg(pile)


@pytest.mark.parametrize(
    ("hand", "reason"),
    [("AS 2S 3S 4S 6S", "four cards"), ("AS AS 3S 4S", "twice"), ("AS 2S 3S KD", "twice")],
)
def test_an_impossible_hand_is_refused(hand, reason):
    with pytest.raises(ValueError, match=reason):
        show(hand, "KD")


def test_every_card_reads_back_from_its_name_and_its_label():
    assert len(set(DECK)) == 52
    for each in DECK:
        assert Card.parse(str(each)) == Card.parse(each.label) == each


@pytest.mark.parametrize("text", ["TH", "th", "10h", "10♥", " 10♥\ufe0f "])
def test_a_card_has_several_spellings(text):
    assert str(Card.parse(text)) == "TH"


@pytest.mark.parametrize("text", ["", "1H", "11S", "TX", "H10", "5H 6H"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(ValueError, match="not a card"):
        Card.parse(text)
