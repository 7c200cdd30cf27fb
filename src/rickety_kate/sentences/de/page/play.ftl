play-spoken = { $words }.

## Für Screenreader

play-deal-begins = { $kitty ->
    [0] Runde { $number }.
    [one] Runde { $number }, mit einer Karte im Skat.
   *[other] Runde { $number }, mit { $kitty } Karten im Skat.
}
play-deal-no-pass = In dieser Runde wird nicht weitergegeben.
play-deal-pass = Gib { count-cards } { shell-direction } weiter.
play-deal-pass-to = Gib { count-cards } { shell-direction } an { SEAT($who, case: "accusative") } weiter.
play-taken-back = Zurückgenommen.
play-hearts-are-broken = Herz ist gebrochen.
play-asks-to-finish = { WHO($who) ->
    [you] Du möchtest die Runde abkürzen.
   *[one] { SEAT($who) } möchte die Runde abkürzen.
}
play-passed-you = { SEAT($who, at: "start") } hat dir { AND(CARD_NAME($cards, form: "definite")) } gegeben.
play-leads-card = { SEAT($who, at: "start") } { who-plays } { CARD_NAME($card, form: "definite") } aus.
play-plays-card = { SEAT($who, at: "start") } { who-plays } { CARD_NAME($card, form: "definite") }.
play-takes-points = { $points ->
    [0] { SEAT($who, at: "start") } { who-gets } den Stich.
    [one] { SEAT($who, at: "start") } { who-gets } den Stich und einen Punkt.
   *[other] { SEAT($who, at: "start") } { who-gets } den Stich und { $points } Punkte.
}
play-moon-announced = { SEAT($who, at: "start") } { who-has } einen Durchmarsch geschafft!
play-on-the-table = Auf dem Tisch. { $cards }
play-card-on-the-table = { SEAT($who, at: "start") }: { CARD_NAME($card) }.
play-notes = Hinweise
play-passed-to-you = Für dich

## Leiste und Menü

play-menu = Menü
play-last-trick = Letzter Stich
play-scores = Punkte
play-mute = Ton aus
play-unmute = Ton an
play-deal-of = Runde { $number } <small>von { $deals }</small>
play-deal-to = Runde { $number } <small>Spiel bis { DIGITS($target) }</small>
play-passing-to = An { SEAT($who, case: "accusative") }
play-hearts-broken = Herz gebrochen
play-hearts-not-broken = Herz ungebrochen
play-badge = { $count } neu
play-new-game = Neue Partie
play-rules-in-force = Geltende Regeln
play-all-saved = Jede gespielte Karte wird sofort gespeichert. Komm wieder, wann du willst.
play-new-game-question = Neue Partie beginnen?
play-new-game-detail = Sie hat dieselben Regeln wie diese, die du auf der Startseite später fortsetzen kannst.

## Die Plätze

play-players = Spieler
play-seat = { JOIN($facts, with: "; ") }.
play-seat-person = { $isPartner ->
    [true] { $name }, dein Partner
   *[false] { $name }
}
play-seat-bot = { $isPartner ->
    [true] { $name }, Bot der Stufe { LEVEL($level) }, dein Partner
   *[false] { $name }, Bot der Stufe { LEVEL($level) }
}
play-seat-points = { shell-points } in dieser Runde
play-seat-points-and-queen = { shell-points } in dieser Runde, mit der Pik-Dame
play-seat-kitty = Skat bekommen
play-seat-total = insgesamt { DIGITS($total) }
play-seat-side-total = im Team insgesamt { DIGITS($total) }
play-seat-stand-in = ein Bot springt ein
play-seat-seconds = { $seconds ->
    [one] noch { $seconds } Sekunde
   *[other] noch { $seconds } Sekunden
}
play-tag-partner = Partner
play-tag-bot = Bot
play-tag-away = weg
play-tag-stand-in = aktiv

## Die Zeile über der Hand

play-your-turn = Du bist dran
play-your-lead = Du spielst aus
play-rest-are-yours = Der Rest gehört dir
play-your-turn-no-points = Du bist dran. Alle Punkte sind weg
play-no-points = Alle Punkte sind weg
play-paused = Pause
play-choose = Wähle { count-cards } für { SEAT($who, case: "accusative") }
play-choose-more = Wähle noch { $cards } für { SEAT($who, case: "accusative") }
play-ready = Bereit für { SEAT($who, case: "accusative") }
play-tap-again = Zum Spielen noch einmal tippen
play-from = Von { SEAT($who, case: "dative") }
play-takes-trick = { SEAT($who, at: "start") } { who-gets } den Stich
play-finishing = Der Rest wird ausgespielt
play-no-pass = Diesmal keine Weitergabe
play-warming-up = { SEAT($who, at: "start") } wärmt sich auf …
play-choosing-moon = { SEAT($who, at: "start") } wählt, wie der Durchmarsch zählt
play-waiting-for = Warten auf { AND(SEAT($who, case: "accusative")) }
play-waiting-for-many = Warten auf { $players } Spieler
play-watching = Du schaust zu
play-pass = { $direction ->
    [left] Links abgeben
    [right] Rechts abgeben
   *[across] Hinübergeben
}
play-finish = Runde abkürzen

play-put-one-back = Du hast schon { count-cards } gewählt. Leg erst eine zurück
play-choose-first = Wähle erst { count-cards }
play-choose-more-first = Wähle erst noch { count-cards }
play-is-paused = Die Partie ist angehalten
play-still-saving = Dein letzter Zug wird noch gespeichert
play-all-must-pass = Erst müssen alle weitergeben
play-wait-for-trick = Warte, bis dieser Stich eingezogen ist
play-not-your-turn = { SEAT($who, at: "start") } ist dran

## Der Skat

play-kitty = Skat
play-kitty-points = { $points ->
    [0] keine{ "\u00A0" }Punkte
    [one] { $points }{ "\u00A0" }Punkt
   *[other] { $points }{ "\u00A0" }Punkte
}
play-kitty-for-first-trick = Ein Skat aus { count-cards } liegt verdeckt und geht an den ersten Stich.
play-kitty-for-first-penalty = Ein Skat aus { count-cards } liegt verdeckt und geht an den ersten Stich mit einer Strafkarte.
play-kitty-taken-unseen = { SEAT($who, at: "start") } { who-has } den Skat verdeckt bekommen.
play-kitty-taken-seen = { $isCounted ->
    [true] { SEAT($who, at: "start") } { who-has } den Skat bekommen, { AND(CARD_NAME($cards, form: "definite")) }: { play-kitty-points }.
   *[false] { SEAT($who, at: "start") } { who-has } den Skat bekommen, { AND(CARD_NAME($cards, form: "definite")) }.
}
play-kitty-takes = { $isCounted ->
    [true] { SEAT($who, at: "start") } { who-gets } den Skat: { play-kitty-points }
   *[false] { SEAT($who, at: "start") } { who-gets } den Skat
}
play-kitty-took = { $isCounted ->
    [true] Der Skat ging an { SEAT($who, case: "accusative") }: { play-kitty-points }
   *[false] Der Skat ging an { SEAT($who, case: "accusative") }
}
play-kitty-took-last = { $isCounted ->
    [true] Der Skat der letzten Runde ging an { SEAT($who, case: "accusative") }: { play-kitty-points }
   *[false] Der Skat der letzten Runde ging an { SEAT($who, case: "accusative") }
}
play-kitty-secret = Nur du siehst ihn
play-kitty-secret-detail = Bis zum Ende der Runde sieht niemand sonst diese Karten oder ihre Punkte.

play-no-trick-yet = In dieser Runde gab es noch keinen Stich.
play-took-it = { $points ->
    [0] Er ging an { SEAT($who, case: "accusative") }.
   *[other] Er ging an { SEAT($who, case: "accusative") }, mit { count-points-dative }.
}
play-passed-to = Weitergegeben { shell-direction } an { SEAT($who, case: "accusative") }
play-tricks = { $tricks ->
    [one] { $tricks } Stich
   *[other] { $tricks } Stiche
}

play-queen = { WHO($who) ->
    [you] Du kassierst<strong>Rickety Kate</strong>
   *[one] { SEAT($who) } kassiert<strong>Rickety Kate</strong>
}
play-moon = { WHO($who) ->
    [you] Du schaffst den<strong>Durchmarsch</strong>
   *[one] { SEAT($who) } schafft den<strong>Durchmarsch</strong>
}
play-moon-question = Wie soll dein Durchmarsch zählen?
play-moon-add = { $hasPartners ->
    [true] Punkte für die Gegner
   *[false] Punkte für alle anderen
}
play-moon-subtract = { $hasPartners ->
    [true] Bei uns abziehen
   *[false] Bei mir abziehen
}

## Die Punkte

play-wins = { WHO($who) ->
    [you] Du gewinnst!
    [one] { SEAT($who) } gewinnt!
    [with-you] { AND(SEAT($who, at: "start")) } – ihr gewinnt!
   *[many] { AND(SEAT($who)) } gewinnen!
}
play-share-the-win = Geteilter Sieg für { AND(SEAT($who, case: "accusative")) }
play-sides-share-the-win = { $sides } Teams teilen sich den Sieg
play-shot-the-moon = Durchmarsch für { SEAT($who, case: "accusative") }
play-deal-over = Runde { $number } ist vorbei
play-you-scored = { shell-points } für dich
play-side-scored = { shell-points } für dein Team
play-clean-deal = Eine saubere Runde
play-who-leads = { WHO($who) ->
    [you] Du führst
    [one] { SEAT($who) } führt
    [with-you] { AND(SEAT($who, at: "start")) } – ihr führt
   *[many] { AND(SEAT($who)) } führen
}
play-leads = { $playsOn ->
    [true] { play-who-leads }, also geht es weiter
   *[false] { play-who-leads } mit { DIGITS($total) }
}
play-share-the-lead = { $playsOn ->
    [true] Geteilte Führung für { AND(SEAT($who, case: "accusative")) }, also geht es weiter
   *[false] Geteilte Führung mit { DIGITS($total) } für { AND(SEAT($who, case: "accusative")) }
}
play-sides-share-the-lead = { $playsOn ->
    [true] { $sides } Teams führen gemeinsam, also geht es weiter
   *[false] { $sides } Teams führen gemeinsam mit { DIGITS($total) }
}
play-twist = { $twist ->
    [halves] { AND(SEAT($who, at: "start")) }: genau { DIGITS($target) }, also halbiert.
    [zeroes] { AND(SEAT($who, at: "start")) }: genau { DIGITS($target) }, also zurück auf 0.
   *[rebate] { AND(SEAT($who, at: "start")) }: ein Vielfaches von { DIGITS($rebate) }, also { DIGITS($rebate) } Nachlass.
}
play-one-deal = Nur diese Runde wird gespielt.
play-ends-after = Nach Runde { $deals } gewinnt der niedrigste Stand.
play-ends-at = { $hasPartners ->
    [true] Sobald ein Team { DIGITS($target) } erreicht, gewinnt der niedrigste Stand.
   *[false] Sobald jemand { DIGITS($target) } erreicht, gewinnt der niedrigste Stand.
}
play-rebate = Zuvor gilt: Wer auf ein Vielfaches von { DIGITS($rebate) } steigt, zieht { DIGITS($rebate) } ab.
play-landing = { $landing ->
    [halves] Bei genau { DIGITS($target) } wird der Stand stattdessen halbiert.
    [zeroes] Bei genau { DIGITS($target) } fällt der Stand stattdessen auf 0.
   *[wins] Wer genau auf { DIGITS($target) } landet, gewinnt stattdessen.
}
play-results = Ergebnis
play-chart = Diagramm des Stands nach jeder Runde, am Ende { JOIN($totals, with: ", ") }
play-chart-total = { $name } { DIGITS($total) }
play-chart-target = Ziel { DIGITS($target) }
play-waiting-for-deal = Warten auf die nächste Runde
play-next-deal = Nächste Runde
play-watch-rematch = Revanche ansehen
play-rematch-ready = Die nächste Partie ist bereit. Gleich geht es los.
play-again = Neue Partie

play-finding = Tisch wird gesucht …
play-reconnecting = Neu verbinden …
play-not-saved = Dein letzter Zug ist noch nicht gespeichert: Lass diese Seite offen.
play-saved = Deine Partie ist gespeichert.
play-blocked = Der Server antwortet, aber etwas blockiert die Live-Verbindung des Spiels (ein WebSocket). Versuch ein anderes Netzwerk oder schalte VPN, Proxy und Inhaltsblocker aus. Wenn du das Spiel hinter einem Proxy betreibst, muss er WebSockets durchlassen.
