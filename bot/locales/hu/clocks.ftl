pace-live = **Élő:** lépésenként 3 perc.
pace-relaxed = **Ráérős:** lépésenként 24 óra, összesen 72.
time-left = Az idő lejár: { $when }
ping-away = { $name }, te jössz.
ping-nearly-out = ⏰ { $name }, { $when } lejár az időd.

paused-permissions = ⏸️ Nem tudom kitenni az asztalt, ezért az órák állnak. Egy adminnak meg kell adnia nekem itt a **Csatorna megtekintése**, az **Üzenetek küldése** és a **Fájlok csatolása** jogot. A kezedből közben játszhatsz tovább.
paused-thread = ⏸️ Ez a gondolatmenet zárolva van, ezért nem tudom kitenni az asztalt. Az órák állnak, amíg egy moderátor fel nem oldja.
paused-outage = ⏸️ Most nem tudom frissíteni az asztalt, ezért az órák állnak. A kezedből közben játszhatsz tovább.

limit-commands = Ez több mint { $limit } parancs egy perc alatt. Várj egy kicsit.
limit-games = Itt már { $limit } játszmában vagy benne, több nem lehet. Előbb fejezz be egyet. A listájuk: `/cribbage játszmák`.
limit-challenges = Már { $limit } nyitott kihívásod van, több nem lehet. Előbb vonj vissza egyet. A listájuk: `/cribbage játszmák`.
limit-untaken = Az elmúlt órában { $limit } kihívásodat nem fogadták el. Próbáld újra később.
limit-pester = A legutóbbi { $limit } kihívásodat nem fogadta el. Egy óra múlva újra kihívhatod, vagy ő is kihívhat téged.
challenge-pending = Kettőtök között már van nyitott kihívás: { $link }
challenge-elsewhere = Ezen a szerveren itt indíthatsz játszmát: { $channels }.
