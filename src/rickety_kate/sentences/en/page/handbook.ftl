## How to play. The rules in force add sentences of their own among these.

handbook-title = How to play
handbook-your-rules = Your rules: <strong>{ $name }</strong>
handbook-change = Change
handbook-learn = Learn with a guided deal
handbook-aim = Rickety Kate is Australia’s name for Hearts, which you may also know as Black Lady. Some cards, the penalty cards, cost points, so you try <em>not</em> to win the tricks that hold them. The lowest score wins.
handbook-deal = The deal
handbook-aces = Aces are high and there are no trumps.
handbook-passing = Everyone chooses before seeing what is coming, and any card may go.
handbook-good-pass = A pass worth making
handbook-kitty = The kitty
handbook-kitty-unplayed = Its cards are never played, so one that you are waiting for may not come. Everyone sees them on the score sheet.
handbook-kitty-moon = They count toward a moon.
handbook-kitty-breaking = They do not break hearts.
handbook-partners = Partners
handbook-partners-play = You never see your partner’s hand. Keep penalty cards off their tricks as you would off your own.
handbook-trick = A trick
handbook-trick-following = One player leads a card, then everyone plays one in turn, clockwise. You must follow the suit led if you can. If you cannot, play anything: it is your chance to be rid of a bad card.
handbook-trick-taking = The highest card of the suit led takes the trick, and its player leads the next.
handbook-trick-example = 8♦ is led and K♦ wins. The last player has no diamonds, so throws A♥.
handbook-legal = What you may lead and play
handbook-only-queen = Holding only Q♠ and hearts?
handbook-legal-example = Clubs were led. Cards you may not play are dimmed, and tapping one tells you why.
handbook-scoring = Scoring
handbook-count = When the cards run out, count what is in your tricks.
handbook-count-with-kitty = When the cards run out, count what is in your tricks, and the kitty if you took it.
handbook-cost = { $cards ->
    [1] { DIGITS($points) }
   *[other] { DIGITS($points) } each
}
handbook-cost-by-rank = Their rank
handbook-moon = Shooting the moon
handbook-moon-missed = Miss by a single card, though, and you keep every point you took.
handbook-moon-example = You need them all

## Tips

handbook-tips = Tips for your first games
handbook-bonus = Chase the bonus
handbook-bonus-detail = Hold on to the cards that can win it, but do not take more in penalties than it gives back.

## Questions, each with its answer

handbook-questions = Questions
handbook-kate = Who is Rickety Kate?
handbook-kate-costs = The queen of spades. Whoever takes her gets { DIGITS($points) }.
handbook-kate-harmless = The queen of spades. She is usually the card to avoid, but under these rules she does no harm.
handbook-hearts = Is this the same as Hearts?
handbook-hearts-answer = Yes, with one habit of its own: Rickety Kate passes before every deal, where most Hearts programs skip the pass on every fourth. The Classic rules play it their way.
handbook-breaking = Does the queen break hearts?
handbook-breaking-no = { $mustWait ->
    [true] No. Only a heart does. Q♠ herself may not be led until hearts are broken.
   *[false] No. Only a heart does. Q♠ herself may be led whether or not hearts are broken.
}
handbook-breaking-yes = Yes, under these rules: once Q♠ or a heart has been played, hearts may be led.
handbook-bots = Can the bots see my cards?
handbook-bots-answer = No. A bot is told only what a player in its seat would know: its own hand, the passes it gave and got, and the cards played. Review any finished deal to see every hand.
handbook-bots-answer-with-kitty = No. A bot is told only what a player in its seat would know: its own hand, the passes it gave and got, and the cards played. It sees the kitty only if it takes it. Review any finished deal to see every hand.
handbook-family = My family plays it differently.
handbook-family-answer = Most do. Choose the rules on the home screen, then Customise: you can change the players, the pass, a kitty, what each card costs, the moon and the ending, and save it all under a name.
handbook-stopping = What if I have to stop?
handbook-stopping-answer = Just leave. Every card is saved as it is played, and Continue brings you back to it.
