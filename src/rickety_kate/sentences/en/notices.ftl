## What a table announces to everyone at it. These are stored in its log.

notices-back = { $name } is back
notices-host-again = { $name } is the host again
notices-covered = A bot is playing for { $name }
notices-new-host = { $name } is now the host
notices-bot-failed = The bot { $bot } could not move, so a { LEVEL($understudy) } bot did
notices-new-level = { $name } now plays as { LEVEL($level) }
notices-takes-seat = { $name } takes { $sitter }'s seat
notices-paused = { $name } paused the game
notices-resumed = { $name } resumed the game
notices-clock-set = { $seconds ->
    [one] The turn clock is { $seconds } second
   *[other] The turn clock is { $seconds } seconds
}
notices-clock-off = The turn clock is off
notices-waiting = The table waits for anyone who drops out
notices-not-waiting = A bot plays for anyone who drops out
notices-aids-on = Hints are allowed for everyone
notices-aids-off = Hints are off
notices-watching = { $name } is watching
notices-declined = { $name } keeps watching for now
notices-removed = { $name } was removed
notices-joined = { $name } joined
notices-left = { $name } left
notices-renamed = { $name } is now { $new_name }
notices-asks-for-seat = { $name } asks for { $sitter }'s seat
notices-claims = Someone on a new device says that they are { $name }
notices-unseated = { $name } is watching, as the game is now for { $players }
notices-no-partners = There are no partners in a game for { $players }
notices-aids-for = { $name } may use hints
notices-no-aids-for = { $name } now has the same hints as everyone
notices-party-named = The party is now called { $name }
notices-new-season = Season { $number } has begun
notices-pad-begun = { $name } is keeping score for a game with real cards
notices-game-ended = { $name } ended the game
notices-merged = { $name } and { $other } are now one person
notices-pad-closed = { $name } closed a score pad
