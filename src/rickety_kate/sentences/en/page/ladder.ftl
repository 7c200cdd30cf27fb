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

ladder-seasons = Season
ladder-season = Season { $number }
ladder-season-ended = Season { $number }, to { DAY($ended) }
ladder-new-season = Start a new season
ladder-new-season-title = Start a new season?
ladder-new-season-detail = Everyone starts again from nothing. Season { $number } can still be looked at.
ladder-new-season-yes = Start it
