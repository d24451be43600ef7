## How good a move was. Percentages are of the chance to win.

judged-best = ✅ **{ $cards }** is best.
judged-close = ✅ **{ $cards }** is as good as { $best }.
judged-wrong = ❌ { $cards } costs **{ $cost }** of the chance to win. Best is **{ $best }**.
judged-chance = wins { $chance }
position-you = You
position-opponent = Opponent
position-starter = Starter: **{ $card }**
position-later-starter = The starter, turned afterwards: { $card }
position-threw = Thrown to the crib: { $cards }

## Why

why-forced = There is no other choice.
why-all-close = Every choice wins about as often from here.
why-close = Throwing { $other } is worth about the same.
why-scores = { $other } averages { $more } points more than { $best }, but wins less often from these scores.
why-chance = The score decides it: { $other } wins less often from these scores than { $best }.

why-enough = Throwing { $best } leaves a hand that is enough to go out with { $many } of the { $all } starters, against { $few } for { $other }.
why-hand = Throwing { $best } keeps { $made } points in hand, against { $rival } for { $other }. With the starter, that is { $more } to { $less } on average.
why-starters = The starter does more for the hand that { $best } leaves: it averages { $more }, against { $less } after { $other }.
why-crib-mine =
    Throwing { $best } gives your crib { $feature ->
        [fifteen] a ready fifteen
        [pair] a pair
        [five] a 5, which makes fifteen with any ten-card
        [run] two cards of a run
       *[none] more
    }: it averages { $more }, against { $less } for { $other }.
why-crib-theirs =
    Throwing { $other } gives their crib { $feature ->
        [fifteen] a ready fifteen
        [pair] a pair
        [five] a 5, which makes fifteen with any ten-card
        [run] two cards of a run
       *[none] more
    }: it averages { $more }, against { $less } for { $best }.
why-pegs = Throwing { $best } keeps better cards for the play: they do { $gain } points better than after { $other }.
why-outweighs = That outweighs the { $cost } lost in the hand.

why-out = { $best } pegs { $points } and wins the game.
why-now =
    { $best } pegs { $points } at once, and { $other } { $rival ->
        [0] nothing
       *[other] only { $rival }
    }.
why-threat = { $card } lets any { $ranks } make { $what }, and they hold one { $held }% of the time.
why-reply = Their reply averages { $more } points, against { $less } after { $best }.
why-trap = If they answer { $best } with any { $ranks }, your { $card } pegs { $points }. Your next card averages { $more }, against { $less } after { $other }.
why-go = After { $best } they can't play { $more }% of the time, against { $less }% after { $other }.
why-later = { $best } does { $gain } points better than { $other } over the rest of the play.
why-ten-card = ten-card
why-make-fifteen = fifteen
why-make-thirty-one = 31
why-make-pair =
    { $size ->
        [3] three of a kind
        [4] four of a kind
       *[2] a pair
    }
why-make-run = a run of { $size }
list-or = { $first } or { $last }

why-plain-card = { $cards } pegs { $points }, which is { $net } points on balance after their likely reply.
why-plain-throw =
    Throwing { $cards } averages { $hand } in hand and { $crib } in { $whose ->
        [mine] your
       *[theirs] their
    } crib.
why-lowball = In lowball, your own points hurt.
