cmd-cribbage-solo = solo
    .about = Play against the computer
    .level = level
    .level-about = How well it plays. Normal, unless you say
choice-easy = easy
choice-normal = normal
choice-expert = expert

computer = 🤖 { $level }
button-hint = Hint
button-review = Review
hint-discard = 🎓 The expert would send **{ $cards }** to the crib.
hint-play = 🎓 The expert would play **{ $card }**.
hint-solo-only = Hints are only for games against the computer.
result-hinted = Played with hints.
