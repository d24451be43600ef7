## What people type for a card: single words, with commas between them. Case and accents are
## ignored. Digits, A T J Q K, C D H S and the suit symbols are read in every language.

cards-rank =
    .r1 = ace
    .r2 = two, deuce
    .r3 = three, trey
    .r4 = four
    .r5 = five
    .r6 = six
    .r7 = seven
    .r8 = eight
    .r9 = nine
    .r10 = ten
    .r11 = jack, knave
    .r12 = queen
    .r13 = king
cards-suit =
    .c = club, clubs
    .d = diamond, diamonds
    .h = heart, hearts
    .s = spade, spades
# Words that are skipped.
cards-filler = of, and, the, with, an, hand, crib
# Words that name the starter.
cards-starter = starter, cut

## Refusals

cards-too-long = That's too long for a few cards: I read at most { $limit } characters.
cards-starter-last = Put the starter last: I take the last card as the starter.
cards-none = I need { $wanted } cards, and found none. Write each like `5H`, `10♠` or `jack of clubs`.
cards-wrong-number = I need { $wanted } cards, but read { $found }: { $cards }
cards-doubled = **{ $card }** is there more than once, and a deck has only one.
cards-too-many-alike = That's { $found } cards of rank **{ $rank }**, and a deck has only four.
cards-unknown = I can't read { $text } as a card. Write each like `5H`, `10♠` or `jack of clubs`.
cards-no-rank = { $text } has a suit with no rank to go with it. Write each card like `5H`, `10♠` or `jack of clubs`.
cards-two-meanings = { $text } means different cards in different languages. Write it like `5H` or `10♠` instead.
cards-ambiguous =
    { $text } can be read in more than one way:
    - { $first }
    - { $second }
    Put commas between the cards, or give each one its suit.
