result-winner =
    ### { $name } nyert
    ## 🏆 { $score }
result-none = ## Nincs eredmény
result-skunk =
    { $skunks ->
        [2] 🦨🦨 **Dupla skunk!**
       *[1] 🦨 **Skunk!**
    }
result-sources = **{ $deals } leosztás pontjai**
result-points =
    { $name }
    -# kijátszás { $play } · kéz { $hand } · crib { $crib }
result-footer = Játszma: { $game } · a keverések titka: { $secret }
ending-played-out = { "" }
ending-resigned = { $name } feladta.
ending-called-off = A játékosok megegyeztek, hogy abbahagyják a játszmát.
ending-timed-out = { $name } kifutott az időből.
ending-no-show = Az egyik játékos meg sem nézte a lapjait, így a játszma érvénytelen.
ending-deserted = Több játékos is kifutott az időből, ezért a játszma érvénytelen.
ending-admin = { $admin } lezárta a játszmát. Indok: { $reason }
ending-unreachable = Már nem tudtam írni a játszma csatornájába.

button-rematch = Visszavágó
button-verify = Ellenőrzés

## Leaving early

resign-question =
    { "**" }Feladod a játszmát?**
    Ezzel { $name } nyer, az eredmény **{ $theirs }–{ $mine }**{ $skunks ->
        [0] .
       *[1] , ami skunk.
    } A feladás legfeljebb sima skunknak számít.
    Ha mindketten beleegyeztek, eredmény nélkül is abbahagyhatjátok.
resigned = Feladtad a játszmát.
cancelled = Semmi sem változott.
call-off-offered = 🤝 { $name } azt ajánlja, hogy hagyjátok abba eredmény nélkül. Aki továbbjátszik, nemet mond.
call-off-sent = Az ajánlatod az asztalon van. A játszma folytatódik, hacsak az ellenfél el nem fogadja.
call-off-gone = Ez az ajánlat már nem él.
called-off = A játszmát abbahagytátok.

button-confirm-resign = Igen, feladom
button-keep-playing = Játszom tovább
button-offer-call-off = Hagyjuk abba?
button-agree-call-off = Jó, hagyjuk abba

## Checking the shuffles

verify-sealed =
    Ez a játszma (`{ $game }`) még tart, ezért a titka még rejtve van. A lenyomata:
    `{ $hash }`
    A játszma végén felfedem a titkot, és azzal bárki ellenőrizheti az összes leosztást.
verify-passed =
    ### ✅ A játszma rendben van: `{ $game }`
    A titok egyezik a lenyomattal, kiadja a játszma lapjait ({ $deals } leosztás), és újraszámolva minden pont stimmel.
verify-failed =
    ### ❌ A játszma nincs rendben: `{ $game }`
    Az alábbi, saját gépen futtatható ellenőrzés megmutatja, hol az eltérés.
verify-values =
    { "**" }Lenyomat** (a kihíváson is látszott): `{ $hash }`
    { "**" }Titok**: `{ $secret }`
verify-click =
    { "**" }A játszmát indító koppintás azonosítója**: `{ $click }`
    Ezt a Discord választotta, amikor a lenyomat már látszott, így az üzemeltető nem válogathatott a paklik között. Azt ez nem bizonyítja, hogy nem nézett bele a lapokba.
verify-no-click = Ez a játszma nem koppintással indult, így ez csak annyit bizonyít, hogy a paklik sorrendje előre rögzítve volt.
verify-offline = Nem kell elhinned: mentsd el a fájlt, és futtasd ezt: `cribbage-bot verify { $file }`.
