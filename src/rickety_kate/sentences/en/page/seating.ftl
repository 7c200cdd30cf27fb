## Who sits where at a table of friends, and what can be done about a seat or a person.

seating-seats = Seats, clockwise
seating-side = { AND($names) }
seating-partners = Partners sit opposite: { JOIN($sides, with: "; ") }.
seating-left-out = { COUNT($names) ->
    [1] { AND($names) } is away, so will not be dealt in.
   *[other] { AND($names) } are away, so will not be dealt in.
}
seating-watching = Watching
seating-help-lobby-host = Friends replace the bots as they join. Tap anyone to move them, allow them hints or remove them.
seating-help-lobby = Tap a bot to sit in its seat.
seating-help-host = Tap anyone to hand over their seat, mute them or remove them.
seating-help = Tap a player to mute them.
seating-level-of = Level of { $name }

## Under a player's name

seating-bot-playing = Bot playing
seating-away = Away
seating-you-host = You, host
seating-host = Host
seating-muted = Muted
seating-has-hints = Has hints
seating-you = You
seating-here = Here
seating-watcher = { $name } ({ JOIN($notes, with: ", ") })
seating-note-you = you
seating-note-host = host
seating-note-away = away

## More seats or fewer

seating-add = Add a seat
seating-take-away = Remove a seat
seating-who-sits-out = Who sits out?
# There are at least three seats, and more people than that.
seating-too-few = There will be { $seats } seats for { $people } people. Whoever you choose watches, and is told.

## On tapping someone

seating-sit = Sit here
seating-ask = Ask for this seat
seating-partner-with = Partner with { $name }
seating-swap-with = Swap with { $name }
seating-give-to = Give this seat to { $name }
seating-give-to-bot = Give this seat to a bot
seating-in-place-of = Seat in place of { $name }
seating-allow-hints = Allow hints for { $name }
seating-stop-hints = Stop { $name }’s hints
seating-mute = Mute { $name }
seating-unmute = Unmute { $name }
seating-i-am = I’m { $name }, on a new device
seating-make-host = Make { $name } the host
seating-remove = Remove { $name }
seating-remove-title = Remove { $name }?
seating-remove-detail = { $name } will not be able to come back to this party.
seating-remove-yes = Remove
