## A party's ladder and its seasons.

ladder-title = Ladder
ladder-not-loaded = The ladder has not loaded.
ladder-empty = Finish a game, here or with real cards, and everyone who played is on it.
ladder-player = Player
ladder-games = Games
ladder-wins = Wins
ladder-average = Points a deal
ladder-queens = Queens
ladder-queens-detail = Queens taken
ladder-queens-sign = Q♠
ladder-moons = Moons
ladder-moons-detail = Moons shot
ladder-unranked = Unranked
ladder-unranked-note = Those with no place have yet to finish a game.

ladder-seasons = Season
ladder-season = Season { $number }
ladder-season-ended = Season { $number }, to { DAY($ended) }
ladder-new-season = Start a new season
ladder-new-season-title = Start a new season?
ladder-new-season-detail = Everyone starts again from nothing. Season { $number } can still be looked at.
ladder-new-season-yes = Start it

## One person who is on it twice

ladder-merge = Merge two people
ladder-merge-about = For someone who is here twice, as after joining again on a new phone.
ladder-merge-one = This person
ladder-merge-other = Is really
ladder-merge-choose = Choose someone
ladder-merge-member = { $games ->
    [one] { $name } ({ $games } game)
   *[other] { $name } ({ $games } games)
}
ladder-merge-former = { $games ->
    [one] { $name } (has left; { $games } game)
   *[other] { $name } (has left; { $games } games)
}
ladder-merge-outcome = They will be one person called { $name }, with the games of both, in every season. It cannot be undone.
ladder-merge-both-here = Both are here now. Merge them once one has closed their page.
ladder-merge-both-playing = Both have seats in this game. Merge them after it.
ladder-merge-yes = Merge
