## The rivals' styles.

rivals-grabs-tricks = Loves winning tricks, whatever is in them.
rivals-spills-hearts = Passes hearts, throws hearts and leads hearts.
rivals-too-kind = Hates to give anyone points.
rivals-ducks = Ducks every trick, even with a moon coming.
rivals-cashes-aces = Spends the high cards early.
rivals-forgets = Forgets which cards have gone.
rivals-chases-moons = Goes for the moon on half a chance.
rivals-hunts-the-leader = Keeps Q♠, and saves her for whoever is winning.
rivals-smokes-out = Leads spades until Q♠ falls.
rivals-empties-a-suit = Empties a suit early, and waits to discard.
rivals-guards-the-moon = Swoops on a moon before it has begun.
rivals-all-round = Has no bad habits at all.

rivals-how-to-play-one = To play one: rickety-kate play --level tess
