## The How to play button

help-discard =
    ### Now: the discard
    Each player gives { $count ->
        [1] one card
       *[2] two cards
    } to the **crib**, an extra hand that scores for the dealer.
    Dealer: { $name }

    Open **{ button-hand }**, tap what you can spare, then **{ button-send }**.

    Keep cards that add up to 15, pairs and runs. An ace is 1; J, Q and K are 10.
help-then-play = **Next,** a shared card is turned up and you take turns laying your cards.
help-play =
    ### Now: the play
    Take turns tapping a card in **{ button-hand }**. Each adds to the count, up to 31. Your card scores for:
    - a count of 15 or 31: **2**
    - a pair with the card before: **2** (a third alike **6**, a fourth **12**)
    - a run of three or more, in any order: **1 a card**
    - being the last that fits: **1** (but 31 is just **2**)
help-lead = { $name } starts the count, with any card.
help-count = { $name } plays next. The count is **{ $count }**, so there is room for { $room } more.
help-then-show = If no card of yours fits, I say “go” for you. When all are laid, I count each hand and the crib.
help-over =
    ### This game is over
    A game ends the moment someone reaches the target, even in the middle of a deal. It can also end early, by resignation, by agreement or on time.

    Start another with `/cribbage challenge`.
help-aim = The first to { $target } points wins.
