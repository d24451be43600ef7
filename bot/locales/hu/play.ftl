### Suffixes and a/az depend on how a word sounds, so none may touch a name, card or number
### that is filled in. Put the value after a colon, or let a noun carry the suffix.

## The table

deal-number = **{ $number }. leosztás**
score = { $name } **{ $score }**
score-crib = { $name } **{ $score }** (crib)
starter = kezdőlap: **{ $card }**
count-is = összeg: **{ $count }**
to-discard = Még nem dobott: { $names }
to-lead = { $name } hív
to-play = { $name } jön
table-first-step = A lapjaidat a **Kezem** gombbal nézheted meg.
table-footer = Játszma: { $game } · lenyomat: { $hash }…
board-brought-down = Hozom az asztalt.

button-hand = Kezem
button-help = Súgó
button-resign = Feladom

## Pegging

peg-fifteen = tizenöt, { $points } pont
peg-thirty-one = harmincegy, { $points } pont
peg-pair =
    { $size ->
        [3] drill
        [4] póker
       *[2] pár
    }, { $points } pont
peg-run = { $size } lapos sor, { $points } pont
peg-go = { $points } pont a go-ért
peg-last-card = { $points } pont az utolsó lapért
peg-heels = { $name }: nibs, { $points } pont (a kezdőlap bubi)
said-go = „go” (minden lapjával túllépné a 31-et)

## The show. $total is the running total, and $times how many alike combinations there are.

show-hand = { $name } · kéz · **{ $points }**
show-crib = { $name } · crib · **{ $points }**
say-fifteen = tizenöt { $total }
say-pair =
    { $size ->
        [3] drillel
        [4] pókerrel
       *[2]
            { $times ->
                [1] egy párral
               *[2] két párral
            }
    } { $total }
say-run =
    { $times ->
       *[1] egy
        [2] két
        [3] három
        [4] négy
    } { $size ->
       *[3] hármas
        [4] négyes
        [5] ötös
    } sorral { $total }
say-flush = flössel { $total }
say-nobs = nobsszal { $total }
say-nothing = nincs pont

## The hand

hand-pick =
    { "**" }Válassz { $count ->
        [1] egy lapot
       *[2] két lapot
    }** { $crib ->
        [mine] a saját cribedbe
       *[theirs] az ellenfél cribjébe
    }.
hand-pick-more =
    { "**" }{ $cards }** és még egy lap megy { $crib ->
        [mine] a saját cribedbe
       *[theirs] az ellenfél cribjébe
    }.
hand-send =
    { "**" }{ $cards }** mehet { $crib ->
        [mine] a saját cribedbe
       *[theirs] az ellenfél cribjébe
    }? Küldd el, vagy koppints egy lapra, ha cserélnél.
hand-lead = **Te hívsz.** Koppints egy lapra.
hand-play = **Te jössz**, az összeg **{ $count }**. Koppints egy lapra.
hand-waiting = A legfrissebb állásért nyomd meg a Frissítés gombot.
hand-held = Még a kezedben: { $cards }.
hand-discarded = A cribbe dobtad: { $cards }.
last-deal = **{ $number }. leosztás: így ért véget**
last-deal-brief = Előző leosztás: { $totals }
last-hand = { $peg } kéz { $points }
last-crib = { $peg } crib { $points }
stale-tap = ⚠️ Ez a gomb már elavult, így semmi sem változott. Most így áll a kezed.

button-send = Mehet a cribbe
button-refresh = Frissítés

illegal-game-over = Ez a játszma véget ért.
illegal-no-such-seat = Ebben a játszmában nem játszol.
illegal-wrong-phase = ⚠️ A játszma már továbbhaladt, így semmi sem változott.
illegal-not-your-turn = ⚠️ Még nem te jössz.
illegal-already-discarded = ⚠️ Már dobtál a cribbe.
illegal-wrong-card-count = ⚠️ Nem ennyi lapot kell a cribbe dobni.
illegal-card-not-held = ⚠️ Ez a lap már nincs a kezedben.
illegal-over-31 = ⚠️ Ezzel a lappal az összeg 31 fölé menne.
illegal-already-offered = Már felajánlottad, hogy hagyjátok abba. Most az ellenfélen a sor.

## Tips, in a member's first games

tip-own-crib = 💡 Tartsd meg a tizenötöket, párokat, sorokat. A crib is neked hoz pontot.
tip-their-crib = 💡 Tartsd meg a tizenötöket, párokat, sorokat, és ne adj neki ötöst.
tip-lead = 💡 Hívj ötösnél kisebbet: abból egy lappal nem lesz 15.
tip-fifteen = 💡 Kihozhatod a 15-öt, ami 2 pont.
tip-thirty-one = 💡 Kihozhatod a pontosan 31-et, ami 2 pont.
tip-waiting = 💡 A kijátszás után minden kezet megszámolok a kezdőlappal együtt.
button-hide-tips = Elég a tippből

## Pictures

alt-board = Cribbage-tábla, a cél { $target } pont: { $scores }.
alt-side =
    { $side ->
       *[0] piros
        [1] kék
        [2] arany
    } { $what }
alt-starter = A kezdőlap: { $card }.
alt-pile = Kijátszott lapok: { $cards }, összeg: { $count }.
alt-show = { $cards }: { $points } pont.
last-muggins = { $peg } muggins { $points }
button-explain = Miért?
explain-title = ### { $number }. leosztás: miből jöttek a pontok?
explain-fifteen = { $cards }, összesen 15: **{ $points }**
explain-pair =
    { $cards }, { $size ->
        [3] drill
        [4] póker
       *[2] pár
    }: **{ $points }**
explain-run = { $cards }, sor: **{ $points }**
explain-flush = { $cards }, mind egy szín: **{ $points }**
explain-nobs = { $cards }, bubi a kezdőlap színéből: **{ $points }**
tip-keep = 💡 Tartsd meg a tizenötöket, párokat, sorokat. A crib neki hoz pontot.
tip-lead-high = 💡 Ha van párod, abból hívj: ha párt rak rá, a drill 6 pontot ér.
tip-pair = 💡 Van az utolsóval azonos értékű lapod, és az pontot ér.
tip-run = 💡 Sort rakhatsz az utolsó lapokkal, a sorrend mindegy.
tip-only-card = 💡 Csak egy lapot tehetsz le, és azt le is kell tenned.
tip-five-or-21 = 💡 Ne hagyd az összeget 5-ön vagy 21-en: arra minden tízes értékű lap pontot hoz.
tip-no-score = 💡 Most egy lapod sem ér pontot. A kicsik később, 31 közelében jók.
tip-go = 💡 Az utolsó lap, amely még 31 alá fér, 1 pontot ér.
