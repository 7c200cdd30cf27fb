## What a table refuses, to the player who asked.

tables-removed = The host has removed you from this table
tables-not-your-game = This game belongs to another browser, or this one is not keeping cookies
tables-join-first = Join the table first
tables-watching = You are watching, not playing
tables-no-such-seat = There is no such seat at this table
tables-wrong-number-of-bots = { $seats ->
    [one] This table has a seat for { $seats } bot, not { $given }
   *[other] This table has seats for { $seats } bots, not { $given }
}
tables-no-such-bot = There is no bot called { $given }: choose from { OR($levels) }
tables-already-passed = You have already passed
tables-moved-on = The table has moved on
tables-deal-in-play = This deal is still being played
tables-only-host-deals = Only the host can deal before everyone is ready
tables-rest-matters = The rest of the deal still matters
tables-no-undo-with-friends = There is no undo at a table with friends
tables-nothing-to-undo = There is nothing to undo in this deal
tables-not-your-turn = It is not your turn
tables-not-started = The game has not started
tables-moved-on-since = The table has moved on since you chose that
tables-game-over = The game is over
tables-paused = The host has paused the game
tables-aids-off = The host has not allowed aids
tables-no-daily-aids = The daily deal has no aids
tables-started = The game has already started
tables-nobody-seated = Somebody has to take a seat first
tables-leave-instead = To go yourself, leave the table
tables-cannot-pause = Only a game in play can be paused
tables-friends-only = That is only for a table with friends
tables-host-only = Only the host can do that
tables-gone = They are no longer at the table
tables-clock-range = The turn clock must be from { $least } to { $most } seconds
tables-rules-fixed = The rules cannot change once the game has started
tables-seating-fixed = The seating cannot change once the game has started
tables-seat-in-use = { $name } is playing in that seat
tables-cannot-join = You cannot join this table
tables-already-seated = You already have a seat
tables-dead-link = This private link no longer works. Ask for a new one, or ask the host for your seat
tables-seat-taken = { $name } is in that seat
tables-already-here = This browser is already playing here as { $name }
tables-full = { $most ->
    [one] This table is full: it holds { $most } person
   *[other] This table is full: it holds { $most } people
}
tables-no-such-reaction = The reactions are { $reactions }
tables-you-have-seen = You have seen another hand in this deal, so that seat must wait for the next
tables-they-have-seen = { $name } has seen another hand in this deal, so that seat must wait for the next
tables-blank-name = A name cannot be blank
tables-long-name = { $most ->
    [one] A name can have at most { $most } character
   *[other] A name can have at most { $most } characters
}
tables-blank-chat = A message cannot be blank
tables-long-chat = { $most ->
    [one] A message can have at most { $most } character
   *[other] A message can have at most { $most } characters
}
tables-too-long = { $deals ->
    [one] A game to { $target } would last over { $deals } deal, which is too long to keep. Choose a target of at most { $highest }
   *[other] A game to { $target } would last over { $deals } deals, which is too long to keep. Choose a target of at most { $highest }
}
tables-deal-limit = { $deals ->
    [one] This game has had { $deals } deal, which is all that a record holds. Start a new game
   *[other] This game has had { $deals } deals, which is all that a record holds. Start a new game
}
tables-no-rematch = A rematch follows a whole game
tables-not-for-a-stand-in = You are only standing in for the host, so you cannot do that
tables-cannot-vouch-for-self = Someone else in the party has to say that it is you. Or open your private link
tables-both-playing = { $name } and { $other } both have a seat in this game
tables-empty-season = No game has been finished this season
tables-too-many-rules = { $most ->
    [one] A party keeps { $most } set of rules. Delete one to save another
   *[other] A party keeps { $most } sets of rules. Delete one to save another
}
tables-pad-players = Each player on the score pad must be a different person in the party
tables-not-your-pad = Someone else keeps that score pad
tables-pad-too-old = { $most ->
    [one] Only the party's last { $most } score pad can change its ladder
   *[other] Only the party's last { $most } score pads can change its ladder
}
tables-only-they-allow = { $name } is here, so only they can allow another device
tables-both-there = { $name } and { $other } are both here. Merge them once one has closed their page
tables-pad-closed = The party has closed that score pad
tables-no-such-device = That device has already been removed
tables-not-this-device = Remove this device from one of your others, or leave the party
tables-device-too-new = This device is new, so it cannot remove an earlier one until a day has passed
