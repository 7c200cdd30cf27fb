"""Why a card, a pass or a deal is refused."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

NOT_A_CARD = say("not-a-card", "{typed:text} is not a card: write the rank, then the suit, like QS or 10h")

PASS_FIRST = say("pass-first", "Everyone must pass first")
ALL_PLAYED = say("all-played", "Every card has been played")
NOT_THEIR_TURN = say("not-their-turn", "It is not {who:seat's} turn")
ALREADY_PLAYED = say("already-played", "The {card:card-name} has been played")
NOT_IN_HAND = say("not-in-hand", "The {card:card-name} is not in {who:seat's} hand")
MUST_FOLLOW = say("must-follow", "{who:seat} must follow {suit:suits}")
MUST_LEAD_CARD = say("must-lead-card", "{who:seat} must lead the {card:card-name}")
MUST_LEAD_A_CLUB = say("must-lead-a-club", "{who:seat} must lead a club")
NO_HEART_YET = say("no-heart-yet", "{who:seat} cannot play a heart on the first trick")
NO_PENALTY_YET = say("no-penalty-yet", "{who:seat} cannot play the {card:card-name} on the first trick")
HEARTS_NOT_BROKEN = say("hearts-not-broken", "{who:seat} cannot lead a heart until hearts are broken")
QUEEN_MUST_WAIT = say("queen-must-wait", "{who:seat} cannot lead the queen of spades until hearts are broken")

NO_PASS = say("no-pass", "There is no pass in a hold deal")
ALREADY_PASSED = say("already-passed", "{who:seat} {who:has/have} already passed")
PASS_COUNT = say("pass-count", "{who:seat} must pass {count:number} {count:card/cards}, not {given:number}")
PASSED_TWICE = say("passed-twice", "{who:seat} cannot pass the {card:card-name} twice")

NO_MOON = say("no-moon", "There is no moon to choose for")
NOT_THE_SHOOTER = say("not-the-shooter", "Only the shooter chooses")
NO_SUCH_CHOICE = say("no-such-choice", "The shooter chooses add or subtract, not {given:text}")

GAME_OVER = say("game-over", "The game is over")
DEAL_NOT_OVER = say("deal-not-over", "This deal is still being played")
DEAL_NUMBER = say("deal-number", "Deals are numbered from 1")
NO_SUCH_DIRECTION = say("no-such-direction", "The direction must be one of {known:text}, not {given:text}")
NOBODY_ACROSS = say("nobody-across", "Nobody sits across at a table of {players:number}")
BAD_TOTALS = say("bad-totals", "The totals must be {players:number} whole numbers, one for each seat")
NO_SUCH_SEAT = say("no-such-seat", "There is no seat {given:text}: seats run from 0 to {last:number}")
HAND_COUNT = say("hand-count", "There must be {players:number} hands, not {given:number}")
HAND_SIZE = say("hand-size", "{who:seat} must be dealt {size:number} {size:card/cards}, not {given:number}")
DEALT_TWICE = say("dealt-twice", "The {card:card-name} is dealt twice")
NOT_IN_PACK = say("not-in-pack", "The {card:card-name} is not in the pack")
