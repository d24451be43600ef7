cmd-cribbage-advise = tanács
    .about = Hat lapból melyik kettőt érdemes a cribbe dobni?
    .cards = lapok
    .cards-about = Hat lap, például: 5♥ 5♠ 6♦ 7♣ J♥ K♦. A szín elhagyható
    .crib = crib
    .crib-about = Kié a crib
    .scores = állás
    .scores-about = Elöl a te pontszámod, például: 97-104. Ilyenkor a nyerési esély dönt
cmd-cribbage-review = elemzés
    .about = Egy befejezett játszma elemzése: hibák, pontosság, szerencse
    .game = játszma
    .game-about = Az eredmény alatti azonosító. Alapból a legutóbbi játszmád
cmd-cribbage-daily = napi
    .about = A mai feladvány: mit dobnál a cribbe?
choice-mine = az enyém
choice-theirs = az ellenfélé

decimal-mark = ,

## Advice

advise-title =
    ### Ezt dobd { $crib ->
        [mine] a saját cribedbe
       *[theirs] az ellenfél cribjébe
    }: { $cards }
advise-keep = Marad: **{ $cards }**
advise-parts = kéz { $hand } · crib { $crib } · kijátszás { $play }
advise-legend = A dobások átlagos pontértéke (kéz, crib, kijátszás). A kijátszásnál a te pontjaidból levonom az ellenfélét.
advise-legend-chance = A százalék a nyerési esélyed ennél az állásnál: { $mine }–{ $theirs }. Ez adja a sorrendet, egyenlőségnél pedig a pontok.
advise-no-suits = Szín nélküli lapból nem lesz flöss.
advise-two-dealers = A csillag az osztót jelöli, akié a crib, de a `crib` beállítás mást mond. Elöl a te pontszámod álljon.
advise-discard-first = Nem adok tanácsot, amíg egy ember elleni játszmában dobnod kell. Előbb dobj ott: { $link }
advise-daily-first = Ezek a mai feladvány lapjai. Előbb próbáld meg: `/cribbage napi`
alt-throw = Marad: { $keep }, a cribbe megy: { $discard }.

why-scores = Ha { $other } megy a cribbe, az átlagosan { $more } ponttal többet hoz, de ennél az állásnál ritkábban nyer.
why-chance = A második legjobb: { $other }. Ennél az állásnál ennyivel ritkábban nyer: { $less }%.
why-close = Nagyjából ugyanennyit ér ez is: { $other }.
why-trade = Ha { $other } megy a cribbe, { $more } ponttal több marad a kézben, de a legjobb dobás { $reason }.
why-ahead = A második legjobb: { $other }. Az első { $reason }.
why-gain =
    { $part ->
       *[hand] { $gain } ponttal többet hagy a kézben
        [mine] { $gain } ponttal többet tesz a cribedbe
        [theirs] { $gain } ponttal kevesebbet ad az ellenfél cribjébe
        [play] { $gain } ponttal többet hoz a kijátszásban
    }

## Review

review-title = ### Elemzés: nyerési esély
review-course = { $peg } a leosztások elején: { $chances }, a végén { $last }
review-stopped = { $peg } a leosztások elején: { $chances }, a játszma félbeszakadásakor { $last }
review-sum = { $peg } az elején { $first }, szerencse { $luck }, tudás { $skill }, a végén { $last }.
review-luck = 🎲 **Szerencse:** { $name } +{ $chance }%
review-luck-even = 🎲 **Szerencse:** egyenlő
review-skill = 🧠 **Tudás:** { $name } +{ $chance }%
review-skill-even = 🧠 **Tudás:** egyenlő
review-accuracy = { $name } · pontosság: **{ $accuracy }**/100
review-no-choices = { $name } nem került valódi döntés elé.
review-flawless = Nem volt említésre méltó hiba.
review-slip = **{ $deal }. leosztás** · −{ $chance }%
review-slip-points = **{ $deal }. leosztás** · −{ $chance }% · −{ $points } pont
review-threw = Dobás: { $chosen } helyett **{ $best }**
review-played = Kijátszás: { $chosen } helyett **{ $best }**
review-held =
    { $crib ->
        [mine] Osztó
       *[theirs] Nem osztó
    }: { $cards }
review-pile = Az asztalon: { $cards } (összeg: { $count })
review-lead = Híváskor
review-footer = A százalékok a nyerési esélyre vonatkoznak. Minden döntést csak abból ítélek meg, amit a játékos láthatott. Játszma: { $game }
review-standard-only = Csak az alapjátékot tudom elemezni: két játékos, hat lap, 121 pont, választható szabályok nélkül.
review-too-short = Ez a játszma az első döntés előtt véget ért, így nincs mit elemezni.
alt-chances = Grafikon a piros nyerési esélyéről. A leosztások elején: { $chances }. A végén: { $last }.

## The daily puzzle

daily-title = ### A mai feladvány
daily-rules = Egyszer próbálkozhatsz. Melyik dobás hozza átlagosan a legtöbb pontot, ha a kéz, a crib és a kijátszás is számít?
daily-right = ✅ Eltaláltad! A legjobb dobás: **{ $best }**.
daily-wrong = A legjobb dobás: **{ $best }**. A tiéd ({ $cards }) átlagosan { $points } ponttal kevesebbet ér.
daily-obvious = A kézenfekvő dobás: { $cards }. Így { $points } pont marad a kézben, de a legjobb dobás { $reason }.
daily-ranking =
    { "**" }Minden dobás { $crib ->
        [mine] a saját cribedbe
       *[theirs] az ellenfél cribjébe
    }**
daily-others = **Így dobtak itt a többiek**
daily-other =
    { $cards } · { $count } játékos{ $best ->
        [1] { " " }✅
       *[0] { "" }
    }
daily-first = Rajtad kívül itt még senki sem válaszolt.
daily-streaks =
    🔥 Napok egymás után: **{ $played }**
    🎯 Legjobb dobások egymás után: **{ $best }**
daily-next = Következő feladvány: { $time }
daily-expired = ⚠️ Az a feladvány már lejárt. Itt a mai.
daily-answered = Ma már próbálkoztál, az első válaszod számít.
