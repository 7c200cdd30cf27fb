## The table, from the deal to the winner.

# Ends a heading that a screen reader is to say among other sentences.
play-spoken = { $words }.

## What a screen reader is told as the cards move

play-deal-begins = { $kitty ->
    [0] Deal { $number }.
   *[other] Deal { $number }, with a kitty of { $kitty }.
}
play-deal-no-pass = No passing this deal.
play-deal-pass = { $cards ->
    [one] Pass { $cards } card { shell-direction }.
   *[other] Pass { $cards } cards { shell-direction }.
}
play-deal-pass-to = { $cards ->
    [one] Pass { $cards } card { shell-direction } to { SEAT($who) }.
   *[other] Pass { $cards } cards { shell-direction } to { SEAT($who) }.
}
play-taken-back = Taken back.
play-hearts-are-broken = Hearts are broken.
play-asks-to-finish = { WHO($who) ->
    [you] You ask to finish the deal.
   *[one] { SEAT($who, at: "start") } asks to finish the deal.
}
play-passed-you = { SEAT($who, at: "start") } passed you { AND(CARD_NAME($cards, form: "definite")) }.
play-leads-card = { WHO($who) ->
    [you] You lead { CARD_NAME($card, form: "definite") }.
   *[one] { SEAT($who, at: "start") } leads { CARD_NAME($card, form: "definite") }.
}
play-plays-card = { WHO($who) ->
    [you] You play { CARD_NAME($card, form: "definite") }.
   *[one] { SEAT($who, at: "start") } plays { CARD_NAME($card, form: "definite") }.
}
play-takes-points = { WHO($who) ->
    [you] { $points ->
        [0] You take the trick.
        [one] You take the trick and { $points } point.
       *[other] You take the trick and { $points } points.
    }
   *[one] { $points ->
        [0] { SEAT($who, at: "start") } takes the trick.
        [one] { SEAT($who, at: "start") } takes the trick and { $points } point.
       *[other] { SEAT($who, at: "start") } takes the trick and { $points } points.
    }
}
play-moon-announced = { SEAT($who, at: "start") } shot the moon!
play-on-the-table = On the table. { $cards }
play-card-on-the-table = { SEAT($who, at: "start") }: { CARD_NAME($card, form: "definite") }.
play-notes = Notes
play-passed-to-you = Passed to you

## The bar and its menu

play-menu = Menu
play-last-trick = Last trick
play-scores = Scores
play-mute = Mute
play-unmute = Unmute
play-deal-of = Deal { $number } <small>of { $deals }</small>
play-deal-to = Deal { $number } <small>game to { DIGITS($target) }</small>
play-passing-to = To { SEAT($who) }
play-hearts-broken = Hearts broken
play-hearts-not-broken = Hearts not broken
play-badge = { $count } new
play-new-game = New game
play-rules-in-force = Rules in force
play-all-saved = Every card is saved as it is played. Come back whenever you like.
play-new-game-question = Start a new game?
play-new-game-detail = It has the same rules as this one, which stays on Home for you to finish.

## The seats

play-players = Players
# For a screen reader. Its facts are the messages that follow.
play-seat = { JOIN($facts, with: "; ") }.
play-seat-person = { $isPartner ->
    [true] { $name }, your partner
   *[false] { $name }
}
play-seat-bot = { $isPartner ->
    [true] { $name }, { LEVEL($level) } bot, your partner
   *[false] { $name }, { LEVEL($level) } bot
}
play-seat-points = { $points ->
    [one] { $points } point this deal
   *[other] { $points } points this deal
}
play-seat-points-and-queen = { $points ->
    [one] { $points } point this deal with the queen of spades
   *[other] { $points } points this deal with the queen of spades
}
play-seat-kitty = took the kitty
play-seat-total = total { DIGITS($total) }
play-seat-side-total = side’s total { DIGITS($total) }
play-seat-stand-in = a bot is standing in
play-seat-seconds = { $seconds ->
    [one] { $seconds } second left
   *[other] { $seconds } seconds left
}
# Tags of a few letters, under a name. The last follows a picture of a bot.
play-tag-partner = partner
play-tag-bot = bot
play-tag-away = away
play-tag-stand-in = in

## The line above the hand

play-your-turn = Your turn
play-your-lead = Your lead
play-rest-are-yours = The rest are yours
play-your-turn-no-points = Your turn. No points are left
play-no-points = No points are left
play-paused = Paused
play-choose = { $cards ->
    [one] Choose { $cards } card for { SEAT($who) }
   *[other] Choose { $cards } cards for { SEAT($who) }
}
play-choose-more = Choose { $cards } more for { SEAT($who) }
play-ready = Ready for { SEAT($who) }
play-tap-again = Tap it again to play
play-from = From { SEAT($who) }
play-takes-trick = { WHO($who) ->
    [you] You take the trick
   *[one] { SEAT($who, at: "start") } takes the trick
}
play-finishing = Playing out the rest
play-no-pass = No passing this deal
play-warming-up = { SEAT($who, at: "start") } is warming up…
play-choosing-moon = { SEAT($who, at: "start") } is choosing how to score the moon
play-waiting-for = Waiting for { AND(SEAT($who)) }
play-waiting-for-many = Waiting for { $players } players
play-watching = You are watching
play-pass = Pass { shell-direction }
play-finish = Finish the deal

## Why a card cannot be chosen

play-put-one-back = { $cards ->
    [one] You have chosen { $cards } card. Put one back first
   *[other] You have chosen { $cards } cards. Put one back first
}
play-choose-first = { $cards ->
    [one] Choose { $cards } card first
   *[other] Choose { $cards } cards first
}
play-choose-more-first = { $cards ->
    [one] Choose { $cards } more card first
   *[other] Choose { $cards } more cards first
}
play-is-paused = The game is paused
play-still-saving = Your last move is still being saved
play-all-must-pass = Everyone must pass first
play-wait-for-trick = Wait for this trick to be taken
play-not-your-turn = It is { SEAT($who) }’s turn

## The kitty. Where points are hidden until the deal ends, $isCounted is false.

play-kitty = Kitty
play-kitty-points = { $points ->
    [0] no{ "\u00A0" }points
    [one] { $points }{ "\u00A0" }point
   *[other] { $points }{ "\u00A0" }points
}
play-kitty-for-first-trick = { $cards ->
    [one] A kitty of { $cards } card lies face down, and goes with the first trick.
   *[other] A kitty of { $cards } cards lies face down, and goes with the first trick.
}
play-kitty-for-first-penalty = { $cards ->
    [one] A kitty of { $cards } card lies face down, and goes with the first trick with a penalty.
   *[other] A kitty of { $cards } cards lies face down, and goes with the first trick with a penalty.
}
play-kitty-taken-unseen = { SEAT($who, at: "start") } took the kitty, face down.
play-kitty-taken-seen = { $isCounted ->
    [true] { SEAT($who, at: "start") } took the kitty, { AND(CARD_NAME($cards, form: "definite")) }: { play-kitty-points }.
   *[false] { SEAT($who, at: "start") } took the kitty, { AND(CARD_NAME($cards, form: "definite")) }.
}
play-kitty-takes = { WHO($who) ->
    [you] { $isCounted ->
        [true] You take the kitty: { play-kitty-points }
       *[false] You take the kitty
    }
   *[one] { $isCounted ->
        [true] { SEAT($who, at: "start") } takes the kitty: { play-kitty-points }
       *[false] { SEAT($who, at: "start") } takes the kitty
    }
}
play-kitty-took = { $isCounted ->
    [true] { SEAT($who, at: "start") } took the kitty: { play-kitty-points }
   *[false] { SEAT($who, at: "start") } took the kitty
}
play-kitty-took-last = { $isCounted ->
    [true] { SEAT($who, at: "start") } took the last deal’s kitty: { play-kitty-points }
   *[false] { SEAT($who, at: "start") } took the last deal’s kitty
}
play-kitty-secret = Nobody else sees it
play-kitty-secret-detail = Nobody else sees these cards, or their points, until the deal ends.

## The last trick

play-no-trick-yet = No trick has been taken yet in this deal.
play-took-it = { $points ->
    [0] { SEAT($who, at: "start") } took it.
    [one] { SEAT($who, at: "start") } took it, with { $points } point.
   *[other] { SEAT($who, at: "start") } took it, with { $points } points.
}
play-passed-to = Passed { shell-direction } to { SEAT($who) }
play-tricks = { $tricks ->
    [one] { $tricks } trick
   *[other] { $tricks } tricks
}

## The queen and the moon. What is <strong> has a line of its own.

play-queen = { WHO($who) ->
    [you] You cop<strong>Rickety Kate</strong>
   *[one] { SEAT($who, at: "start") } cops<strong>Rickety Kate</strong>
}
play-moon = { SEAT($who, at: "start") }<strong>shot the moon</strong>
play-moon-question = How will you take your moon?
play-moon-add = { $hasPartners ->
    [true] Add to our opponents
   *[false] Add to everyone else
}
play-moon-subtract = { $hasPartners ->
    [true] Subtract from our total
   *[false] Subtract from my total
}

## The scores

play-wins = { WHO($who) ->
    [one] { AND(SEAT($who, at: "start")) } wins!
   *[other] { AND(SEAT($who, at: "start")) } win!
}
play-share-the-win = { AND(SEAT($who, at: "start")) } share the win
play-sides-share-the-win = { $sides } sides share the win
play-shot-the-moon = { SEAT($who, at: "start") } shot the moon
play-deal-over = Deal { $number } is over
play-you-scored = You scored { $points }
play-side-scored = Your side scored { $points }
play-clean-deal = A clean deal
# $playsOn is true when the game would have ended, but for a tie.
play-leads = { $playsOn ->
    [true] { WHO($who) ->
        [one] { AND(SEAT($who, at: "start")) } leads, so play goes on
       *[other] { AND(SEAT($who, at: "start")) } lead, so play goes on
    }
   *[false] { WHO($who) ->
        [one] { AND(SEAT($who, at: "start")) } leads on { DIGITS($total) }
       *[other] { AND(SEAT($who, at: "start")) } lead on { DIGITS($total) }
    }
}
play-share-the-lead = { $playsOn ->
    [true] { AND(SEAT($who, at: "start")) } share the lead, so play goes on
   *[false] { AND(SEAT($who, at: "start")) } share the lead on { DIGITS($total) }
}
play-sides-share-the-lead = { $playsOn ->
    [true] { $sides } sides share the lead, so play goes on
   *[false] { $sides } sides share the lead on { DIGITS($total) }
}
play-twist = { $twist ->
    [halves] { AND(SEAT($who, at: "start")) }: exactly { DIGITS($target) }, so halved.
    [zeroes] { AND(SEAT($who, at: "start")) }: exactly { DIGITS($target) }, so back to 0.
   *[rebate] { AND(SEAT($who, at: "start")) }: a multiple of { DIGITS($rebate) }, so { DIGITS($rebate) } off.
}
play-one-deal = Only this deal is played.
play-ends-after = The lowest total wins after deal { $deals }.
play-ends-at = { $hasPartners ->
    [true] The lowest total wins when a side reaches { DIGITS($target) }.
   *[false] The lowest total wins when someone reaches { DIGITS($target) }.
}
play-rebate = Before that, a total that rises to a multiple of { DIGITS($rebate) } drops by { DIGITS($rebate) }.
play-landing = { $landing ->
    [halves] Landing on exactly { DIGITS($target) } halves a total instead.
    [zeroes] Landing on exactly { DIGITS($target) } sends a total back to 0 instead.
   *[wins] Landing on exactly { DIGITS($target) } wins instead.
}
play-results = Results
play-chart = Chart of the totals after each deal, ending { JOIN($totals, with: ", ") }
play-chart-total = { $name } { DIGITS($total) }
play-chart-target = Target { DIGITS($target) }
play-waiting-for-deal = Waiting for the next deal
play-next-deal = Next deal
play-watch-rematch = Watch the rematch
play-rematch-ready = The next game is ready. You will be there in a moment.
play-again = Play again

## While the table cannot be heard

play-finding = Finding the table…
play-reconnecting = Reconnecting…
play-not-saved = Your last move is not saved yet: keep this page open.
play-saved = Your game is saved.
play-blocked = The server answers, but something is blocking the game’s live connection (a WebSocket). Try another network, or turn off any VPN, proxy or content blocker. If you host it behind a proxy, let that pass WebSockets.
