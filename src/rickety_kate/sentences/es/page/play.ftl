play-spoken = { $words }.

## Para el lector de pantalla

play-deal-begins = { $kitty ->
    [0] Ronda { $number }.
   *[other] Ronda { $number }, con un pozo de { $kitty }.
}
play-deal-no-pass = En esta ronda no hay pase.
play-deal-pass = Pasa { count-cards } { shell-direction }.
play-deal-pass-to = Pasa { count-cards } { shell-direction }, a { SEAT($who, case: "object") }.
play-taken-back = Jugada deshecha.
play-hearts-are-broken = Se rompieron los corazones.
play-asks-to-finish = { WHO($who) ->
    [you] Pides
   *[one] { SEAT($who, at: "start") } pide
} terminar la ronda.
play-passed-you = { SEAT($who, at: "start") } te pasó { AND(CARD_NAME($cards, form: "definite")) }.
play-leads-card = { WHO($who) ->
    [you] Sales
   *[one] { SEAT($who, at: "start") } sale
} con { CARD_NAME($card, form: "definite") }.
play-plays-card = { WHO($who) ->
    [you] Juegas
   *[one] { SEAT($who, at: "start") } juega
} { CARD_NAME($card, form: "definite") }.
play-takes-points = { who-takes-start } { $points ->
    [0] la baza
   *[other] la baza y { shell-points }
}.
play-moon-announced = ¡{ who-shot-start }!
play-on-the-table = En la mesa. { $cards }
play-card-on-the-table = { SEAT($who, at: "start") }: { CARD_NAME($card, form: "definite") }.
play-notes = Notas
play-passed-to-you = Te pasaron

## La barra y su menú

play-menu = Menú
play-last-trick = Última baza
play-scores = Marcador
play-mute = Silenciar
play-unmute = Activar sonido
play-deal-of = Ronda { $number } <small>de { $deals }</small>
play-deal-to = Ronda { $number } <small>límite { DIGITS($target) }</small>
play-passing-to = Para { SEAT($who, case: "object") }
play-hearts-broken = Corazones rotos
play-hearts-not-broken = Corazones sin romper
play-badge = { $count } sin leer
play-new-game = Nueva partida
play-rules-in-force = Reglas en uso
play-all-saved = Cada carta se guarda al jugarla. Vuelve cuando quieras.
play-new-game-question = ¿Empezar otra partida?
play-new-game-detail = Tendrá las mismas reglas que esta, que queda en Inicio para que la termines.

## Los asientos

play-players = Jugadores
play-seat = { JOIN($facts, with: "; ") }.
play-seat-person = { $isPartner ->
    [true] { $name }, tu pareja
   *[false] { $name }
}
play-seat-bot = { $isPartner ->
    [true] { $name }, bot { LEVEL($level) }, tu pareja
   *[false] { $name }, bot { LEVEL($level) }
}
play-seat-points = { shell-points } en esta ronda
play-seat-points-and-queen = { shell-points } en esta ronda, con la reina de picas
play-seat-kitty = se llevó el pozo
play-seat-total = total { DIGITS($total) }
play-seat-side-total = total del equipo { DIGITS($total) }
play-seat-stand-in = un bot juega en su lugar
play-seat-seconds = { $seconds ->
    [one] queda { $seconds } segundo
   *[other] quedan { $seconds } segundos
}
play-tag-partner = pareja
play-tag-bot = bot
play-tag-away = fuera
play-tag-stand-in = suple

## La línea sobre la mano

play-your-turn = Te toca
play-your-lead = Sales tú
play-rest-are-yours = El resto es tuyo
play-your-turn-no-points = Te toca. Ya no quedan puntos
play-no-points = Ya no quedan puntos
play-paused = En pausa
play-choose = Elige { count-cards } para { SEAT($who, case: "object") }
play-choose-more = Elige { $cards } más para { SEAT($who, case: "object") }
play-ready = Pase listo para { SEAT($who, case: "object") }
play-tap-again = Tócala otra vez para jugarla
play-from = De { SEAT($who, case: "object") }
play-takes-trick = { who-takes-start } la baza
play-finishing = Jugando el resto
play-no-pass = Ronda sin pase
play-warming-up = { SEAT($who, at: "start") } se está preparando…
play-choosing-moon = { WHO($who) ->
    [you] Estás
   *[one] { SEAT($who, at: "start") } está
} eligiendo cómo anotar la luna
play-waiting-for = Esperando a { AND(SEAT($who, case: "object")) }
play-waiting-for-many = Esperando a { $players } jugadores
play-watching = Estás mirando
play-pass = Pasar { shell-direction }
play-finish = Terminar la ronda

play-put-one-back = Ya elegiste { count-cards }. Devuelve una primero
play-choose-first = Primero elige { count-cards }
play-choose-more-first = Primero elige { count-cards } más
play-is-paused = La partida está en pausa
play-still-saving = Tu última jugada aún se está guardando
play-all-must-pass = Primero todos deben pasar sus cartas
play-wait-for-trick = Espera a que se recoja esta baza
play-not-your-turn = Le toca a { SEAT($who, case: "object") }

## El pozo

play-kitty = Pozo
play-kitty-points = { $points ->
    [0] sin{ "\u00A0" }puntos
    [one] { $points }{ "\u00A0" }punto
   *[other] { $points }{ "\u00A0" }puntos
}
play-kitty-for-first-trick = Hay un pozo de { count-cards } boca abajo, que va con la primera baza.
play-kitty-for-first-penalty = Hay un pozo de { count-cards } boca abajo, que va con la primera baza que tenga una penalización.
play-kitty-taken-unseen = { who-took-start } el pozo, boca abajo.
play-kitty-taken-seen = { who-took-start } el pozo, con { $isCounted ->
    [true] { AND(CARD_NAME($cards, form: "definite")) }: { play-kitty-points }
   *[false] { AND(CARD_NAME($cards, form: "definite")) }
}.
play-kitty-takes = { who-takes-start } { $isCounted ->
    [true] el pozo: { play-kitty-points }
   *[false] el pozo
}
play-kitty-took = { who-took-start } { $isCounted ->
    [true] el pozo: { play-kitty-points }
   *[false] el pozo
}
play-kitty-took-last = { who-took-start } { $isCounted ->
    [true] el pozo de la ronda anterior: { play-kitty-points }
   *[false] el pozo de la ronda anterior
}
play-kitty-secret = Nadie más lo ve
play-kitty-secret-detail = Nadie más ve estas cartas, ni sus puntos, hasta que termina la ronda.

## La última baza

play-no-trick-yet = Aún no se ha ganado ninguna baza en esta ronda.
play-took-it = { WHO($who) ->
    [you] Te la llevaste
   *[one] { SEAT($who, at: "start") } se la llevó
}{ $points ->
    [0] .
   *[other] , con { shell-points }.
}
play-passed-to = Pase { shell-direction }, a { SEAT($who, case: "object") }
play-tricks = { $tricks ->
    [one] { $tricks } baza
   *[other] { $tricks } bazas
}

## La reina y la luna

play-queen = { WHO($who) ->
    [you] Cargas con
   *[one] { SEAT($who, at: "start") } carga con
}<strong>Rickety Kate</strong>
play-moon = { WHO($who) ->
    [you] Tú<strong>alcanzaste la luna</strong>
   *[one] { SEAT($who, at: "start") }<strong>alcanzó la luna</strong>
}
play-moon-question = ¿Cómo quieres anotar tu luna?
play-moon-add = { $hasPartners ->
    [true] Sumar a los oponentes
   *[false] Sumar a los demás
}
play-moon-subtract = { $hasPartners ->
    [true] Restar de nuestro total
   *[false] Restar de mi total
}

## El marcador

play-wins = { WHO($who) ->
    [you] ¡Ganaste!
    [one] ¡Ganó { SEAT($who) }!
   *[other] ¡{ AND(SEAT($who, at: "start")) } ganaron!
}
play-share-the-win = { AND(SEAT($who, at: "start")) } comparten la victoria
play-sides-share-the-win = { $sides } equipos comparten la victoria
play-shot-the-moon = { who-shot-start }
play-deal-over = Fin de la ronda { $number }
play-you-scored = Sumaste { $points }
play-side-scored = Tu equipo sumó { $points }
play-clean-deal = Una ronda limpia
play-standing = { $playsOn ->
    [true] en cabeza, así que se sigue jugando
   *[false] en cabeza con { DIGITS($total) }
}
play-leads = { WHO($who) ->
    [you] Vas
    [one] { SEAT($who, at: "start") } va
   *[other] { AND(SEAT($who, at: "start")) } van
} { play-standing }
play-share-the-lead = { AND(SEAT($who, at: "start")) } empatan { play-standing }
play-sides-share-the-lead = { $sides } equipos empatan { play-standing }
play-twist = { AND(SEAT($who, at: "start")) }: { $twist ->
    [halves] justo { DIGITS($target) }, así que el total baja a la mitad
    [zeroes] justo { DIGITS($target) }, así que el total vuelve a 0
   *[rebate] un múltiplo de { DIGITS($rebate) }, así que se descuentan { DIGITS($rebate) }
}.
play-one-deal = Solo se juega esta ronda.
play-ends-after = Gana el total más bajo tras la ronda { $deals }.
play-ends-at = Gana el total más bajo cuando { $hasPartners ->
    [true] un equipo
   *[false] alguien
} llega a { DIGITS($target) }.
play-rebate = Antes de eso, subir hasta un múltiplo de { DIGITS($rebate) } resta { DIGITS($rebate) }.
play-landing = Pero caer justo en { DIGITS($target) } { $landing ->
    [halves] baja el total a la mitad
    [zeroes] deja el total en 0
   *[wins] da la victoria
}.
play-results = Resultados
play-chart = Gráfico de los totales tras cada ronda, que termina en { JOIN($totals, with: ", ") }
play-chart-total = { $name } { DIGITS($total) }
play-chart-target = Límite { DIGITS($target) }
play-waiting-for-deal = Esperando la siguiente ronda
play-next-deal = Siguiente ronda
play-watch-rematch = Mirar la revancha
play-rematch-ready = La siguiente partida está lista. Entrarás en un momento.
play-again = Jugar otra vez

## Sin conexión con la mesa

play-finding = Buscando la mesa…
play-reconnecting = Reconectando…
play-not-saved = Tu última jugada aún no se guardó: no cierres esta página.
play-saved = Tu partida está guardada.
play-blocked = El servidor responde, pero algo bloquea la conexión en vivo del juego (un WebSocket). Prueba con otra red, o desactiva la VPN, el proxy o el bloqueador de contenido. Si lo alojas tras un proxy, haz que deje pasar los WebSockets.
