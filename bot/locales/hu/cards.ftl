## The suits have no letters here: K would be kőr, káró and király, and T is already a ten.

cards-rank =
    .r1 = ász, egy, egyes
    .r2 = kettes, kettő, 2-es, 2es
    .r3 = hármas, három, 3-as, 3as
    .r4 = négyes, négy, 4-es, 4es
    .r5 = ötös, öt, 5-ös, 5ös
    .r6 = hatos, hat, 6-os, 6os
    .r7 = hetes, hét, 7-es, 7es
    .r8 = nyolcas, nyolc, 8-as, 8as
    .r9 = kilences, kilenc, 9-es, 9es
    .r10 = tízes, tíz, 10-es, 10es
    .r11 = bubi, jumbó, B
    .r12 = dáma, D
    .r13 = király
cards-suit =
    .c = treff
    .d = káró
    .h = kőr
    .s = pikk
cards-counted =
    .r1 = ász, ászok
    .r2 = kettes, 2-es, 2es
    .r3 = hármas, 3-as, 3as
    .r4 = négyes, 4-es, 4es
    .r5 = ötös, 5-ös, 5ös, ötösök
    .r6 = hatos, 6-os, 6os
    .r7 = hetes, 7-es, 7es
    .r8 = nyolcas, 8-as, 8as
    .r9 = kilences, 9-es, 9es
    .r10 = tízes, 10-es, 10es
    .r11 = bubi, jumbó, bubik
    .r12 = dáma, dámák
    .r13 = király, királyok
cards-amount =
    .n2 = két, kettő, pár, dupla
    .n3 = három, tripla
    .n4 = négy
cards-article = a, az, egy
cards-join = és, meg, plusz
cards-link = mint
cards-starter = kezdőlap, kezdő, kezdőlapként, vágás, felütés, felütött
cards-crib = crib, cribben, cribként, cribem
cards-hand = kéz, kézben, kezem, kezemben
cards-filler = mint, pedig, van, ötlapos, légyszi
cards-opening = mennyi, mennyit, hány, pont, pontot, nálam, nekem
cards-verb = ér, volt, egyenlő
cards-card = lap, lapok, lapos
cards-piece = darab, db
cards-pair = pár
cards-whole = 3as, 8as

## Refusals

cards-too-long = Ez túl hosszú néhány laphoz: legfeljebb { $limit } karaktert olvasok el.
cards-which-starter = A kezdőlap lehet **{ $first }** vagy **{ $second }** is, és ez számít. Tedd a végére, és írd elé: `kezdőlap`.
cards-two-starters = Több lapot is kezdőlapnak jelöltél. Csak egy elé írd oda: `kezdőlap`.
cards-odd-mark = Nem tudom, mit jelent ez a jel, pedig számíthat: { $text }. Hagyd el, vagy írd ki: `crib`, illetve `kezdőlap`.
cards-crib-or-not = A szöveged szerint ez crib, a `crib` beállítás szerint nem, és ezen múlik a flöss.
cards-hand-and-crib = Kezet és cribet is megadtál. Egyszerre csak az egyiket számolom meg.
cards-short-crib = A crib négy lap és a kezdőlap, de csak ennyit olvastam: { $cards }.
cards-how-many = Nem tudom, mely lapokat jelenti ez: { $text }. Így írd: `három ötös` vagy `két bubi`.
cards-total = Ezután pontszámot várnék, nem lapot: { $text }. Csak a lapokat add meg, a kezdőlap elé pedig írd oda: `kezdőlap`.
cards-only = Ide csak a lapjaidat írd ({ $wanted } lapot), kezdőlap és crib nélkül.
scores-unreadable = Az állást így írd: `97-104`. Elöl a te pontszámod álljon, és mindkettő legfeljebb { $most } lehet. Az osztót csillag jelöli: `119*-113`.
scores-two-stars = Csak egy osztó van, ezért csak az egyik pontszámot csillagozd meg, így: `119*-113`.
cards-none = { $wanted } lap kell, de egyet sem találtam. Így írd őket: `kőr 5`, `10♠` vagy `treff bubi`.
cards-wrong-number = { $wanted } lap kell, de { $found } lapot olvastam: { $cards }
cards-doubled = Ez a lap többször szerepel, pedig a pakliban csak egy van belőle: **{ $card }**
cards-too-many-alike = Ebből az értékből { $found } lapot írtál, pedig a pakliban csak négy van: **{ $rank }**
cards-unknown = Ezt nem tudom lapként olvasni: { $text }. Így írd a lapokat: `kőr 5`, `10♠` vagy `treff bubi`.
cards-no-rank = Itt egy színhez nem tartozik érték: { $text }. Így írd a lapokat: `kőr 5`, `10♠` vagy `treff bubi`.
cards-two-meanings = Ez nyelvenként más lapot jelent: { $text }. Írd inkább így: `5♥` vagy `10♠`.
cards-ambiguous =
    Ez többféleképpen is olvasható: { $text }
    - { $first }
    - { $second }
    Add meg minden lap színét, és tegyél közéjük vesszőt. A darabszámot így írd: `két hetes`.
