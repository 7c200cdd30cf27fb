## The score pad, for a game with real cards.

pad-title = Score pad
pad-about = Play with real cards, and let the pad add up, spot the moons and say whose deal it is.
pad-first-dealer = Who deals first
pad-counts-toward = Counts toward
pad-no-party = No party
pad-guests = Not in the party, so not on its ladder: { JOIN($names, with: ", ") }.
pad-use-party = Use the party’s names and rules

## In a list

pad-unfinished-list = Unfinished pads
pad-unfinished = Unfinished
pad-copy = Imported copy
pad-show-older = Show older pads ({ $pads })
pad-wins = { COUNT($names) ->
    [1] { AND($names) } wins
   *[other] { AND($names) } win
}
pad-tie = { AND($names) } share the win

## The sheet

pad-cheer = { $verdict }!
pad-deals = { $name } deals
pad-deal-of = Deal { $number } of { $deals }
pad-deal-to = Deal { $number }, playing to { $target }
pad-no-pass = No pass
pad-pass = Pass { $cards } { shell-direction }
pad-rules = Rules in force
pad-first-deal = Play the first deal, then score it here.
pad-tap-to-correct = Tap a deal to correct it.
pad-unused = { $deals ->
    [one] The game ended sooner after a correction. It keeps the { $deals } later deal in case you change it back.
   *[other] The game ended sooner after a correction. It keeps the { $deals } later deals in case you change it back.
}
pad-watched = <link>The party</link> can watch.
pad-party-lost = The party no longer follows this pad. You can go on keeping score.
pad-dealt-in = You have a seat in the party’s game on screens.
pad-to-the-table = Go to the table
pad-score-deal = Score deal { $number }
pad-again = Play again
pad-delete = Delete this pad
pad-delete-title = Delete this score pad?
pad-delete-detail = Its scores go for good.
pad-delete-detail-party = Its scores go for good, and come off the party’s ladder.
pad-delete-yes = Delete

## Writing down one deal

pad-correct = Correct deal { $number }
pad-kitty = Count the kitty with the cards of whoever took it.
pad-hearts-taken = { $points ->
    [1] Hearts taken
   *[other] Hearts worth { $points } taken
}
pad-hearts-for = { $points ->
    [1] Hearts for { $name }
   *[other] Hearts worth { $points } for { $name }
}
pad-who-took = Who took { CARD($card) }
pad-trickless-question = Anyone take no trick?
pad-trickless = Took no trick
pad-moon = { $name } shot the moon
pad-moon-how = How it is taken
pad-moon-add = Add to the others
pad-moon-subtract = Subtract
pad-sun = And took every trick
pad-hearts = { $hearts ->
    [one] { $hearts } heart
   *[other] { $hearts } hearts
}
pad-to-count = Still to count: { JOIN($items, with: ", ") }
pad-cards-to-count = { $cards ->
    [one] Still to count: { $cards } card
   *[other] Still to count: { $cards } cards
}
pad-save = Save
pad-strike = Take this deal out
pad-strike-title = Take out deal { $number }?
pad-strike-detail = The later deals move up.
pad-strike-yes = Take it out
