## The lessons: each one's heading, then the question and the replies for each of its positions.

# The other seats in a lesson or a puzzle.
lessons-west = West
lessons-north = North
lessons-east = East

lessons-passing-summary = Which three cards to give away, and when the queen is safe to keep.
lessons-passing-intro = Q♠ costs 13 points, and A♠ and K♠ are the cards that catch her. High hearts win tricks full of hearts. The pass is your one free chance to be rid of them.
lessons-passing-1-question = Most of this hand is low and harmless. Which three cards do you pass?
lessons-passing-1-praise = Yes. With no low spade to play, the first spade lead could have cost you 13 points.
lessons-passing-1-otherwise = Look at your spades. You must follow suit, and you have no low one, so any that you keep can land you with the queen.
lessons-passing-2-question = You hold the queen again, but count her guards this time. Which three do you pass?
lessons-passing-2-praise = Yes. Five low spades outlast any attack on the queen, so you choose when she falls. With no low heart, you could not have ducked a heart trick.
lessons-passing-2-not-qs = With five low spades to play first, nobody can force her out. Another suit is worse.
lessons-passing-2-not-2s = Keep your low spades: they are what makes the queen safe.
lessons-passing-2-otherwise = Low cards lose tricks, which is what you want. Which cards will win tricks with points?

lessons-stopping-summary = Spot a player who is taking everything, and pay a little to stop them.
lessons-stopping-intro = A player who takes all 13 hearts and Q♠ shoots the moon: they score 0 and everyone else scores 26. One heart in anyone else's tricks is enough to stop it.
lessons-stopping-1-question = West has taken all 22 points so far, and now leads J♥. What do you play?
lessons-stopping-1-praise = Yes. You take 3 points, and West is left with 22 instead of handing you 26.
lessons-stopping-1-otherwise = Ducking is usually right, but nobody else has a heart to lead, so Q♥ may never win a trick. If West takes her too, you score 26.
lessons-stopping-2-question = West has all 22 points again, but leads a club this time. You have none. What do you discard?
lessons-stopping-2-praise = Yes. Q♥ is the highest heart left. While you hold her, West cannot safely lead a heart.
lessons-stopping-2-otherwise = That is the card you would normally throw, but it is the highest heart left, and your best hope of taking one away from West.
lessons-stopping-3-question = West has all 22 points, but North is winning this trick. What do you discard?
lessons-stopping-3-praise = Yes. North takes a heart, so nobody can shoot the moon, and it costs you nothing.
lessons-stopping-3-otherwise = This trick has no points in it yet, so West's moon is still alive. You can change that.

lessons-spades-summary = When a spade lead takes the queen, and when it smokes her out.
lessons-spades-intro = Only K♠ and A♠ beat the queen, and whoever holds them will play low if they can. So while you hold any of those three, think twice before you lead a spade. With only lower spades, it is the other way round.
lessons-spades-1-question = You won the first trick, and you would love to be rid of the queen. What do you lead?
lessons-spades-1-praise = Yes. You have no clubs left, so you can discard the queen the next time one is led.
lessons-spades-1-not-qs = Everyone will play under her if they can, and you will take all 13 points yourself.
lessons-spades-1-otherwise = That spends one of the queen's two guards, and it may win the trick and leave you on lead. Lead another suit.
lessons-spades-2-question = This time someone else has the queen, and you do not know who. What do you lead?
lessons-spades-2-praise = Yes. You have no diamonds left, so you may yet discard those high spades.
lessons-spades-2-otherwise = Whoever holds the queen will gladly play her under that, and you will take 13 points.
lessons-spades-3-question = The queen is out again, but now all your spades are below her. What do you lead?
lessons-spades-3-praise = Yes. She cannot fall under a lower spade, and each round strips a guard from whoever holds her. That is called smoking out the queen.
lessons-spades-3-otherwise = That may well win a trick on which someone throws the queen. One suit is safe for you to lead, and dangerous for her.

lessons-low-cards-summary = Spend high cards while it is safe, and save low ones for when you need them.
lessons-low-cards-intro = Late in a deal, players run out of suits and throw points on every trick. Whoever has no low card left is stuck with the lead, and takes them all.
lessons-low-cards-1-question = North is winning this trick with K♥, and both your hearts are lower. Which do you play?
lessons-low-cards-1-praise = Yes. Duck with the highest card that still loses, and 2♥ will duck the next heart trick too.
lessons-low-cards-1-otherwise = That ducks this trick, but leaves you Q♥, the highest heart left, to win the next one.
lessons-low-cards-2-question = You are on lead, and the queen is still out. Which card is sure to get you off lead?
lessons-low-cards-2-praise = Yes. Four diamonds are still out and all of them beat it. This is what you kept it for.
lessons-low-cards-2-not-4c = It looks low, but the only other club left is 3♣. You would win, and take the discards.
lessons-low-cards-2-otherwise = K♠ is the highest spade left. You would win the trick, and probably the queen with it.

lessons-shooting-title = Shoot the moon
lessons-shooting-summary = When your hand is too strong to lose, take everything.
lessons-shooting-intro = Take all 13 hearts and Q♠, and you score 0 while everyone else scores 26. Miss by one heart and you score 25. It takes many high cards, and no heart that someone else can beat.
lessons-shooting-1-question = With this many high cards you will win tricks whatever you pass. Go for the moon: which three go?
lessons-shooting-1-praise = Yes. Every card you keep is a winner. A low heart would have lost a trick with points in it.
lessons-shooting-1-otherwise = To shoot you need your winners. Pass the cards that could lose a trick with a heart in it.
lessons-shooting-2-question = You have all 5 points so far and the highest hearts left. Q♠ is on the table. What do you play?
lessons-shooting-2-praise = Yes. A moon needs the queen, and with the lead you can run your top hearts.
lessons-shooting-2-otherwise = That gives North the queen and ends your moon, and your high hearts will still cost you.
lessons-shooting-3-question = You have all 19 points so far. The others still hold 3♥, 5♥ and 7♥. What do you lead?
lessons-shooting-3-praise = Yes. Lead from the top: once the others' hearts have fallen, your low ones are winners too.
lessons-shooting-3-otherwise = Someone can beat that with 7♥, and one lost heart ends the moon. Draw their hearts first.
