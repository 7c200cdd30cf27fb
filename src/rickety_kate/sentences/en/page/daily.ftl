## The daily deal.

daily-title = Daily deal
daily-invitation = { $when ->
    [today] One deal, the same for everyone today. You get one go, with no hints, and are judged by your choices and not by your luck.
   *[past] You can still play this day's deal: one go, with no hints. Begun late, it is judged like any other, but is no part of your streak.
}
daily-play = { $when ->
    [today] Play today's deal
   *[past] Play this deal
}
daily-continue = { $when ->
    [today] Continue today's deal
   *[past] Continue this deal
}
daily-review = Review your play
daily-see-expert = See the expert's
daily-played = { $deals ->
    [one] { $deals } daily deal played.
   *[other] { $deals } daily deals played.
}
daily-played-in-a-row = { $deals ->
    [one] { $deals } daily deal played, { $days } days in a row.
   *[other] { $deals } daily deals played, { $days } days in a row.
}
daily-midnight = There is a new one at midnight.

## The calendar

daily-calendar = Calendar
daily-month-before = The month before
daily-month-after = The month after
daily-calendar-note = Choose any day to play it or to see how it went. The figures are your edge, and a paler day was played late.
daily-cell = { $state ->
    [played] { DAY($day, month: "long") }, played
    [late] { DAY($day, month: "long") }, played late
    [begun] { DAY($day, month: "long") }, begun
   *[waiting] { DAY($day, month: "long") }, not played
}
daily-cell-judged = { $state ->
    [late] { DAY($day, month: "long") }, played late, edge { SIGNED($edge) }
   *[played] { DAY($day, month: "long") }, played, edge { SIGNED($edge) }
}

## The result

daily-judging = Weighing your choices…
daily-ask-again = Ask again
daily-edge = Your edge
daily-edge-figure = { SIGNED($edge, minimumFractionDigits: 1) }
daily-score = Your score
daily-average = Average
daily-expert = The expert
daily-matched = { $level ->
    [expert] You chose like an expert
   *[other] You chose better than { LEVEL($level) } bots
}
daily-unmatched = Your choices gave points away
daily-edge-means = Your edge is the points that your choices gained or lost beside a strong bot's, with the luck taken out.
daily-average-means = The average is that bot's score over many runs with your cards.
daily-copy = Copy to share
daily-copied = Copied, ready to paste
daily-not-copied = Select the line and copy it
