## La table, de la distribution à la victoire.

play-spoken = { $words }.

## Pour un lecteur d’écran

play-deal-begins = { $kitty ->
    [0] Donne { $number }.
    [one] Donne { $number }, avec un talon d’une carte.
   *[other] Donne { $number }, avec un talon de { $kitty } cartes.
}
play-deal-no-pass = Donne sans échange.
play-deal-pass = Passez { count-cards } { shell-direction }.
play-deal-pass-to = Passez { count-cards } { shell-direction }, à { SEAT($who) }.
play-taken-back = Coup annulé.
play-hearts-are-broken = Les cœurs sont brisés.
play-asks-to-finish = { WHO($who) ->
    [you] Vous demandez à finir la donne.
   *[one] { SEAT($who, at: "start") } demande à finir la donne.
}
play-passed-you = { SEAT($who, at: "start") } vous a passé { AND(CARD_NAME($cards, form: "definite")) }.
play-leads-card = { WHO($who) ->
    [you] Vous entamez avec { CARD_NAME($card, form: "definite") }.
   *[one] { SEAT($who, at: "start") } entame avec { CARD_NAME($card, form: "definite") }.
}
play-plays-card = { SEAT($who, at: "start") } { who-plays } { CARD_NAME($card, form: "definite") }.
play-takes-points = { $points ->
    [0] { SEAT($who, at: "start") } { who-takes } le pli.
   *[other] { SEAT($who, at: "start") } { who-takes } le pli et { count-points }.
}
play-moon-announced = { SEAT($who, at: "start") } { who-has } réussi le grand chelem !
play-on-the-table = Sur la table. { $cards }
play-card-on-the-table = { SEAT($who, at: "start") } : { CARD_NAME($card, form: "definite") }.
play-notes = Notes
play-passed-to-you = Carte reçue

## La barre et son menu

play-menu = Menu
play-last-trick = Dernier pli
play-scores = Scores
play-mute = Couper le son
play-unmute = Remettre le son
play-deal-of = Donne { $number } <small>sur { $deals }</small>
play-deal-to = Donne { $number } <small>limite { DIGITS($target) }</small>
play-passing-to = Pour { SEAT($who) }
play-hearts-broken = Cœurs brisés
play-hearts-not-broken = Cœurs non brisés
play-badge = Nouveautés : { $count }
play-new-game = Nouvelle partie
play-rules-in-force = Règles en vigueur
play-all-saved = Chaque carte est enregistrée dès qu’elle est jouée. Revenez quand vous voulez.
play-new-game-question = Lancer une nouvelle partie ?
play-new-game-detail = Elle aura les mêmes règles que celle-ci, qui vous attendra sur l’accueil.

## Les places

play-players = Joueurs
play-seat = { JOIN($facts, with: " ; ") }.
play-seat-person = { $isPartner ->
    [true] { $name }, votre partenaire
   *[false] { $name }
}
play-seat-bot = { $isPartner ->
    [true] { $name }, robot { LEVEL($level) }, votre partenaire
   *[false] { $name }, robot { LEVEL($level) }
}
play-seat-points = { count-points } dans cette donne
play-seat-points-and-queen = { count-points } dans cette donne, avec la dame de pique
play-seat-kitty = a pris le talon
play-seat-total = total { DIGITS($total) }
play-seat-side-total = total de l’équipe { DIGITS($total) }
play-seat-stand-in = un robot joue à sa place
play-seat-seconds = { $seconds ->
    [one] il reste { $seconds } seconde
   *[other] il reste { $seconds } secondes
}
play-tag-partner = équipe
play-tag-bot = robot
play-tag-away = pas là
play-tag-stand-in = joue

## La ligne au-dessus de la main

play-your-turn = À vous de jouer
play-your-lead = À vous d’entamer
play-rest-are-yours = Le reste est pour vous
play-your-turn-no-points = À vous. Plus de points en jeu
play-no-points = Plus de points en jeu
play-paused = En pause
play-choose = Passez { count-cards } à { SEAT($who) }
play-choose-more = Encore { $cards } pour { SEAT($who) }
play-ready = C’est prêt pour { SEAT($who) }
play-tap-again = Touchez-la encore pour jouer
play-from = Passées par { SEAT($who) }
play-takes-trick = { SEAT($who, at: "start") } { who-takes } le pli
play-finishing = La fin se joue toute seule
play-no-pass = Donne sans échange
play-warming-up = { SEAT($who, at: "start") } s’échauffe…
play-choosing-moon = { SEAT($who, at: "start") } choisit comment compter son chelem
play-waiting-for = On attend { AND(SEAT($who)) }
play-waiting-for-many = On attend { $players } joueurs
play-watching = Vous regardez la partie
play-pass = Passer { shell-direction }
play-finish = Finir la donne

play-put-one-back = Vous avez choisi { count-cards }. Reposez-en une d’abord
play-choose-first = Choisissez d’abord { count-cards }
play-choose-more-first = Choisissez encore { count-cards }
play-is-paused = La partie est en pause
play-still-saving = Votre dernier coup est en cours d’enregistrement
play-all-must-pass = Tout le monde doit d’abord passer ses cartes
play-wait-for-trick = Attendez que ce pli soit ramassé
play-not-your-turn = C’est à { SEAT($who) } de jouer

## Le talon

play-kitty = Talon
play-kitty-points = { $points ->
    [0] aucun{ "\u00A0" }point
    [one] { $points }{ "\u00A0" }point
   *[other] { $points }{ "\u00A0" }points
}
play-kitty-for-first-trick = Un talon de { count-cards }, face cachée, ira avec le premier pli.
play-kitty-for-first-penalty = Un talon de { count-cards }, face cachée, ira avec le premier pli contenant une pénalité.
play-kitty-taken-unseen = { SEAT($who, at: "start") } { who-has } pris le talon, face cachée.
play-kitty-taken-seen = { $isCounted ->
    [true] { SEAT($who, at: "start") } { who-has } pris le talon, avec { AND(CARD_NAME($cards, form: "definite")) } : { play-kitty-points }.
   *[false] { SEAT($who, at: "start") } { who-has } pris le talon, avec { AND(CARD_NAME($cards, form: "definite")) }.
}
play-kitty-takes = { $isCounted ->
    [true] { SEAT($who, at: "start") } { who-takes } le talon : { play-kitty-points }
   *[false] { SEAT($who, at: "start") } { who-takes } le talon
}
play-kitty-took = { $isCounted ->
    [true] { SEAT($who, at: "start") } { who-has } pris le talon : { play-kitty-points }
   *[false] { SEAT($who, at: "start") } { who-has } pris le talon
}
play-kitty-took-last = { $isCounted ->
    [true] { SEAT($who, at: "start") } { who-has } pris le talon précédent : { play-kitty-points }
   *[false] { SEAT($who, at: "start") } { who-has } pris le talon précédent
}
play-kitty-secret = Personne d’autre ne le voit
play-kitty-secret-detail = Personne d’autre ne voit ces cartes, ni leurs points, avant la fin de la donne.

## Le dernier pli

play-no-trick-yet = Aucun pli n’a encore été pris dans cette donne.
play-took-it = { $points ->
    [0] { SEAT($who, at: "start") } l’{ who-has } pris.
   *[other] { SEAT($who, at: "start") } l’{ who-has } pris, avec { count-points }.
}
play-passed-to = Passées { shell-direction }, à { SEAT($who) }
play-tricks = { $tricks ->
    [one] { $tricks } pli
   *[other] { $tricks } plis
}

## La dame et le chelem. Ce qui est en <strong> a sa propre ligne.

play-queen = { WHO($who) ->
    [you] Vous écopez de<strong>Rickety Kate</strong>
   *[one] { SEAT($who, at: "start") } écope de<strong>Rickety Kate</strong>
}
play-moon = { SEAT($who, at: "start") } { who-shoots } le<strong>grand chelem</strong>
play-moon-question = Comment compter votre chelem ?
play-moon-add = { $hasPartners ->
    [true] Ajouter aux adversaires
   *[false] Ajouter à tous les autres
}
play-moon-subtract = { $hasPartners ->
    [true] Déduire de notre total
   *[false] Déduire de mon total
}

## Les scores

play-wins = { AND(SEAT($who, at: "start")) } { WHO($who) ->
    [one] gagne
    [many] gagnent
   *[other] gagnez
} !
play-share = { AND(SEAT($who, at: "start")) } { WHO($who) ->
    [with-you] partagez
   *[many] partagent
}
play-share-the-win = { play-share } la victoire
play-sides-share-the-win = { $sides } équipes partagent la victoire
play-shot-the-moon = Grand chelem pour { SEAT($who) }
play-deal-over = Fin de la donne { $number }
play-you-scored = Vous marquez { $points }
play-side-scored = Votre équipe marque { $points }
play-clean-deal = Une donne sans pénalité
play-lead = { AND(SEAT($who, at: "start")) } { WHO($who) ->
    [one] mène
    [many] mènent
   *[other] menez
}
play-leads = { $playsOn ->
    [true] { play-lead } : on continue
   *[false] { play-lead } avec { DIGITS($total) }
}
play-share-the-lead = { $playsOn ->
    [true] { play-lead } à égalité : on continue
   *[false] { play-lead } à égalité avec { DIGITS($total) }
}
play-sides-share-the-lead = { $playsOn ->
    [true] { $sides } équipes mènent à égalité : on continue
   *[false] { $sides } équipes mènent à égalité avec { DIGITS($total) }
}
play-twist = { $twist ->
    [halves] { AND(SEAT($who, at: "start")) } : pile { DIGITS($target) }, total divisé par deux.
    [zeroes] { AND(SEAT($who, at: "start")) } : pile { DIGITS($target) }, retour à 0.
   *[rebate] { AND(SEAT($who, at: "start")) } : un multiple de { DIGITS($rebate) }, donc une remise de { DIGITS($rebate) }.
}
play-one-deal = On ne joue que cette donne.
play-ends-after = Le plus petit total gagne après la donne { $deals }.
play-ends-at = { $hasPartners ->
    [true] Le plus petit total gagne quand une équipe atteint { DIGITS($target) }.
   *[false] Le plus petit total gagne quand quelqu’un atteint { DIGITS($target) }.
}
play-rebate = Avant cela, monter pile à un multiple de { DIGITS($rebate) } retire { DIGITS($rebate) }.
play-landing = { $landing ->
    [halves] Mais tomber pile sur { DIGITS($target) } divise le total par deux.
    [zeroes] Mais tomber pile sur { DIGITS($target) } remet le total à 0.
   *[wins] Mais tomber pile sur { DIGITS($target) } fait gagner.
}
play-results = Résultats
play-chart = Graphique des totaux après chaque donne. À la fin : { JOIN($totals, with: ", ") }
play-chart-total = { $name } { DIGITS($total) }
play-chart-target = Limite { DIGITS($target) }
play-waiting-for-deal = On attend la donne suivante
play-next-deal = Donne suivante
play-watch-rematch = Regarder la revanche
play-rematch-ready = La prochaine partie est prête. Vous y serez dans un instant.
play-again = Rejouer

## Quand la table ne répond plus

play-finding = Recherche de la table…
play-reconnecting = Reconnexion…
play-not-saved = Votre dernier coup n’est pas encore enregistré : laissez cette page ouverte.
play-saved = Votre partie est enregistrée.
play-blocked = Le serveur répond, mais quelque chose bloque la connexion en direct du jeu (un WebSocket). Essayez un autre réseau, ou désactivez tout VPN, proxy ou bloqueur de contenu. Si vous hébergez le jeu derrière un proxy, laissez-le transmettre les WebSockets.
