"""Hints and warnings: what to choose, what a choice does, what it costs, and what can be inferred."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

TWO = say("two", "{first:clause} {second:clause}")

LEAD = say("lead", "Lead {card:card}.")
PLAY = say("play", "Play {card:card}.")
DISCARD = say("discard", "Discard {card:card}.")
RATHER = say("rather", "Play {card:card} rather than {rival:card}.")
PASS = say("pass", "Pass {cards:cards}.")
ONLY_CARD = say("only-card", "{card:card} is {who:seat's} only legal card.")
SETTLED = say("settled", "Nothing can change the scores now.")
EQUALS = say("equals", "{others:cards-or} would do the same: nobody else has a card that ranks between them.")
SAME = say(
    "same", "{card:card} does the same as {best:card}: nobody else has a card that ranks between them."
)
ANY_OF = say("any-of", "{cards:cards-or} will do.")
CLOSE = say("close", "{others:cards-or} would probably do about as well.")
MANY_CLOSE = say("many-close", "Probably little hangs on this choice.")

COSTS = say("costs", "{card:card} costs about {cost:about} {cost:point/points} more than {best:card}.")
PASS_COSTS = say(
    "pass-costs",
    "Passing {cards:cards} costs about {cost:about} {cost:point/points} more than passing {best:cards}.",
)
ALL_TOLD = say("all-told", "All told, the gap is only {cost:about}.")
TOO_CLOSE = say("too-close", "A gap of {cost:about} {cost:point/points} is too close to call here.")
CUTS_CHANCE = say(
    "cuts-chance",
    "{who:seat's} chance of winning the game is about {lost:number}% lower {after_worse:clause} "
    "than {after_better:clause}.",
)
NO_ONE_CAUSE = say("no-one-cause", "No one thing accounts for it.")
CHANCES = say(
    "chances",
    "{who:seat's} chance of winning the game is {worse:number}% {after_worse:clause} "
    "and {better:number}% {after_better:clause}.",
)
AS_GOOD = say("as-good", "A sound choice, probably about as good as {best:card-row}.")
SOUND = say("sound", "A sound choice.")
NO_WORSE = say(
    "no-worse", "On a closer look, {cards:card-row} is probably at least as good as {best:card-row}."
)
NEAR_MISS = say(
    "near-miss", "{cards:card-row} comes close, but two earlier searches both preferred {best:card-row}."
)
THE_BEST = say("the-best", "The best choice.")
PARTNER_TAKES = say(
    "partner-takes",
    "After {card:card}, {who:seat's} partner takes this trick, and {points:number} {points:point/points} "
    "for {card:card}.",
)
PARTNER_MAY_TAKE = say(
    "partner-may-take",
    "After {card:card}, {who:seat's} partner takes this trick in {share:number}% of deals, and then "
    "{points:number} {points:point/points} for {card:card}.",
)

ADD_TO_WIN = say("add-to-win", "Add the points to the others: that wins {who:seat} the game.")
ADD_TO_LEAD = say("add-to-lead", "Add the points to the others: that leaves {who:seat} in the lead.")
SUBTRACT_OR_LOSE = say("subtract-or-lose", "Subtract the points: adding would lose {who:seat} the game.")
SUBTRACT_FOR_TIME = say(
    "subtract-for-time", "Subtract the points: that gives {who:seat} more deals to catch up."
)
LOST_EITHER_WAY = say(
    "lost-either-way", "Subtract the points, though neither choice wins {who:seat} the game."
)
ADD = say("add", "Add the points to the others.")
SUBTRACT = say("subtract", "Subtract the points.")

CHOOSE_ONE = say("choose-one", "{who:seat} must play one card")
CHOOSE_A_PASS = say("choose-a-pass", "{who:seat} must pass {count:number} different {count:card/cards}")
DEAL_OVER = say("deal-over", "The deal is over")

# What a card does, where no rival is clearly worse.
SHOOTS = say("shoots", "It keeps {who:seat's} moon alive, which comes off in {share:number}% of deals.")
DROPS = say(
    "drops", "It cannot win this trick, so an opponent takes its {points:number} {points:point/points}."
)
DUCKS = say("ducks", "It stays under {holder:seat's} {top:card}, so someone else takes the trick.")
DUCKS_HIGH = say(
    "ducks-high", "It still stays under {holder:seat's} {top:card}, and saves {low:card} for later."
)
FREE_TRICK = say(
    "free-trick", "Nobody plays after it and the trick holds no points, so a high card goes free."
)
FIRST_TRICK = say(
    "first-trick", "Penalty cards are barred from the first trick, so a high card probably goes free."
)
FIRST_ROUND = say(
    "first-round",
    "It is the first round of {suit:suits}, with {left:number} still out, so it is probably safe.",
)
WINS_ANYWAY = say("wins-anyway", "Any card would take this trick, so it saves {low:card} for later.")
MAY_BE_OVERTAKEN = say("may-be-overtaken", "Nothing in hand can duck, but someone may yet play over it.")
SMOKES = say(
    "smokes", "It helps to smoke out {heavy:card}, and none of {who:seat's} {suit:suits} can catch it."
)
EXITS = say("exits", "Every {suit:suit} still out is higher, so someone else must take the trick.")
LEADS_LOW = say("leads-low", "Of the {left:number} {suit:suits} still out, {higher:number} are higher.")
VOIDS = say(
    "voids", "It is {who:seat's} last {suit:suit}, so another {suit:suit} lead would be a chance to discard."
)
SHEDS_CATCHER = say("sheds-catcher", "Left in hand, it could catch {heavy:card}.")
SHEDS_HIGH = say(
    "sheds-high", "It beats most of the {suit:suits} still out, so it could win a costly trick later."
)

# A pass as a plan.
PLAN_MOON = say("plan-moon", "With this pass, try for the moon: it comes off in {share:number}% of deals.")
PLAN_BARE = say("plan-bare", "Be rid of {cards:cards}, with no low {suit:suit} to hide behind.")
PLAN_EXPOSED = say(
    "plan-exposed", "Be rid of {cards:cards}, with only {guards:number} low {suit:suit}{guards:/s} as cover."
)
PLAN_KEEP_HEAVY = say("plan-keep-heavy", "Keep {card:card}: {guards:number} other {suit:suits} guard it.")
PLAN_VOID = say(
    "plan-void",
    "Empty the {suit:suits}: unless more are passed in, a {suit:suit} lead is a chance to discard.",
)
PLAN_SHORT = say("plan-short", "Cut the {suit:suits} down to {card:card}, to be out of them sooner.")
PLAN_HIGH = say("plan-high", "Shed {cards:cards}, which could win costly tricks.")
PLAN_MIDDLING = say("plan-middling", "Shed {cards:cards}: the lower cards kept are better for ducking.")
PLAN_GUARDS = say(
    "plan-guards", "Keep {cards:cards} to play when someone leads {suit:suits} for {heavy:card}."
)
PLAN_STOPPER = say(
    "plan-stopper", "Keep {card:card} for a chance to stop a moon, with {low:card} to duck until then."
)
PLAN_SPOILER = say(
    "plan-spoiler", "Pass {card:card} and keep a higher heart, which makes a moon harder for {receiver:seat}."
)
PLAN_BONUS = say(
    "plan-bonus",
    "Keep {card:card}, which is worth {points:number} {points:point/points} off to whoever wins it.",
)

# What the seat can infer.
HOLDS_FOR_SURE = say("holds-for-sure", "{holder:seat} {holder:has/have} {card:card}.")
PROBABLY_HOLDS = say(
    "probably-holds", "{holder:seat} probably {holder:has/have} {card:card} ({share:number}%)."
)
MAY_HOLD = say("may-hold", "{card:card} is with {holders:clauses-or}.")
ANYWHERE = say("anywhere", "{card:card} is likeliest to be with {holder:seat} ({share:number}%).")
IN_THE_KITTY = say("in-the-kitty", "{card:card} must be in the kitty.")
MAY_BE_IN_THE_KITTY = say("may-be-in-the-kitty", "{card:card} may be in the kitty ({share:number}%).")
HOLDER = say("holder", "{holder:seat} ({share:number}%)")
MOON_RISK = say(
    "moon-risk", "{shooter:seat} {shooter:shoots/shoot} the moon in {share:number}% of deals from here."
)
ANY_MOON_RISK = say("any-moon-risk", "An opponent shoots the moon in {share:number}% of deals from here.")

# In the terminal.
HINT = say("hint", "Hint: {reason:fragment}")
EXTRA = say("extra", "Expected extra points: {costs:text}")
EXTRA_WITH_CLOSE = say("extra-with-close", "Expected extra points: {costs:text} (* too close to call)")
CHANCES_LOST = say("chances-lost", "Chance of winning the game lost: {costs:text}")
WHICH_CARD = say("which-card", "Name the card or the pass to ask about, like: why {example:text}")
REVIEW_LATER = say("review-later", "There is no finished deal to review yet.")
TRICK = say("trick", "trick {number:number} ({cards:card-row})")
A_KITTY = say("a-kitty", "the kitty ({cards:card-row})")
IMAGINED = say(
    "imagined",
    "In one imagined deal, after {cards:card-row} {who:seat} {who:wins/win} {tricks:clauses}, "
    "and {who:scores/score} {score:number}.",
)
IMAGINED_CLEAN = say(
    "imagined-clean",
    "In one imagined deal, after {cards:card-row} {who:seat} {who:takes/take} no more points, and "
    "{who:scores/score} {score:number}.",
)
MOMENT = say("moment", "{where:clause}. {reason:clause}")
