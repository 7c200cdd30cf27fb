## A party of friends: its name, its card on Home, and what it adds to the table.

party-of = { $host }’s party
party-untitled = A party of friends
# In place of a name that is not known.
party-the-host = the host
party-finding = Finding the party

## On Home

party-yours = Your parties
party-all = All { $parties } parties
party-here = { COUNT($names) ->
    [0] Nobody is here
    [1] { AND($names) } is here
    [2] { AND($names) } are here
   *[other] { $first } and { $others } others are here
}
party-here-in-deal = { party-here } · Deal { $deal }
party-here-scoring = { party-here } · Real cards
party-your-turn = Your turn

## The menu, and the score sheet

party-players = Players
party-pause = Pause
party-resume = Resume
party-deal-anyway = Deal anyway
party-lobby = Lobby
party-lobby-detail = Change the seats or the rules first
party-games-won = Games won
party-leave = Leave
party-leave-table = Leave the table
party-leave-game-title = Leave this game?
party-leave-game = A bot will take your seat. To step away and keep it, go to the home screen instead.
party-leave-party-title = Leave this party?
party-leave-party = It will be gone from your home screen, and your games stay in your history. To come back another day, go to the home screen instead.

## News beside the table

party-allow = Allow
party-not-now = Not now
party-asks-for-bots-seat = <strong>{ $asker }</strong> asks for { $sitter }’s seat.
party-asks-for-persons-seat = <strong>{ $asker }</strong> asks for { $sitter }’s seat, and would see their cards.
party-it-is = It’s { $name }
party-claim = Someone on a new device says they are <strong>{ $name }</strong>, and would see { $name }’s cards.
party-claim-waits = Waiting for { $allower } to say that you are { $name }.
party-claim-waits-for-host = Waiting for the host to say that you are { $name }.
party-paused = <strong>The game is paused.</strong>
party-paused-by = <strong>The game is paused</strong> until { $host } resumes it.
party-bot-plays-for-you = <strong>A bot is playing for you.</strong>
party-back = I’m back
party-on-the-way = <strong>{ $name } is on the way</strong> from the last game. The deal waits.
party-away-table-waits = <strong>{ $name } is away.</strong> The table is waiting.
party-away-bot-steps-in = <strong>{ $name } is away.</strong> A bot will step in.
party-let-a-bot-play = Let a bot play
party-wait-instead = Wait instead
party-you-asked = You have asked { $host } for { $sitter }’s seat.
party-watching = <strong>You are watching.</strong>
party-nobody-playing = Play waits until a player is back.
party-take-a-seat = Take a seat:
party-ask-for-a-seat = Ask for a seat:
party-seat-of = { $name }’s seat

## A game with real cards, as the party watches it

party-real-cards = Real cards
party-score-real-cards = Score real cards
party-pad-won = { AND($names) } won.
party-pad-live = Live
party-pad-deal = Deal { $number } is being played.
