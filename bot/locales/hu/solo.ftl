cmd-cribbage-solo = egyedül
    .about = Játssz a gép ellen
    .level = szint
    .level-about = Milyen erősen játsszon. Ha nem adod meg, közepesen
choice-easy = könnyű
choice-normal = közepes
choice-expert = mester

computer = 🤖 { $level }
button-hint = Mit lépjek?
button-review = Elemzés
hint-discard = 🎓 A mester ezt tenné a cribbe: **{ $cards }**
hint-play = 🎓 A mester ezt játszaná ki: **{ $card }**
hint-solo-only = Súgás csak a gép elleni játékban kérhető.
result-hinted = Súgással játszva.
