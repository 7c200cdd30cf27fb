## Statistics.

statistics-title = Statistics
statistics-adding = Adding up your games…
statistics-empty = Nothing to count yet
statistics-empty-detail = Finish a deal without aids, against bots or friends, and your figures start here.
statistics-all-rules = All rules
statistics-with-aids = Include games with aids
statistics-graded = { $deals ->
    [one] The coach has graded { $graded } of { $deals } deal…
   *[other] The coach has graded { $graded } of { $deals } deals…
}
statistics-go-on = Go on grading

## Each figure has a name above it and a line under it

statistics-won = Games won
statistics-won-detail = of { $games } ({ $percent }%)
statistics-won-none = none finished yet
statistics-points = Points per deal
statistics-points-detail = the others: { $points }
statistics-lost = Lost to mistakes
statistics-lost-detail = points per deal
statistics-queens = Queens taken
statistics-queens-detail = { $deals ->
    [one] in { $deals } deal ({ $percent }%), not counting your moons
   *[other] in { $deals } deals ({ $percent }%), not counting your moons
}
statistics-moons = Moons shot
statistics-moons-detail = every penalty taken
statistics-stopped = Moons stopped
statistics-stopped-detail = runs that you ended

## Charts

statistics-others = The others
statistics-lost-title = Points lost to mistakes
statistics-lost-chart = Points lost to mistakes in a deal
statistics-lost-line = Lost
statistics-trend = { $title }, oldest first: { JOIN($points, with: ", ") }
statistics-trend-day = Deals, { $from }
statistics-trend-days = Deals, { $from } to { $to }
statistics-wins-and-places = Wins and places
statistics-won-of = Won { $wins } of { $games }
statistics-none-finished = None finished
statistics-places = { $level ->
    [friends] Places against friends
    [rivals] Places against rivals
    [mixed] Places against mixed bots
   *[other] Places against { LEVEL($level) } bots
}
statistics-average = { $deals ->
    [one] { $points } points per deal over { $deals } deal
   *[other] { $points } points per deal over { $deals } deals
}
statistics-left-out = Games not counted: { JOIN($reasons, with: "; ") }.
statistics-left-out-reason = { $reason ->
    [practice] { $games } guided, daily or practice
    [aided] { $games } played with aids
    [stood-in] { $games } partly played by a bot
    [repeated] { $games } dealt the same cards again
   *[uploaded] { $games } uploaded
}

## Mistakes by theme

statistics-themes = What costs you most
statistics-theme-cost = { $mistakes ->
    [one] { NUMBER($points, maximumFractionDigits: 0) } points in { $mistakes } mistake
   *[other] { NUMBER($points, maximumFractionDigits: 0) } points in { $mistakes } mistakes
}
statistics-practise = Practise
statistics-no-themes = No mistakes to sort yet. <link>Try the puzzles</link>.
