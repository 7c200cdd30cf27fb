## Why an engine's request is no position. A key is named as the protocol spells it.

positions-not-an-object = a request must be a JSON object
positions-too-long = a request may be at most { $most } bytes long
positions-not-json = this line is not JSON: { $cause } at character { DIGITS($at) }
positions-not-text = this line is not UTF-8 text
positions-too-deep = this line is nested too deeply, or holds too long a number

positions-missing = { $key } is missing
positions-not-a-list = { $key } must be a list of at most 52 items
positions-named-twice = { $key } names { $card } twice
positions-appears-twice = { $card } appears twice
positions-not-in-pack = { $card } is not in the pack
positions-hand-size = { $size ->
    [one] hand must have { $size } card here, not { $given }
   *[other] hand must have { $size } cards here, not { $given }
}
positions-pass-size = { $size ->
    [one] { $key } must have { $size } card, not { $given }
   *[other] { $key } must have { $size } cards, not { $given }
}
positions-not-a-play = each of plays must be a seat and a card, like [3, "2C"]
positions-not-totals = scores must be a list of { $players } totals, one for each seat
positions-wrong-legal = legal must be what the rules allow here: { $cards }

positions-no-pass = there is no pass in a hold deal
positions-no-moon = there is no moon to choose for
positions-kitty-not-taken = kitty is only for a seat that has taken one
positions-all-played = every card has been played
positions-game-over = the game has already ended, by these scores and rules
positions-wrong-turn = it is { SEAT($turn, form: "possessive") } turn, not { SEAT($seat, form: "possessive") }
positions-out-of-turn = play { $number }, { $card } by { SEAT($seat) }, is out of turn
positions-illegal = play { $number }, { $card } by { SEAT($seat) }, is illegal. { $rule }
positions-passed-elsewhere = { $card } was passed to { SEAT($receiver) }, so no other seat can have it
positions-received-and-lost = { $card } was received, but is neither in the hand nor played from it
positions-no-fit = no deal of the hidden cards fits these plays
