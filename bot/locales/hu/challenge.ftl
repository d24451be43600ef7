challenge-direct = ### { $opponent }, { $name } kihív egy cribbage-játszmára
challenge-rematch = ### { $opponent }, { $name } visszavágót ajánl
challenge-open = ### { $name } cribbage-ezne egyet. Ki száll be?
challenge-lapses = Lejárat: { $lapses }.
challenge-footer = Játszma: { $game } · a keverés lenyomata: { $hash }
challenge-accepted = ### { $first } és { $second } játszmája
challenge-declined = { $opponent } elutasította { $name } kihívását.
challenge-withdrawn = { $name } visszavonta a kihívást.
challenge-lapsed = { $name } kihívása válasz nélkül lejárt.
challenge-admin = { $admin } törölte { $name } kihívását. Indok: { $reason }
cut =
    Emelés az első osztásért:
    { $cards }
cut-tied =
    Döntetlen emelés:
    { $cards }
cut-dealer = { $name } emelt kisebbet, ő oszt először.
loser-deals = { $name } vesztette el az előző játszmát, ő oszt először.
thread-name = Cribbage · { $name } · { $game }

button-accept = Elfogadom
button-decline = Most nem
button-withdraw = Visszavonom

challenge-sent = A kihívásod úton van.
challenge-in-thread = Saját gondolatmenetet kapott: { $thread }
challenge-self = Magadat nem hívhatod ki. Válassz mást, vagy hagyd, hogy bárki elfogadhassa.
challenge-bot = Ez a bot nem tud cribbage-ezni. Hívj ki egy embert, vagy engem.
challenge-stranger = Ő nem tagja ennek a szervernek.
challenge-unseen = { $name } nem látja ezt a csatornát. Olyanban hívd ki, amelyet mindketten láttok.
challenge-taken = Ezt a kihívást már elfogadták.
challenge-closed = Ez a kihívás már nem él. Indíts újat: `/cribbage kihívás`.
not-your-challenge = Ez nem a te kihívásod. Indíts sajátot: `/cribbage kihívás`.
accept-own = Ez a saját kihívásod: másnak kell elfogadnia.
wrong-button-declined = Ez a saját kihívásod. Ha meggondoltad magad, nyomd meg a **Visszavonom** gombot.
wrong-button-withdrawn = Csak a kihívó vonhatja vissza. A **Most nem** gombbal utasíthatod el.
channel-busy = Ebben a csatornában már folyik egy játszma ({ $link }), és nem tudok gondolatmenetet nyitni egy másiknak. { $why }
rematch-offered = Már van ajánlat a visszavágóra: { $link }
rematch-impossible = Ennek a játszmának nem lehet visszavágója. Indíts újat: `/cribbage kihívás`.

missing-permissions = Itt nem tudok játszmát vezetni ezek nélkül a jogok nélkül: **{ $names }**. Kérd meg az egyik admint, hogy adja meg őket.
permission-view_channel = Csatorna megtekintése
permission-send_messages = Üzenetek küldése
permission-send_messages_in_threads = Üzenetek küldése gondolatmenetekben
permission-attach_files = Fájlok csatolása
challenge-moved = Ebben a csatornában másik játszma folyik, ezért ez itt lesz: { $thread }
threads-forbidden = Próbáld másik csatornában, vagy kérd meg az egyik admint, hogy adja meg nekem a **Nyilvános gondolatmenetek létrehozása** és az **Üzenetek küldése gondolatmenetekben** jogot.
threads-impossible = Hangcsatorna csevegésében, fórumbejegyzésben és privát gondolatmenetben egyszerre egy játszma fér el, ezért próbáld másik csatornában.
private-thread = Ez a gondolatmenet privát, és még nem vagyok benne. Említs meg itt egy üzenetben ({ $bot }), hogy beléphessek, aztán próbáld újra.
permission-connect = Csatlakozás
permission-create_public_threads = Nyilvános gondolatmenetek létrehozása
cannot-start = Nem indítottam játszmát, mert nem tudtam megnézni ezt a gondolatmenetet. { $why }
