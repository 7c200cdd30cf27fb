## Why a card, a pass or a deal is refused.

moves-not-a-card = { $typed } is not a card: write the rank, then the suit, like QS or 10h

moves-pass-first = Everyone must pass first
moves-all-played = Every card has been played
moves-not-their-turn = It is not { SEAT($who, form: "possessive") } turn
moves-already-played = The { CARD_NAME($card) } has been played
moves-not-in-hand = The { CARD_NAME($card) } is not in { SEAT($who, form: "possessive") } hand
moves-must-follow = { SEAT($who, at: "start") } must follow { SUITS($suit) }
moves-must-lead-card = { SEAT($who, at: "start") } must lead the { CARD_NAME($card) }
moves-must-lead-a-club = { SEAT($who, at: "start") } must lead a club
moves-no-heart-yet = { SEAT($who, at: "start") } cannot play a heart on the first trick
moves-no-penalty-yet = { SEAT($who, at: "start") } cannot play the { CARD_NAME($card) } on the first trick
moves-hearts-not-broken = { SEAT($who, at: "start") } cannot lead a heart until hearts are broken
moves-queen-must-wait = { SEAT($who, at: "start") } cannot lead the queen of spades until hearts are broken

moves-no-pass = There is no pass in a hold deal
moves-already-passed = { WHO($who) ->
    [you] You have already passed
   *[one] { SEAT($who, at: "start") } has already passed
}
moves-pass-count = { $count ->
    [one] { SEAT($who, at: "start") } must pass { $count } card, not { $given }
   *[other] { SEAT($who, at: "start") } must pass { $count } cards, not { $given }
}
moves-passed-twice = { SEAT($who, at: "start") } cannot pass the { CARD_NAME($card) } twice

moves-no-moon = There is no moon to choose for
moves-not-the-shooter = Only the shooter chooses
moves-no-such-choice = The shooter chooses add or subtract, not { $given }

moves-game-over = The game is over
moves-deal-not-over = This deal is still being played
moves-deal-number = Deals are numbered from 1
moves-no-such-direction = The direction must be one of { $known }, not { $given }
moves-nobody-across = Nobody sits across at a table of { $players }
moves-bad-totals = The totals must be { $players } whole numbers, one for each seat
moves-no-such-seat = There is no seat { $given }: seats run from 0 to { $last }
moves-hand-count = There must be { $players } hands, not { $given }
moves-hand-size = { $size ->
    [one] { SEAT($who, at: "start") } must be dealt { $size } card, not { $given }
   *[other] { SEAT($who, at: "start") } must be dealt { $size } cards, not { $given }
}
moves-dealt-twice = The { CARD_NAME($card) } is dealt twice
moves-not-in-pack = The { CARD_NAME($card) } is not in the pack
