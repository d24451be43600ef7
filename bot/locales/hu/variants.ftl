choice-variants = Változatok

lesson-variants-three =
    Mindenki magának játszik. Öt lapot kapsz, és egyet dobsz; a crib negyedik lapja a pakliból jön.

    Az osztótól balra ülő hív és fed fel először. Az osztó és a crib az utolsó, aztán az osztás balra megy tovább. Skunk nincs.
    .title = Három játékos
lesson-variants-partners =
    Négyen játszotok, két csapatban. A társak szemben ülnek, a pontjaik közösek. Öt lapot kapsz, és egyet dobsz.

    A kijátszás és a felfedés az osztótól balra indul. A go pontja azé, aki utoljára tett. Ha a társad oszt, a crib a tiéd is.
    .title = Páros játék
lesson-variants-short =
    Ugyanaz a játék, fele olyan hosszan: az nyer, akinek előbb lesz **61** pontja. Ha a vesztesnek legfeljebb 30 pontja van, az a rövid játék **skunkja**.
    .title = 61 pontig
lesson-variants-five-card =
    A régebbi játék: ketten, 61 pontig.
    - Öt lapot kapsz, és kettőt dobsz, így a kéz három lap, a crib négy.
    - Az első nem osztó **3** ponttal indul.
    - A kijátszást az első go vagy 31 lezárja. A megmaradt lapok is számítanak a felfedésnél.
    - A flöss **3** pont, a kezdőlappal **4**. A cribben most is öt lap kell hozzá.
    .title = Ötlapos cribbage
lesson-variants-lowball =
    A pontozás a szokásos, de aki elsőként ér célba, az **veszít**. A pontokat nem utasíthatod vissza.

    Tarts meg össze nem illő lapokat, a legjobbakat pedig add az ellenfél cribjébe.
    .title = Fordított játék
lesson-variants-muggins =
    A felfedésnél a kezedet és a cribedet magad számolod. Ha kevesebbet mondasz be, az ellenfél **mugginst** kiálthat, és övé a különbség. Ha többet mondasz be, a többletet ő jelöli. A kijátszás pontjait és a nibset én jelölöm.

    A kis lapokból álló tizenötöt és a nobsot a legkönnyebb elnézni:
    .title = A muggins
