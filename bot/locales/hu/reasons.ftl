## How good a move was. Percentages are of the chance to win.

judged-best = ✅ **{ $cards }** a legjobb.
judged-close = ✅ **{ $cards }** ugyanolyan jó, mint { $best }.
judged-wrong = ❌ { $cards } ennyit ront a nyerési esélyen: **{ $cost }**. A legjobb: **{ $best }**.
judged-chance = esély: { $chance }
position-you = Te
position-opponent = Ellenfél
position-starter = Kezdőlap: **{ $card }**
position-later-starter = A később felfordított kezdőlap: { $card }
position-threw = A cribbe ment: { $cards }

## Why

why-forced = Nincs más választás.
why-all-close = Innen minden lépés nagyjából ugyanannyiszor nyer.
why-close = Nagyjából ugyanennyit ér ez is: { $other }.
why-scores = { $other } átlagosan { $more } ponttal többet hoz, mint { $best }, de ennél az állásnál ritkábban nyer.
why-chance = Itt az állás dönt: innen { $other } ritkábban nyer, mint { $best }.

why-enough = Ha { $best } megy a cribbe, a kéz { $all } kezdőlapból { $many } esetén elég a célba éréshez; ha { $other }, csak { $few } esetén.
why-hand = Ha { $best } megy a cribbe, { $made } pont marad a kézben; ha { $other }, csak { $rival }. A kezdőlappal ez átlagosan { $more }, illetve { $less }.
why-starters = Ha { $best } megy a cribbe, a kezdőlap többet segít: a kéz átlaga { $more }, míg { $other } után { $less }.
why-crib-mine =
    { $best } { $feature ->
        [fifteen] kész tizenötöt
        [pair] párt
        [five] bármely tízes értékű lappal tizenötöt érő ötöst
        [run] két szomszédos lapot
       *[none] többet
    } tesz a cribedbe: az átlaga így { $more }, míg { $other } után { $less }.
why-crib-theirs =
    { $other } { $feature ->
        [fifteen] kész tizenötöt
        [pair] párt
        [five] bármely tízes értékű lappal tizenötöt érő ötöst
        [run] két szomszédos lapot
       *[none] többet
    } ad az ellenfél cribjébe: az átlaga így { $more }, míg { $best } után { $less }.
why-pegs = Ha { $best } megy a cribbe, jobb lapok maradnak a kijátszásra: { $gain } ponttal többet hoznak, mint { $other } után.
why-outweighs = Ez többet ér, mint a kézből elvesző { $cost } pont.

why-out = { $best } { $points } pontot ér, és megnyeri a játszmát.
why-now =
    { $best } azonnal { $points } pontot ér, { $other } viszont { $rival ->
        [0] semmit
       *[other] csak { $rival } pontot
    }.
why-threat = { $card } után az ellenfél { $what } rakhat ezzel: { $ranks }. Az esetek { $held } százalékában van ilyen lapja.
why-reply = A válasza átlagosan { $more } pontot ér, míg { $best } után { $less } pontot.
why-trap = Ha { $best } után { $ranks } jön, akkor { $card } { $points } pontot ér neked. A következő lapod átlaga így { $more }, míg { $other } után { $less }.
why-go = { $best } után { $more }% az esélye, hogy az ellenfél nem tud tenni, míg { $other } után { $less }%.
why-later = A kijátszás hátralévő részében { $best } { $gain } ponttal többet hoz, mint { $other }.
why-ten-card = tízes értékű lap
why-make-fifteen = tizenötöt
why-make-thirty-one = harmincegyet
why-make-pair =
    { $size ->
        [3] drillt
        [4] pókert
       *[2] párt
    }
why-make-run = { $size } lapos sort
list-or = { $first } vagy { $last }

why-plain-card = { $cards } most { $points } pontot ér, a várható válasszal együtt a mérleg { $net } pont.
why-plain-throw =
    Ha { $cards } megy a cribbe, a kéz átlaga { $hand }, { $whose ->
        [mine] a saját cribedé
       *[theirs] az ellenfél cribjéé
    } { $crib }.
why-lowball = Ebben a játékban a saját pontjaid ártanak.
