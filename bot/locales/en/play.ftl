## The table

deal-number = **Deal { $number }**
score = { $name } **{ $score }**
score-crib = { $name } **{ $score }** (crib)
starter = starter **{ $card }**
count-is = count **{ $count }**
to-discard = { $names } to discard
to-lead = { $name } to lead
to-play = { $name } to play
table-first-step = Tap **My hand** to see your cards.
table-footer = Game { $game } · hash { $hash }…
board-brought-down = Here comes the table.

button-hand = My hand
button-help = How to play
button-resign = Resign

## Pegging

peg-fifteen = fifteen for { $points }
peg-thirty-one = thirty-one for { $points }
peg-pair =
    { $size ->
        [3] three of a kind
        [4] four of a kind
       *[2] a pair
    } for { $points }
peg-run = a run of { $size } for { $points }
peg-go = { $points } for the go
peg-last-card = { $points } for last card
peg-heels = { $name }: { $points } for his heels (the starter is a jack)
said-go = “go” (no card fits in 31)

## The show. $total is the running total, and $times how many alike combinations there are.

show-hand = { $name } · hand · **{ $points }**
show-crib = { $name } · crib · **{ $points }**
say-fifteen = fifteen { $total }
say-pair =
    { $size ->
        [3] three of a kind is
        [4] four of a kind is
       *[2]
            { $times ->
                [1] a pair is
               *[2] two pairs are
            }
    } { $total }
say-run =
    { $times ->
       *[1] a run
        [2] two runs
        [3] three runs
        [4] four runs
    } of { $size ->
       *[3] three
        [4] four
        [5] five
    } { $times ->
        [1] is
       *[other] are
    } { $total }
say-flush = a flush is { $total }
say-nobs = one for his nobs is { $total }
say-nothing = no points

## The hand

hand-pick =
    { "**" }Pick { $count ->
        [1] one card
       *[2] two cards
    }** for { $crib ->
        [mine] your crib
       *[theirs] their crib
    }.
hand-pick-more =
    { "**" }{ $cards }** and one more for { $crib ->
        [mine] your crib
       *[theirs] their crib
    }.
hand-send =
    { "**" }{ $cards }** for { $crib ->
        [mine] your crib
       *[theirs] their crib
    }? Send, or tap a card to change.
hand-lead = **Your lead.** Tap a card.
hand-play = **Your turn**, at **{ $count }**. Tap a card.
hand-waiting = Tap Refresh for the latest.
hand-held = You still hold { $cards }.
hand-discarded = You sent { $cards } to the crib.
last-deal = **How deal { $number } ended**
last-deal-brief = Last deal: { $totals }
last-hand = { $peg } hand { $points }
last-crib = { $peg } crib { $points }
stale-tap = ⚠️ That button was out of date, so nothing changed. This is your hand now.

button-send = Send to crib
button-refresh = Refresh

illegal-game-over = This game is over.
illegal-no-such-seat = You have no seat in this game.
illegal-wrong-phase = ⚠️ The game has moved on, so nothing changed.
illegal-not-your-turn = ⚠️ It isn't your turn yet.
illegal-already-discarded = ⚠️ You have already discarded.
illegal-wrong-card-count = ⚠️ That isn't the right number of cards for the crib.
illegal-card-not-held = ⚠️ That card is no longer in your hand.
illegal-over-31 = ⚠️ That card would take the count past 31.
illegal-already-offered = You have already offered to call the game off. It's up to the other side now.

## Tips, in a member's first games

tip-own-crib = 💡 Keep fifteens, pairs and runs. The crib scores for you too.
tip-their-crib = 💡 Keep fifteens, pairs and runs. Don't put a 5 in their crib.
tip-lead = 💡 Lead below 5, and nobody can make 15 on it.
tip-fifteen = 💡 You can make the count 15, which scores 2.
tip-thirty-one = 💡 You can make exactly 31, which scores 2.
tip-waiting = 💡 After the play, I count each hand with the starter.
button-hide-tips = Hide tips

## Pictures

alt-board = A cribbage board, first to { $target }: { $scores }.
alt-side =
    { $side ->
       *[0] red
        [1] blue
        [2] gold
    } { $what }
alt-starter = The starter is { $card }.
alt-pile = Cards laid: { $cards }, count { $count }.
alt-show = { $cards } scores { $points }.
last-muggins = { $peg } muggins { $points }
button-explain = Explain
explain-title = ### Where the points of deal { $number } came from
explain-fifteen = { $cards } make 15: **{ $points }**
explain-pair =
    { $cards }, { $size ->
        [3] three of a kind
        [4] four of a kind
       *[2] a pair
    }: **{ $points }**
explain-run = { $cards }, a run: **{ $points }**
explain-flush = { $cards }, all one suit: **{ $points }**
explain-nobs = { $cards }, the jack of the starter's suit: **{ $points }**
tip-keep = 💡 Keep fifteens, pairs and runs. The crib scores for them.
tip-lead-high = 💡 Lead from a pair if you can: if they pair it, you score 6.
tip-pair = 💡 You can match the last card's rank, which scores.
tip-run = 💡 You can make a run with the last cards, in any order.
tip-only-card = 💡 You have only one card to play, and it must be played.
tip-five-or-21 = 💡 Don't leave the count at 5 or 21: any ten-card then scores.
tip-no-score = 💡 No card of yours scores here. Low ones are useful later, near 31.
tip-go = 💡 The last card that fits under 31 scores 1.
