## The guided first deal: a title and a word on each rule as it comes up.

guide-passing-title = Pass three cards
guide-passing = Points are bad: each heart you take costs 1, and Q♠ costs 13. High cards take them, and aces are high, above king, queen and jack. So pass three to { SEAT($receiver) }: choose { AND(CARD($cards)) }.
guide-opening-title = The deal begins
guide-opening = { SEAT($giver, at: "start") } passed you { AND(CARD($cards)) }. Whoever holds 2♣ leads it, and everyone adds a card in turn. Those four cards are a trick, and the highest card of the suit led takes it.
guide-first-trick-title = The first trick
guide-first-trick = You must play a club if you have one. Hearts and Q♠ are barred from this trick.
guide-leading-title = Your lead
guide-leading = You won that trick with the highest card of the suit led, so you start the next.
guide-leading-unbroken = You won that trick with the highest card of the suit led, so you start the next. You cannot lead a heart until one has been played.
guide-following-title = Follow suit
guide-following = A { SUIT($suit) } was led, and you must play one if you can. The highest { SUIT($suit) } takes the trick; playing a lower one is called ducking.
guide-discarding-title = Out of a suit
guide-discarding = You have no { SUITS($suit) }, so you may discard any card, and it cannot win the trick.
guide-breaking-title = Hearts are broken
guide-breaking = { SEAT($breaker, at: "start") } played the first heart, { CARD($card) }, so anyone may now lead hearts. Each one costs a point to whoever takes its trick.
guide-queen-title = The queen of spades
guide-queen-on-table = Q♠, Rickety Kate herself, is on the table: she costs whoever takes this trick 13 points.
guide-queen-taken = { SEAT($taker, at: "start") } took Q♠, Rickety Kate herself, and 13 points with her. Now only hearts carry points.
guide-suggestion-title = Your turn
guide-try = Try { CARD($card) }.

guide-scoring-title = Scoring
guide-shot = { SEAT($shooter, at: "start") } took every heart and Q♠. That shoots the moon: 0 for the shooter, 26 for the others.
guide-took-the-queen = { $hearts ->
    [one] You took { $hearts } heart and Q♠, which costs 13, so you score { $score }.
   *[other] You took { $hearts } hearts and Q♠, which costs 13, so you score { $score }.
}
guide-took-hearts = { $hearts ->
    [one] You took { $hearts } heart, so you score { $score }. { SEAT($taker, at: "start") } took Q♠, which costs 13.
   *[other] You took { $hearts } hearts, so you score { $score }. { SEAT($taker, at: "start") } took Q♠, which costs 13.
}
guide-the-end = Deals go on until someone reaches { $target }, and the lowest total wins.
