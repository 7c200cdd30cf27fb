"""House rules in a player's words, and why a set of them is refused."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

PRESETS = {
    name: say(f"preset-{name}", line)
    for name, line in {
        "rickety-kate": "The Australian game: hearts 1, Q♠ 13, and a pass before every deal.",
        "classic": "Every fourth deal has no pass, and a tie plays on.",
        "omnibus": "Classic, and taking J♦ takes 10 off your score.",
        "black-maria": "Three players; K♠ costs 10 and A♠ 7; always pass right; lead anything.",
        "partners": "Classic, with the player opposite as your partner, played to 200.",
        "forty-six": "An Australian family game: 46 points in the pack, and a kitty for the first trick.",
        "spot": "Classic, with hearts at their rank and Q♠ at 25, played to 500.",
    }.items()
}
TOPICS = {
    key: say(f"topic-{key.replace('_', '-')}", topic)
    for key, topic in {
        "players": "Players",
        "partners": "Partners",
        "removed": "Cards left out",
        "kitty": "The kitty",
        "pass_cycle": "Passing",
        "pass_count": "Cards passed",
        "first_lead": "First lead",
        "first_trick_penalties": "First trick",
        "hearts_broken_by": "Leading hearts",
        "queen_lead": "Leading Q♠",
        "only_queen_and_hearts": "Holding only Q♠ and hearts",
        "values": "Card values",
        "moon": "Shooting the moon",
        "moon_worth": "A moon’s worth",
        "partners_moon": "A moon, with partners",
        "sun": "Taking every trick",
        "no_trick_bonus": "Taking no trick",
        "rebate": "Rebate",
        "target": "End of the game",
        "deals": "Number of deals",
        "exact_target": "Landing on the target",
        "tie": "A tie for lowest",
    }.items()
}

# For each choice: a label to pick from a list, a phrase for a summary of what differs from the default game,
# the rule as a sentence, and that sentence for a game with partners where it is another.
_CHOICES: dict[str, dict[str, tuple[str, ...]]] = {
    "first_lead": {
        "lowest-club": (
            "The lowest club is led",
            "",
            "Whoever holds {club:card} leads it to the first trick.",
        ),
        "any-club": (
            "Its holder leads any club",
            "the lowest club’s holder leads any club",
            "Whoever holds {club:card} leads any club to the first trick.",
        ),
        "dealers-left": (
            "The dealer’s left leads",
            "the dealer’s left leads",
            "The player on the dealer’s left leads the first trick.",
        ),
    },
    "first_trick_penalties": {
        "barred": (
            "No penalty cards on the first trick",
            "",
            "No penalty card may be played to the first trick, unless you have no other choice.",
        ),
        "allowed": (
            "Penalty cards may fall on it",
            "penalty cards may fall on the first trick",
            "Penalty cards may be played to the first trick.",
        ),
    },
    "hearts_broken_by": {
        "heart": (
            "A heart breaks hearts",
            "",
            "You may not lead a heart until one has been played, unless you hold nothing else.",
        ),
        "heart-or-queen": (
            "A heart or Q♠ breaks hearts",
            "a heart or Q♠ breaks hearts",
            "You may not lead a heart until a heart or Q♠ has been played, unless you hold nothing else.",
        ),
        "not-needed": (
            "Hearts need no breaking",
            "hearts need no breaking",
            "Hearts need no breaking before they are led.",
        ),
    },
    "queen_lead": {
        "any-time": ("Q♠ may be led before hearts are broken", "", "Q♠ may be led before hearts are broken."),
        "after-breaking": (
            "Q♠ waits until hearts are broken",
            "Q♠ is not led until hearts are broken",
            "You may not lead Q♠ until hearts are broken, unless you hold nothing else but hearts.",
        ),
    },
    "kitty": {
        "none": ("No kitty", "", "There is no kitty."),
        "first-trick": (
            "The first trick takes a kitty",
            "a kitty goes to the first trick",
            "Whoever wins the first trick takes it, alone may look at it, and scores any points in it.",
        ),
        "first-penalty": (
            "The first penalty takes a kitty",
            "a kitty goes to the first penalty",
            "Whoever wins the first trick with a penalty card in it, or else the last, takes it, "
            "alone may look at it, and scores any points in it.",
        ),
    },
    "only_queen_and_hearts": {
        "lead-queen": ("Q♠ must be led", "", "On lead before hearts are broken, you must lead Q♠."),
        "lead-either": (
            "A heart may be led instead of Q♠",
            "a heart may be led instead of Q♠",
            "On lead, you may choose Q♠ or a heart.",
        ),
    },
    "moon": {
        "add": (
            "A moon adds to the others",
            "",
            "Take every penalty card and they cost you nothing: everyone else gets {moon:number}.",
            "Take every penalty card and they cost your side nothing: each opponent gets {moon:number}.",
        ),
        "subtract": (
            "A moon subtracts from the shooter",
            "a moon subtracts from the shooter",
            "Take every penalty card and {moon:number} comes off your score instead.",
            "Take every penalty card and {twice:number} comes off your side’s score instead.",
        ),
        "choose": (
            "The shooter chooses",
            "the shooter chooses",
            "Take every penalty card and you choose: add {moon:number} to everyone else, "
            "or take {moon:number} off your own score.",
            "Take every penalty card and you choose: add {moon:number} to each opponent, "
            "or take {twice:number} off your side’s score.",
        ),
        "add-unless-losing": (
            "A moon adds, unless that loses the game",
            "a moon adds, unless that loses the game",
            "Take every penalty card and everyone else gets {moon:number}. "
            "If that would lose you the game, {moon:number} comes off your score.",
            "Take every penalty card and each opponent gets {moon:number}. "
            "If that would lose you the game, {twice:number} comes off your side’s score.",
        ),
        "none": (
            "No shooting the moon",
            "no shooting the moon",
            "There is no moon: every penalty card you take counts against you.",
        ),
    },
    "sun": {
        "same": ("The same as a moon", "", "Taking every trick scores the same as a moon."),
        "double": (
            "Every trick doubles the moon",
            "every trick doubles the moon",
            "Taking every trick, the sun, doubles the moon to {twice:number}.",
        ),
    },
    "exact_target": {
        "ends": (
            "It ends the game",
            "",
            "A total of exactly {target:number} ends the game.",
            "A side’s total of exactly {target:number} ends the game.",
        ),
        "halves": (
            "Landing on the target halves a total",
            "landing on the target halves a total",
            "A total of exactly {target:number} is halved.",
            "A side’s total of exactly {target:number} is halved.",
        ),
        "zeroes": (
            "Landing on the target zeroes a total",
            "landing on the target zeroes a total",
            "A total of exactly {target:number} goes back to 0.",
            "A side’s total of exactly {target:number} goes back to 0.",
        ),
        "wins": (
            "Landing on the target wins",
            "landing on the target wins",
            "Whoever lands on exactly {target:number} wins the game instead.",
            "A side that lands on exactly {target:number} wins the game instead.",
        ),
    },
    "tie": {
        "shared": (
            "A tie shares the win",
            "",
            "Players tied for the lowest total share the win.",
            "Sides tied for the lowest total share the win.",
        ),
        "play-on": (
            "A tie plays on",
            "a tie plays on",
            "If the lowest totals are tied, play goes on until one is lowest.",
        ),
    },
    "partners": {
        "none": ("Everyone plays alone", "", "Everyone plays alone."),
        "opposite": (
            "Opposite seats are partners",
            "opposite seats are partners",
            "The player opposite is your partner, and your scores are added together. "
            "You see nothing of each other’s hands.",
        ),
    },
    "partners_moon": {
        "one-player": (
            "One player must take them all",
            "",
            "One player must take every penalty card: if partners split them, there is no moon.",
        ),
        "shared": (
            "Partners may share a moon",
            "partners may share a moon",
            "Partners may take the penalty cards between them. Whoever took more points is the shooter.",
        ),
    },
}
LABELS, PHRASES, SENTENCES, SENTENCES_FOR_SIDES = (
    {
        (key, choice): say(f"{key.replace('_', '-')}-{choice}-{use}", words[place])
        for key, choices in _CHOICES.items()
        for choice, words in choices.items()
        if place < len(words) and words[place]
    }
    for place, use in enumerate(("label", "phrase", "sentence", "for-sides"))
)

SENTENCE = say("sentence", "{words:clause}.")
SUMMARY = say("summary", "{phrases:clause-list}.")
PLAYERS = say("players", "{players:number} players, with {size:number} {size:card/cards} each.")
KITTY = say("kitty", "A kitty of {size:number} {size:card/cards} is dealt face down. {taking:clause}")
SO_MANY_PLAYERS = say("so-many-players", "{players:number} players")
LEFT_OUT = say("left-out", "The pack is played without {cards:cards}.")
WITHOUT = say("without", "without {cards:cards}")
NO_PASSING = say("no-passing", "no cards are passed")
ALWAYS_PASS = say("always-pass", "always pass {count:number} {count:card/cards} {way:clause}")
PASS_CYCLE = say("pass-cycle", "pass {count:number} {count:card/cards}, deal by deal: {steps:clause-steps}")
WAYS = {
    way: say(f"way-{way}", words)
    for way, words in {"left": "left", "right": "right", "across": "across", "hold": "no pass"}.items()
}
SUN_WORTH = say("sun-worth", "Taking every trick, the sun, is worth {sun:number} in place of {moon:number}.")
SUN_PHRASE = say("sun-phrase", "every trick is worth {sun:number}")
MOON_WORTH = say(
    "moon-worth", "A moon is worth {moon:number}, though the penalty cards come to {points:number}."
)
MOON_PHRASE = say("moon-phrase", "a moon is worth {moon:number}")
REBATE = say(
    "rebate", "A total that rises to exactly a multiple of {rebate:number} drops by {rebate:number}."
)
REBATE_AT_TARGET = say(
    "rebate-at-target",
    "A total that rises to exactly a multiple of {rebate:number} drops by {rebate:number}, "
    "even at {target:number}, before it can count as landing there.",
)
REBATE_PHRASE = say("rebate-phrase", "a multiple of {rebate:number} drops by {rebate:number}")
LOWEST_DEALT_LEADS = say("lowest-dealt-leads", "Whoever holds the lowest club that was dealt leads it first.")
LOWEST_DEALT_CHOOSES = say(
    "lowest-dealt-chooses", "Whoever holds the lowest club that was dealt leads any club first."
)
NO_TRICK = say("no-trick", "Taking no trick takes {bonus:number} off your score.")
NO_TRICK_UNLESS = say(
    "no-trick-unless", "Taking no trick takes {bonus:number} off your score, unless someone shoots."
)
NO_TRICK_PHRASE = say("no-trick-phrase", "no tricks takes off {bonus:number}")
PLAYED_TO = say("played-to", "played to {target:number}")
SO_MANY_DEALS = say("so-many-deals", "{deals:number} {deals:deal/deals}")
REACHES = say("reaches", "the deal in which a total reaches {target:number}")
PASSES = say("passes", "the deal in which a total passes {target:number}")
ENDING = say("ending", "The game ends after {when:clause}. The lowest total wins.")
ENDING_FOR_SIDES = say(
    "ending-for-sides", "Totals go by side. The game ends after {when:clause}. The lowest total wins."
)

VALUES = say("values", "{groups:clause-row}")
NO_CARD_SCORES = say("no-card-scores", "no card scores")
HEARTS = say("hearts", "hearts")
EACH_HEART = say("each-heart", "each heart")
EACH_OTHER_HEART = say("each-other-heart", "each other heart")
THESE_CARDS = say("these-cards", "{cards:cards}")
AT_THEIR_RANK = say("at-their-rank", "hearts cost their rank (J 11 to A 14)")
HEARTS_COST = say("hearts-cost", "{hearts:clause} costs {points:number}")
HEARTS_TAKE_OFF = say("hearts-take-off", "{hearts:clause} takes off {points:number}")
CARDS_COST = say("cards-cost", "{cards:cards} {cards:costs/each cost} {points:number}")
CARDS_COST_NOTHING = say("cards-cost-nothing", "{cards:cards} {cards:costs/cost} nothing")
CARDS_TAKE_OFF = say("cards-take-off", "{cards:cards} {cards:takes/each take} off {points:number}")

# A refusal names a rule by its key in a rules file, and follows words such as "cannot use the rules:".
NOT_A_TABLE = say("not-a-table", "rules must be a table of keys and values")
NO_SUCH_RULE = say("no-such-rule", "there is no rule called {key:text}")
DID_YOU_MEAN = say("did-you-mean", "{fault:fragment}; did you mean {near:text}?")
OUT_OF_RANGE = say(
    "out-of-range", "{key:text} must be a whole number from {least:digits} to {most:digits}, not {given:text}"
)
NO_SUCH_CHOICE = say("no-such-choice", "{key:text} must be one of {choices:text}, not {given:text}")
NO_SUCH_SUN = say("no-such-sun", "sun must be same, double or a whole number such as 39, not {given:text}")
HANDS_TOO_SMALL = say(
    "hands-too-small", "hands of {size:number} are too small to pass {count:number} and play"
)
NO_CLUBS = say("no-clubs", "a club must be led first, but every club is removed")
CLUBS_IN_KITTY = say("clubs-in-kitty", "a club must be led first, but every club could be in the kitty")
DOUBLE_SUN_NEEDS_MOON = say("double-sun-needs-moon", "a double sun needs a moon rule")
SUN_NEEDS_MOON = say("sun-needs-moon", "a sun with a worth of its own needs a moon rule")
ODD_PARTNERS = say("odd-partners", "partners sit opposite, so they need 4 or 6 players, not {players:number}")
ENDLESS_TIE = say("endless-tie", "no card scores, so playing on after a tie would never end")
ENDLESS_SUM = say("endless-sum", "card values and bonuses sum to {total:number}, so the game might never end")
ENDLESS_MOONS = say(
    "endless-moons", "with one penalty card every deal subtracts a moon, so the game would never end"
)
ENDLESS_HALVING = say(
    "endless-halving", "every total would land on the target and halve, so the game might never end"
)
ENDLESS_ROUND = say(
    "endless-round", "no total could get past the target under these rules, so the game might never end"
)
CYCLE_NOT_A_LIST = say("cycle-not-a-list", "pass_cycle must be a list of directions")
CYCLE_LENGTH = say("cycle-length", "pass_cycle must list from 1 to {most:number} directions")
NOBODY_ACROSS = say(
    "nobody-across", "nobody sits across at a table of {players:number}: take across out of pass_cycle"
)
IN_RULE = say("in-rule", "{key:text}: {fault:clause}")
NOT_CARDS = say("not-cards", "it must be a list of cards")
REMOVED_TWICE = say("removed-twice", "removed names {card:text} twice")
UNEQUAL_HANDS = say(
    "unequal-hands", "the {left:number} {left:card/cards} left do not make {players:number} equal hands"
)
VALUES_NOT_A_TABLE = say("values-not-a-table", "values must be a table of cards and their points")
TWO_VALUES = say("two-values", "{card:text} is given two values")
VALUE_NOT_IN_PACK = say("value-not-in-pack", "{card:text} has a value but is not in the pack")
