## The daily deal.

daily-title = Daily deal
daily-invitation = One deal, the same for everyone today. You get one go, with no hints. Can you take fewer points than the expert does from your seat?
daily-play = Play today's deal
daily-continue = Continue today's deal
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
daily-earlier = Earlier days
daily-day = Day
daily-expert = The expert
daily-see = See

## The result

daily-expert-playing = The expert is playing your cards…
daily-ask-again = Ask again
daily-level = Level with the expert
daily-won = You beat the expert by { $points }
daily-lost = The expert wins by { $points }
daily-copy = Copy to share
daily-copied = Copied, ready to paste
daily-not-copied = Select the line and copy it
