choice-variants = Variants

lesson-variants-three =
    Everyone plays alone. You get five cards and discard one; the crib's fourth card comes from the deck.

    The player on the dealer's left leads and shows first. The dealer and the crib count last, and then the deal passes left. There are no skunks.
    .title = Three players
lesson-variants-partners =
    Four play as two teams. Partners sit opposite and share one score. You get five cards and discard one.

    The play and the show start on the dealer's left. A go belongs to whoever laid last. When your partner deals, the crib is yours too.
    .title = Partnerships
lesson-variants-short =
    The same game at half the length: the first to **61** wins. A loser with 30 or less is skunked (also called **lurched**).
    .title = To 61
lesson-variants-five-card =
    The older game, for two, to 61.
    - You get five cards and discard two, so hands have three and the crib four.
    - The first pone starts with **3** points.
    - The play ends at the first go or 31. Unplayed cards still count in the show.
    - A flush is **3**, or **4** with the starter. The crib still needs all five.
    .title = Five-card cribbage
lesson-variants-lowball =
    Everything scores as usual, but the first to reach the target **loses**. You can't turn points down.

    So keep cards that don't fit together, and give your best ones to the other player's crib.
    .title = Lowball
lesson-variants-muggins =
    In the show, you count your own hand and crib. If you claim too few, your opponent can call **muggins** and take the rest. If you claim too many, they peg the excess. The play and his heels are scored for you.

    Small fifteens and nobs are the easiest to miss:
    .title = Muggins
