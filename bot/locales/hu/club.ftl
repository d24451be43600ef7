cmd-club = klub
    .about = Klubestek: fejenként kilenc játszma, más-más ellenféllel
cmd-club-open = megnyitás
    .about = Szervezőknek: nyisd meg a nevezést egy klubestre ezen a csatornán
    .games = játszmák
    .games-about = Hány játszma jut egy játékosra. Alapból kilenc
cmd-club-join = nevezés
    .about = Nevezz a klubestre, szállj be később, vagy térj vissza
cmd-club-leave = kilépés
    .about = Lépj ki a klubestből. Az eredményeid megmaradnak
cmd-club-start = indítás
    .about = Szervezőknek: jöhetnek az első párosítások
cmd-club-standings = állás
    .about = Egy klubest állása
    .night = est
    .night-about = Az est sorszáma. Alapból a legutóbbi
cmd-club-card = pontlap
    .about = Egy játékos pontlapja
    .player = játékos
    .player-about = Kinek a pontlapja? Alapból a tiéd
    .night = est
    .night-about = Az est sorszáma. Alapból a legutóbbi
cmd-club-season = szezon
    .about = Az összes klubest összesített tabellája
cmd-club-pause = szünet
    .about = Szervezőknek: egyelőre ne induljon új játszma
cmd-club-resume = folytatás
    .about = Szervezőknek: folytasd az estet a szünet után
cmd-club-finish = befejezés
    .about = Szervezőknek: fejezd be az estet, amint a futó játszmák véget érnek
cmd-club-cancel = lefújás
    .about = Szervezőknek: fújd le az estet, hogy ne számítson bele a szezonba
    .reason = indok
    .reason-about = Miért? Ezt mindenki látni fogja
cmd-club-remove = kiléptetés
    .about = Szervezőknek: léptess ki egy játékost
    .player = játékos
    .player-about = Ki ment el?
cmd-club-void = érvénytelenítés
    .about = Szervezőknek: húzz ki egy eredményt a pontlapokról
    .game = játszma
    .game-about = A # utáni szám a játékos pontlapján
    .reason = indok
    .reason-about = Miért? Ezt mindenki látni fogja
    .night = est
    .night-about = Az est sorszáma. Alapból a legutóbbi
cmd-club-correct = javítás
    .about = Szervezőknek: javíts ki egy eredményt a pontlapokon
    .game = játszma
    .game-about = A # utáni szám a játékos pontlapján
    .winner = győztes
    .winner-about = Ki nyert?
    .loser_score = vesztes_pontjai
    .loser_score-about = A vesztes pontszáma. 90 vagy kevesebb: skunk
    .reason = indok
    .reason-about = Miért? Ezt mindenki látni fogja
    .night = est
    .night-about = Az est sorszáma. Alapból a legutóbbi
cmd-club-export = exportálás
    .about = Szervezőknek: egy est eredményei és állása CSV-fájlban
    .night = est
    .night-about = Az est sorszáma. Alapból a legutóbbi
    .separator = elválasztó
    .separator-about = Próbáld a másikat, ha az Excel mindent egy oszlopba tesz
cmd-cribbage-admin-organisers = szervezők
    .about = Nézd meg vagy válaszd ki, melyik rang vezethet klubestet
    .role = rang
    .role-about = A tagjai klubestet vezethetnek
    .clear = törlés
    .clear-about = Csak az vezethessen klubestet, akinek van Szerver kezelése joga
choice-comma = vessző
choice-semicolon = pontosvessző

button-club-join = Nevezek
button-club-leave = Kilépek
button-club-start = Indítás
button-club-ready = Kész vagyok
button-club-card = Pontlapom
button-club-season = Szezontabella

club-title = ## { $night }. klubest
club-terms = Fejenként { $games } élő játszma, más-más ellenféllel, amíg a létszám engedi. A győzelem 2 játszmapontot ér, a skunk hármat.
club-signed-up = **Nevezők: { $count }**
club-stage-running = Lejátszott játszmák: { $done }/{ $total }
club-stage-paused = ⏸️ Szünet. Lejátszott játszmák: { $done }/{ $total }
club-stage-closing = Az utolsó játszmák folynak.
club-stage-finished = Végeredmény
club-stage-cancelled = Ez az est elmaradt.
club-no-threads = ⚠️ Most nem tudok gondolatmenetet nyitni, ezért néhányan asztalra várnak.
club-columns = Játszmapont · nyert/játszott · pontkülönbség
club-marks = ⏳ várjuk · 🃏 játszik · 🚪 kilépett
club-fair = Fejenként { $games } játszma számít. Aki kimarad, pótol; a pluszjátszma csak az ellenfélnek számít.
club-cut-short = Nem mindenkinek jutott { $games } játszma. Az elmaradt és az érvénytelenített játszmákért nem jár pont.
club-thread = { $night }. klubest · { $table }. asztal

club-call = ### #{ $number } játszma: { $first } és { $second }
club-call-terms = Nyomd meg a **Kész vagyok** gombot öt percen belül, különben játék nélkül vesztesz. Akkor kezdünk, ha mindketten megnyomtátok.
club-is-ready = ✅ { $name } készen áll
club-forfeit = { $winner } játék nélkül nyert. { $absent } nem jött el, ezért kiléptettem. Így térhet vissza: `/klub nevezés`.
club-forfeit-for-good = { $winner } játék nélkül nyert. { $absent } nem jött el, ezen az esten már nem játszik.
club-missed = Egyik játékos sem jött el, ezért kiléptettem őket. Így térhetnek vissza: `/klub nevezés`.
club-missed-for-good = Egyik játékos sem jött el, ezen az esten már nem játszanak.
club-dropped = Ez a játszma elmarad. Ha lesz következő játszmád, szólok.

club-notice-paused = ⏸️ { $organiser } szünetet rendelt el. A futó játszmák folytatódnak, új nem indul.
club-notice-resumed = ▶️ { $organiser } folytatja a klubestet. Az asztalodnál szólok.
club-notice-closing = { $organiser } befejezi a klubestet. A futó játszmák még számítanak.
club-notice-cancelled =
    { $organiser } lefújta ezt az estet: { $night }. klubest.
    Indok: { $reason }
club-notice-removed = { $organiser } kiléptette ezt a játékost: { $player }.
club-notice-voided =
    { $organiser } érvénytelenítette { $first } és { $second } játszmáját ({ $night }. klubest, #{ $number }).
    Indok: { $reason }
club-notice-corrected =
    { $organiser } kijavította { $first } és { $second } eredményét ({ $night }. klubest, #{ $number }): { $player } nyert, { $score }.
    Indok: { $reason }

club-card-title = ### { $night }. klubest: { $name }
club-card-place = Helyezés: { $place }. · lejátszott játszmák: { $played }/{ $games }
club-card-table = Asztal: { $thread }
club-total = **{ $points }** játszmapont · { $wins } győzelem · pontkülönbség: { $spread }
club-line-forfeited = játék nélkül
club-line-corrected = javítva
club-line-extra = pluszjátszma, nem számít
club-cards-title =
    ### { $night }. klubest: pontlapok
    -# Játszmánként a játszmapont és a pontkülönbség
club-podium-title = ## 🏆 { $night }. klubest
club-season-title = ### Szezontabella
club-season-columns = Játszmapont · győzelem · pontkülönbség · estek
club-season-empty = Itt még egy klubest sem ért véget.

club-opened = Megnyílt a nevezés. Ha te is játszol, nyomd meg a **Nevezek** gombot, ha pedig mindenki megvan, az **Indítás** gombot.
club-started = Elkezdődött az est. A játékosoknak az asztaluknál szólok.
club-joined = Neveztél. Szólok, ha kezdődhet az első játszmád.
club-joined-late = Beszálltál, a kimaradt játszmáidat pótolod. Szólok, ha felszabadul egy ellenfél.
club-left = Lekerültél a listáról.
club-withdrawn = Kiléptél, az eredményeid megmaradnak. Így térhetsz vissza: `/klub nevezés`.
club-withdrawn-for-good = Kiléptél, az eredményeid megmaradnak.
club-withdrawn-playing = Több játszmát nem kapsz. A mostani még számít, úgyhogy fejezd be, vagy add fel.
club-announced = Kész. Itt jelentem be: { $channel }.
club-exported = Állás és eredmények: { $night }. klubest.
club-csv-separator = ;
club-role = Klubestet az vezethet, akinek van **Szerver kezelése** joga, vagy ez a rangja: { $role }.
club-no-role = Klubestet csak az vezethet, akinek van **Szerver kezelése** joga.

club-none = Ezen a szerveren még nem volt klubest. Egy szervező így nyithat: `/klub megnyitás`.
club-no-such-night = Ezen a szerveren nincs ilyen sorszámú klubest.
club-organisers-only = Ezt csak szervező teheti meg: akinek van **Szerver kezelése** joga, vagy megkapta az itt kiválasztott rangot: `/cribbage-admin szervezők`.
club-needs-channel = Szöveges csatornán nyisd meg az estet, ahol minden asztalnak saját gondolatmenetet adhatok.
club-needs-threads = Az asztalokhoz itt szükségem van a **Nyilvános gondolatmenetek létrehozása** és az **Üzenetek küldése gondolatmenetekben** jogra.
club-already-open = Ezen a szerveren már van klubest: { $link }
club-too-few = A klubesthez legalább két játékos kell.
club-full = Az est betelt: legfeljebb { $limit } játékos fér be.
club-too-late = A mai játszmák több mint fele lement, így már nem lehet beszállni.
club-over = Ez a klubest véget ért, vagy már az utolsó játszmái folynak.
club-already-in = Már neveztél.
club-not-in = Nem játszol ezen a klubesten.
club-player-not-in = Ő nem játszik ezen a klubesten.
club-no-card = { $name } nem kapott pontlapot ezen az esten.
club-not-your-table = Ez az asztal két másik játékosé.
club-paused-wait = Szünet van. Szólok, ha folytatjuk.
club-pairing-over = Ez a játszma már nem vár rád. Ha van asztalod, itt találod: `/klub pontlap`.
club-table-taken = Ezt a gondolatmenetet elfoglalta egy másik játszma. Új asztalnál szólok.
club-no-such-game = Azon az esten nincs ilyen számú játszma. A számokat itt találod: `/klub pontlap`.
club-game-open = Ez a játszma még nem ért véget.
club-not-in-that-game = A győztes csak a játszma két játékosának egyike lehet.
club-same-result = Most is ez az eredmény, így semmi sem változott.
club-wrong-stage =
    Semmi sem változott: az est { $stage ->
        [sign-up] még nem kezdődött el
        [running] éppen folyik
        [paused] szünetel
        [closing] utolsó játszmái folynak
        [cancelled] elmaradt
       *[finished] véget ért
    }.
