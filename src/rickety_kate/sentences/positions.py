"""Why an engine's request is no position. A key is named as the protocol spells it."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

NOT_AN_OBJECT = say("not-an-object", "a request must be a JSON object")
TOO_LONG = say("too-long", "a request may be at most {most:number} bytes long")
NOT_JSON = say("not-json", "this line is not JSON: {cause:text} at character {at:digits}")
NOT_TEXT = say("not-text", "this line is not UTF-8 text")
TOO_DEEP = say("too-deep", "this line is nested too deeply, or holds too long a number")

MISSING = say("missing", "{key:text} is missing")
NOT_A_LIST = say("not-a-list", "{key:text} must be a list of at most 52 items")
NAMED_TWICE = say("named-twice", "{key:text} names {card:text} twice")
APPEARS_TWICE = say("appears-twice", "{card:text} appears twice")
NOT_IN_PACK = say("not-in-pack", "{card:text} is not in the pack")
HAND_SIZE = say("hand-size", "hand must have {size:number} {size:card/cards} here, not {given:number}")
PASS_SIZE = say("pass-size", "{key:text} must have {size:number} {size:card/cards}, not {given:number}")
NOT_A_PLAY = say("not-a-play", 'each of plays must be a seat and a card, like [3, "2C"]')
NOT_TOTALS = say("not-totals", "scores must be a list of {players:number} totals, one for each seat")
WRONG_LEGAL = say("wrong-legal", "legal must be what the rules allow here: {cards:text}")

NO_PASS = say("no-pass", "there is no pass in a hold deal")
NO_MOON = say("no-moon", "there is no moon to choose for")
KITTY_NOT_TAKEN = say("kitty-not-taken", "kitty is only for a seat that has taken one")
ALL_PLAYED = say("all-played", "every card has been played")
GAME_OVER = say("game-over", "the game has already ended, by these scores and rules")
WRONG_TURN = say("wrong-turn", "it is {turn:seat's} turn, not {seat:seat's}")
OUT_OF_TURN = say("out-of-turn", "play {number:number}, {card:text} by {seat:seat}, is out of turn")
ILLEGAL = say("illegal", "play {number:number}, {card:text} by {seat:seat}, is illegal: {rule:reported}")
PASSED_ELSEWHERE = say(
    "passed-elsewhere", "{card:text} was passed to {receiver:seat}, so no other seat can have it"
)
RECEIVED_AND_LOST = say(
    "received-and-lost", "{card:text} was received, but is neither in the hand nor played from it"
)
NO_FIT = say("no-fit", "no deal of the hidden cards fits these plays")
