import random
import time

import pytest

from bot.chat.card_text import read_cards
from bot.common.refusal import Refusal
from bot.common.words import LANGUAGES, words_in
from engine.cards import DECK, SYMBOLS


def read(text, wanted=5):
    return " ".join(map(str, read_cards(text, wanted)))


@pytest.mark.parametrize(
    "text",
    [
        "5h TD js qc Ah",
        "5H10DJSQCAH",
        "h5d10sjcqha",
        "5♥️, 10♦️; J♠︎ / Q♣ + A❤️",
        "♥ 5♦ 🔟♠ J♣ Q♥ A",
        "5-h 10-d j-s q-c a-h",
        "5️⃣:hearts: 10:diamonds: J:spades: Q:clubs: A:heart:",
        "five of hearts, ten of diamonds, Jack of Spades and the queen of clubs, cut ace of hearts",
        "kőr ötös káró tízes pikk bubi treff dáma kőr ász",
        "KÖR 5-ös, karo 10-es, pikkbubi, treff D és kor Á",
        "5♥ 10♦ B♠ D♣ Á♥",
        "a kőr 5ös, a káró 10es, a pikk bubi, a treff dáma és a kőr ász",
        "hand: 5h 10d js qc cut: an ace of hearts",
        "5 hearts, 10 diamonds, j spades, q clubs, a hearts",
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert read(text) == "5H TD JS QC AH"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("5 5 10 j k", "5 5 T J K"),
        ("5510jk", "5 5 T J K"),
        ("K D B 10 9", "K Q J T 9"),
        ("KD DD BD 5D D6", "KD QD JD 5D 6D"),
        ("5 5 5 JD 5D", "5 5 5 JD 5D"),
        ("5 h, 6, 7, 8, D", "5H 6 7 8 Q"),
    ],
)
def test_suits_may_be_left_out_and_d_is_a_queen_only_where_it_is_no_suit(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    "text", ["cut: 5s 2h 4h 8h qh", "kezdőlap pikk 5, 2♥ 4♥ 8♥ Q♥", "2 4 8 cut 5 Q"]
)
def test_a_starter_that_is_not_last_is_refused_rather_than_miscounted(text):
    with pytest.raises(Refusal, match="cards-starter-last"):
        read(text)


def test_several_numbers_of_cards_can_be_wanted():
    assert read("2 3 4 5 6 7", (5, 6)) == "2 3 4 5 6 7"
    with pytest.raises(Refusal):
        read("2 3 4 5", (5, 6))


@pytest.mark.parametrize(
    ("text", "key", "named"),
    [
        (" , ", "none", "5"),
        ("5H 5D 6H 7H", "wrong-number", "5♥ 5♦ 6♥ 7♥"),
        ("5D 6 7 8", "wrong-number", "5♦ 6 7 8"),
        ("5H 6H 7H 8H kőr öt", "doubled", "5♥"),
        ("9 9 9 9H 9", "too-many-alike", "9"),
        ("5H 6H 7H 8H 11H", "unknown", "`11H`"),
        ("two fives 6 7 8", "unknown", "`fives`"),
        ("banana", "unknown", "`banana`"),
        ("5 6 7 8 band", "unknown", "`band`"),
        ("5 6 7 8 thea", "unknown", "`thea`"),
        ("5H 6H 7H 8H pikk", "no-rank", "`pikk`"),
        ("5 hearts 6 7 8 9", "ambiguous", "`hearts`"),
        ("555JH5", "ambiguous", "`555JH5`"),
        ("5" * 201, "too-long", "200"),
    ],
)
def test_a_refusal_names_what_is_wrong(text, key, named):
    with pytest.raises(Refusal) as caught:
        read(text)
    assert caught.value.key == f"cards-{key}"
    assert named in map(str, caught.value.details.values())


def spellings(key):
    return [s.strip() for language in LANGUAGES for s in words_in(language)(key).split(",")]


def test_any_spelling_of_any_hand_is_read_back():
    rng = random.Random(4)
    for _ in range(2000):
        hand, typed = tuple(rng.sample(DECK, 5)), []
        for card in hand:
            rank = rng.choice([card.face, str(card)[0], *spellings(f"cards-rank.r{card.rank}")])
            suit = rng.choice([SYMBOLS[card.suit], *spellings(f"cards-suit.{card.suit.lower()}")])
            typed.append(" ".join(rng.sample([rank, suit], 2)))
        text = rng.choice([" ", ",", " / ", "; ", " - "]).join(typed)
        assert read_cards(rng.choice([text, text.upper()]), 5) == hand, text


def test_any_text_quickly_gives_cards_or_a_refusal_that_can_be_worded():
    rng = random.Random(4)
    likely = [*"23456789ATJQKBDDDCHS♥♠   ,", "10", "kör", "dáma", "of", "jack"]
    odd = [*likely, *"01`*@\n\x00\u202e\ufe0f\u0301ßİ½Ⅴ🂡", "<@1>", "\ud800"]
    texts = ["D" * 200, "D " * 100, "5D" * 99 + "5", "ﷺ" * 200]
    for _ in range(6000):
        texts.append("".join(rng.choices(rng.choice([likely, odd]), k=rng.randint(0, 14))))
    texts += ["".join(chr(rng.randrange(0x1FFFF)) for _ in range(9)) for _ in range(500)]
    accepted = slowest = 0
    read("2 3 4 5 6")
    for text in texts:
        began = time.thread_time()
        try:
            cards = read_cards(text, (5, 6))
        except Refusal as refusal:
            for language in LANGUAGES:
                assert len(words_in(language)(refusal.key, **refusal.details)) < 2000
        else:
            accepted += 1
            suited = [card for card in cards if card.suit]
            assert len(cards) in (5, 6), text
            assert all(1 <= card.rank <= 13 for card in cards), text
            assert len(set(suited) & set(DECK)) == len(suited), text
        slowest = max(slowest, time.thread_time() - began)
    assert accepted > 100
    assert slowest < 0.25
