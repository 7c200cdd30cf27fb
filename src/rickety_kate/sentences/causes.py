"""What differs between two choices in the same imagined deals, and what in the position makes it so."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

AFTER_CARD = say("after-card", "after {card:card}")
AFTER_PASS = say("after-pass", "after passing {cards:cards}")
FIRST_PASS = say("first-pass", "with the first pass")
SECOND_PASS = say("second-pass", "with the second")
BECAUSE = say("because", "{difference:clause}, because {why:clause}.")
UNEXPLAINED = say("unexplained", "{difference:clause}.")
CARDS_ASIDE = say("cards-aside", "{cards:cards} aside, {difference:clause}")
MOON_ASIDE = say("moon-aside", "not counting {who:seat's} own moons, {difference:clause}")

# The differences. `worse` and `better` are the figures after each choice.
_SHARES = "in {worse:number}% of deals {after_worse:clause} and in {better:number}% {after_better:clause}"
_MEANS = "{after_worse:clause} and {better:about} {after_better:clause}"
_POINTS = "{worse:about} {worse:point/points}"
TAKES_CARD = say("takes-card", "{who:seat} {who:takes/take} {card:card} " + _SHARES)
TAKES_KITTY = say(
    "takes-kitty",
    "{who:seat} {who:takes/take} the kitty, which holds {worth:about} {worth:point/points} on average, "
    + _SHARES,
)
MISSES_BONUS = say("misses-bonus", "{who:seat} {who:wins/win} {card:card} " + _SHARES)
LOSES_MOON = say("loses-moon", "{who:seat} {who:shoots/shoot} the moon " + _SHARES)
LOSES_SIDES_MOON = say("loses-sides-moon", "{who:seat's} side shoots the moon " + _SHARES)
LETS_MOON = say("lets-moon", "{shooter:seat} {shooter:shoots/shoot} the moon " + _SHARES)
LETS_ANY_MOON = say("lets-any-moon", "an opponent shoots the moon " + _SHARES)
TAKES_A_TRICK = say("takes-a-trick", "{who:seat} {who:earns/earn} the bonus for taking no trick " + _SHARES)
ENDS_BEHIND = say("ends-behind", "the game ends here, with {who:seat} behind, " + _SHARES)
TAKES_TRICK = say(
    "takes-trick", "on average {who:seat} {who:takes/take} " + _POINTS + " on this trick " + _MEANS
)
STUCK_ON_LEAD = say(
    "stuck-on-lead",
    "on average, later tricks that {who:seat} {who:leads/lead} cost {who:them/them/you} "
    + _POINTS
    + " "
    + _MEANS,
)
TAKES_HEARTS = say(
    "takes-hearts", "on average {who:seat} {who:takes/take} " + _POINTS + " in hearts " + _MEANS
)
TAKES_POINTS = say("takes-points", "on average {who:seat} {who:takes/take} " + _POINTS + " " + _MEANS)
FEEDS_PARTNER = say("feeds-partner", "on average {who:seat's} partner takes " + _POINTS + " " + _MEANS)
SPARES_RIVAL = say(
    "spares-rival",
    "on average {rival:seat}, the one to beat, {rival:scores/score} " + _POINTS + " " + _MEANS,
)
SPARES_SIDE = say(
    "spares-side", "on average {rival:seat's} side, the one to beat, scores " + _POINTS + " " + _MEANS
)

# Why this trick goes wrong.
BEATS = say("beats", "{card:card} beats {holder:seat's} {top:card}")
BEATS_WITH_POINTS = say(
    "beats-with-points",
    "{card:card} beats {holder:seat's} {top:card}, and the trick already holds {points:number} "
    "{points:point/points}",
)
WINS_ITSELF = say(
    "wins-itself",
    "{card:card} would be winning this trick, with its own {points:number} {points:point/points} in it",
)
NONE_HIGHER = say("none-higher", "no {suit:suit} still out can beat {card:card}")
FEW_HIGHER = say("few-higher", "only {higher:cards} can beat {card:card}")
STILL_OUT = say("still-out", "{heavy:card} is still out, and can be played under {card:card}")
PASSED_ON = say(
    "passed-on", "{who:seat} passed {heavy:card} to {holder:seat}, who can play it under {card:card}"
)
KNOWN_VOID = say("known-void", "{void:seat} {void:has/have} no {suit:suits}, and can discard on {card:card}")
LIKELY_VOID = say(
    "likely-void",
    "with only {left:number} other {suit:suit}{left:/s} out, someone may well discard on {card:card}",
)
WINS_IT = say(
    "wins-it", "{card:card} wins this trick in {share:number}% of deals, with whatever is thrown on it"
)
THROWN_ON = say(
    "thrown-on",
    "{card:card} may well win this trick, and anyone out of {suit:suits} can throw {heavy:card} on it",
)
OVERTAKE_ROOM = say(
    "overtake-room", "{best:card} leaves more room than {card:card} for someone to play over it"
)

# Why later tricks go wrong.
BE_RID = say("be-rid", "{card:card} cannot win this trick, so this is the moment to be rid of it")
LAST_GUARD = say("last-guard", "{card:card} is the last guard of {who:seat's} {guarded:card}")
FEW_GUARDS = say(
    "few-guards", "{card:card} is one of only {guards:number} guards of {who:seat's} {guarded:card}"
)
CATCHER_KEPT = say("catcher-kept", "left in hand, {card:card} could catch {heavy:card} later")
HEAVY_KEPT = say("heavy-kept", "left in hand, {card:card} may be forced out later, to win its own trick")
FREE_NOW = say("free-now", "{card:card} loses this trick anyway, and left in hand it may win a costly one")
CHEAP_NOW = say(
    "cheap-now", "{card:card} is probably cheaper to play now than later, when more points may fall on it"
)
COSTLIER_KEPT = say("costlier-kept", "left in hand, {best:card} would probably cost more than {card:card}")
LEFT_ON_LEAD = say(
    "left-on-lead", "{card:card} wins this trick in {share:number}% of deals, and with it the lead"
)
KEEPS_LEAD = say("keeps-lead", "{card:card} wins this trick, and with it the lead")
LOW_CARD_GONE = say(
    "low-card-gone", "without {card:card} to duck with, {who:seat's} {high:card} may have to win a trick"
)
EXIT_GONE = say(
    "exit-gone", "playing {card:card} now spends a way off lead: every {suit:suit} still out beats it"
)
SMOKES_OUT = say(
    "smokes-out",
    "{card:card} helps to smoke out {heavy:card} before it can be thrown on one of {who:seat's} tricks",
)
MAKES_VOID = say(
    "makes-void",
    "{card:card} is {who:seat's} last {suit:suit}, so {danger:card} can be thrown if {suit:suits} are led "
    "again",
)
SHORTENS = say(
    "shortens", "{card:card} shortens {who:seat's} {suit:suits}, towards a chance to throw {danger:card}"
)
SAVES_LOWER = say(
    "saves-lower", "{best:card} does the same job now, and saves the lower {card:card} for later"
)
KEEPS_LOWER = say("keeps-lower", "playing {best:card} now keeps the lower {card:card} to duck with later")
TAKES_CHEAPLY = say(
    "takes-cheaply", "{card:card} wins a cheap trick, and with it the choice of the next lead"
)
PROBABLY_CHEAP = say(
    "probably-cheap",
    "{card:card} will probably win a trick with no points in it so far, and with it the next lead",
)
FALLS_ON = say(
    "falls-on", "{chosen:card} leaves {who:seat's} {card:card}, which may win a costly trick later"
)

# Moons.
STOPS_NOW = say("stops-now", "{card:card} takes a point while there is still the chance")
CONTESTS = say("contests", "{card:card} may win this trick, and any point that falls on it")
SPLITS = say("splits", "{card:card} gives this trick's winner a point, which spoils anyone else's moon")
GIVES_A_POINT = say("gives-a-point", "{card:card} puts a point on a trick that {shooter:seat} cannot win")
STOPPER_GONE = say(
    "stopper-gone", "{card:card} is the card to keep, since it may win a trick with a point in it"
)
BETTER_STOPPER = say(
    "better-stopper", "kept in hand, {card:card} is likelier than {best:card} to win a point and stop it"
)
STOPPER_BARED = say("stopper-bared", "{card:card} guards {who:seat's} {stopper:card}, which may yet stop it")
FEEDS_MOON = say("feeds-moon", "{card:card} hands {shooter:seat} one more of the cards that a moon needs")
PROBABLY_FEEDS_MOON = say(
    "probably-feeds-moon", "{card:card} probably hands {shooter:seat} one more of the cards that a moon needs"
)
GIVES_LEAD = say(
    "gives-lead", "{best:card} is sure to win this trick and the lead, and {card:card} gives them up"
)
LIKELIER_LEAD = say(
    "likelier-lead", "{best:card} is likelier than {card:card} to win this trick, and with it the lead"
)
POINT_ESCAPES = say("point-escapes", "{card:card} lets someone else take a point on this trick")
POINT_PROBABLY_ESCAPES = say(
    "point-probably-escapes", "{card:card} will probably let someone else take a point on this trick"
)
FROM_THE_TOP = say(
    "from-the-top", "{best:card} cannot be beaten, and helps to draw the cards that could beat {card:card}"
)
WINNER_WASTED = say("winner-wasted", "{card:card} is a winner that the moon will probably need later")
HIGH_CARD_WASTED = say(
    "high-card-wasted", "{card:card} is a high card that the moon will probably need later"
)
LOSER_GOES = say(
    "loser-goes", "{card:card} will probably lose a trick, and is best played while this one holds no points"
)

# Bonuses and partners.
WINS_BONUS_NOW = say("wins-bonus-now", "{card:card} can win it on this trick")
BONUS_TOO_SOON = say(
    "bonus-too-soon", "{card:card} counts only for whoever wins its trick, and is not sure to win this one"
)
BONUS_CATCHER = say("bonus-catcher", "{card:card} is the card to catch it with")
GUARDS_BONUS = say(
    "guards-bonus", "{card:card} helps to keep {who:seat's} {guarded:card} back until the bonus shows"
)
ON_PARTNER = say("on-partner", "{card:card} lands on a trick that {partner:seat} will probably win")
PARTNER_LEFT = say("partner-left", "{card:card} probably leaves this trick to {partner:seat}")
LANDS_ON = say("lands-on", "{card:card} lands on a trick that {taker:seat} {taker:is/are} sure to win")
ON_RIVAL = say("on-rival", "{card:card} lands on a trick that {rival:seat} will probably win")
NEAR_TARGET = say(
    "near-target",
    "{near:seat} {near:is/are} on {total:number}, and the game ends when anyone reaches {target:number}",
)

# Passes.
KEEPS_EXPOSED = say(
    "keeps-exposed",
    "the first keeps {cards:cards}, with only {guards:number} low {suit:suit}{guards:/s} to hide behind",
)
KEEPS_BARE = say("keeps-bare", "the first keeps {cards:cards}, with no low {suit:suit} to hide behind")
PASSES_GUARDS = say(
    "passes-guards",
    "the first gives away {cards:cards}, and low {suit:suits} are the guard against {heavy:card}",
)
PASSES_GUARDED = say(
    "passes-guarded",
    "with {guards:number} lower {suit:suits}, {card:card} is probably safer in hand than passed",
)
KEEPS_WINNER = say("keeps-winner", "the first keeps {card:card}, which may go on to win costly tricks")
PASSES_LOW = say("passes-low", "the first gives away {card:card}, the card to duck with in {suit:suits}")
MISSES_VOID = say("misses-void", "the second empties {who:seat's} {suit:suits}, making room to discard")
PASSES_WINNERS = say("passes-winners", "the first gives away {cards:cards}, and a moon needs its high cards")
KEEPS_LOSERS = say(
    "keeps-losers", "the first keeps {cards:cards}, which may lose a trick that the moon needs"
)
PASSES_STOPPER = say("passes-stopper", "the first gives away {cards:cards}, which might have stopped one")
PASSES_BONUS = say("passes-bonus", "the first gives away {card:card}, which would help {who:seat} to win it")
PASSES_THE_BONUS = say("passes-the-bonus", "the first gives {card:card} away")
PASSES_TO_PARTNER = say("passes-to-partner", "the first hands {cards:cards} to {partner:seat}")
