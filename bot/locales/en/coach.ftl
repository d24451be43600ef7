cmd-cribbage-advise = advise
    .about = Rank the discards from six cards
    .cards = cards
    .cards-about = Six cards, such as 5h 5s 6d 7c Jh Kd. Suits are optional
    .crib = crib
    .crib-about = Whose crib it is
    .scores = scores
    .scores-about = Yours first, such as 97-104. It then ranks by the chance to win
cmd-cribbage-review = review
    .about = Go over a finished game: the mistakes, the accuracy and the luck
    .game = game
    .game-about = The id under its result. By default, your last game
cmd-cribbage-daily = daily
    .about = Try today's discard puzzle
choice-mine = mine
choice-theirs = theirs

decimal-mark = { "." }

## Advice

advise-title =
    ### Throw { $cards } to { $crib ->
        [mine] your
       *[theirs] their
    } crib
advise-keep = Keep **{ $cards }**
advise-parts = hand { $hand } · crib { $crib } · play { $play }
advise-legend = Average points from each throw (hand, crib, play). The play is your pegging less theirs.
advise-legend-chance = Ranked by your chance to win from { $mine }–{ $theirs }, which is the percentage, and then by points.
advise-no-suits = A card without a suit makes no flush.
advise-two-dealers = The star marks the dealer, whose crib it is, but `crib` says otherwise. Your score comes first.
advise-discard-first = No advice while you owe a discard against a person. Make that one first: { $link }
advise-daily-first = Those are the ranks of today's puzzle. Try it first: `/cribbage daily`
alt-throw = Keep { $keep }, throw { $discard }.

why-scores = Throwing { $other } averages { $more } points more, but wins less often from these scores.
why-chance = Next best is { $other }, which wins { $less }% less often from these scores.
why-close = Throwing { $other } is worth about the same.
why-trade = Throwing { $other } keeps { $more } points more in the hand, but the best throw { $reason }.
why-ahead = Next best is { $other }; the best throw { $reason }.
why-gain =
    { $part ->
       *[hand] keeps { $gain } points more in the hand
        [mine] puts { $gain } more in your crib
        [theirs] gives their crib { $gain } less
        [play] does { $gain } better in the play
    }

## Review

review-title = ### Review: the chance to win
review-course = { $peg } as each deal began: { $chances }, and { $last } at the end
review-stopped = { $peg } as each deal began: { $chances }, and { $last } when the game ended early
review-sum = { $peg } began at { $first }, took { $luck } from luck and { $skill } from skill, and ended at { $last }.
review-luck = 🎲 **Luck:** { $name } +{ $chance }%
review-luck-even = 🎲 **Luck:** even
review-skill = 🧠 **Skill:** { $name } +{ $chance }%
review-skill-even = 🧠 **Skill:** even
review-accuracy = { $name } · accuracy **{ $accuracy }**/100
review-no-choices = { $name } had no real choice to make.
review-flawless = No mistake worth a mention.
review-slip = **Deal { $deal }** · −{ $chance }%
review-slip-points = **Deal { $deal }** · −{ $chance }% · −{ $points } points
review-threw = Threw { $chosen }; best was **{ $best }**
review-played = Played { $chosen }; best was **{ $best }**
review-held =
    { $crib ->
        [mine] As dealer
       *[theirs] As pone
    }, holding { $cards }
review-pile = After { $cards } (count { $count })
review-lead = On lead
review-footer = Percentages are of the chance to win. Each choice is judged only on what that player could see. Game { $game }
review-standard-only = I can only review the standard game: two players, six cards, to 121, with no optional rules.
review-too-short = That game ended before anyone had made a choice, so there's nothing to review.
alt-chances = A chart of red's chance to win. As each deal began: { $chances }. At the end: { $last }.

## The daily puzzle

daily-title = ### Today's discard puzzle
daily-rules = You have one try. Which throw is worth the most points on average, counting the hand, the crib and the play?
daily-right = ✅ **{ $best }** is the best throw. Well done!
daily-wrong = The best throw is **{ $best }**. Yours, { $cards }, averages { $points } points less.
daily-obvious = The obvious throw is { $cards }, keeping { $points } in hand, but the best throw { $reason }.
daily-ranking =
    { "**" }Every throw to { $crib ->
        [mine] your
       *[theirs] their
    } crib**
daily-others = **How the others here chose**
daily-other =
    { $cards } · { $count ->
        [1] 1 player
       *[other] { $count } players
    }{ $best ->
        [1] { " " }✅
       *[0] { "" }
    }
daily-first = Nobody else here has answered yet.
daily-streaks =
    🔥 Days in a row: **{ $played }**
    🎯 Best throws in a row: **{ $best }**
daily-next = Next puzzle { $time }
daily-expired = ⚠️ That puzzle's day is over. Here is today's.
daily-answered = You've had today's try, and your first answer stands.
