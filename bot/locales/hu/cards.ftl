## The suits have no letters here: K would be kőr, káró and király, and T is already a ten.

cards-rank =
    .r1 = ász
    .r2 = kettes, kettő, 2-es, 2es
    .r3 = hármas, három, 3-as
    .r4 = négyes, négy, 4-es, 4es
    .r5 = ötös, öt, 5-ös, 5ös
    .r6 = hatos, hat, 6-os, 6os
    .r7 = hetes, hét, 7-es, 7es
    .r8 = nyolcas, nyolc, 8-as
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
cards-filler = és, meg, az, kéz
cards-starter = kezdőlap

## Refusals

cards-too-long = Ez túl hosszú néhány laphoz: legfeljebb { $limit } karaktert olvasok el.
cards-starter-last = A kezdőlapot írd a végére: az utolsó lapot veszem kezdőlapnak.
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
    Tegyél vesszőt a lapok közé, vagy add meg mindegyik színét.
