"""Why a game record is refused. Most follow the number of their line, and a name is as the record has it."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

EMPTY = say("empty", "it is empty")
TOO_MANY_LINES = say("too-many-lines", "it has more than {most:number} lines")
LINE_TOO_LONG = say("line-too-long", "a line may have at most {most:number} characters")
NO_DEAL = say("no-deal", 'it holds no deal: one starts with "Deal 1" and a hand for every player')
LATER_VERSION = say(
    "later-version",
    "this program reads version {known:number} of the record format, not {given:text}: upgrade it",
)
GIVEN_BEFORE = say("given-before", "{label:text} was already given on line {line:digits}")
LONE_BACKSLASH = say("lone-backslash", "write a backslash twice between quotation marks, in {typed:text}")
NEEDS_A_NUMBER = say("needs-a-number", "{label:text} needs a whole number, not {given:text}")
NEEDS_NUMBERS = say(
    "needs-numbers",
    "{label:text} needs {count:number} whole numbers, in the order of the players, not {given:text}",
)

NO_PLAYERS = say("no-players", 'it needs a line like "Players: Ann, Bo, Cy, Di" before the first deal')
LIST_THE_PLAYERS = say(
    "list-the-players", "list the players with commas between them, like Ann, Bo, Kev (easy)"
)
LIST_BY_SEAT = say(
    "list-by-seat", 'list the players clockwise, not side by side, and add the line "Partners: opposite"'
)
PLAYER_COUNT = say("player-count", "name from {least:number} to {most:number} players, not {given:number}")
NO_SUCH_LEVEL = say("no-such-level", "{note:text} is not a bot's level")
NO_SUCH_SEAT = say("no-such-seat", "there is no seat {seat:number}: seats run from 0 to {last:number}")
NAMESAKES = say("namesakes", "two players are called {name:text}: use the seat's number, counting from 0")
NOT_A_PLAYER = say("not-a-player", "{name:text} is not one of the players: {players:text}")
BAD_TAG = say("bad-tag", "a tag's name is a few words of letters and digits, not {name:text}")
TAG_TWICE = say("tag-twice", "{name:text} is given twice")
TOO_MANY_TAGS = say("too-many-tags", "a record may have at most {most:number} tags")
CARDS_TOO_SOON = say("cards-too-soon", 'a line like "Deal 1" must come before the cards')
NOT_FOR_THE_HEAD = say("not-for-the-head", "{label:text} has no meaning at the head of a record")
START_A_COMMENT = say("start-a-comment", "{fault:fragment}; start a comment with #")

NOT_FOR_A_DEAL = say(
    "not-for-a-deal",
    "{label:text} has no meaning in a deal: start the line with Hand, Pass, Trick, "
    "Dealer, Direction, Moon, Scores or Totals and a colon, or with # for a comment",
)
CARDS_IN_HEADING = say("cards-in-heading", "cards need a line of their own, below the deal's heading")
SECOND_HAND = say("second-hand", "{name:text} already has a hand, on line {line:digits}")
SECOND_PASS = say("second-pass", "{name:text} already has a pass, on line {line:digits}")
NO_HAND = say("no-hand", "this deal has no hand for {name:text}")
HAND_SIZE = say("hand-size", "{name:text} must be dealt {size:number} {size:card/cards}, not {given:number}")
NOT_IN_PACK = say("not-in-pack", "{card:card} is not in the pack under these rules")
DEALT_TWICE = say("dealt-twice", "{card:card} is dealt twice: {name:text} has it already")
NO_KITTY = say(
    "no-kitty", 'these rules have no kitty: add a line like "Kitty: first-trick" before the first deal'
)
WRONG_KITTY = say("wrong-kitty", "the hands leave {cards:card-row} for the kitty, not {given:text}")
TOTALS_TOO_LARGE = say("totals-too-large", "these totals are too large")
YES_OR_NO = say("yes-or-no", "answer yes or no, not {given:text}")
WRONG_DEAL = say("wrong-deal", "deal {next:digits} comes next, not deal {given:digits}")
WRONG_TRICK = say("wrong-trick", "trick {next:number} comes next, not trick {given:number}")
WRONG_DEALER = say("wrong-dealer", "the deal moves left, so {name:text} deals")
WRONG_DIRECTION = say("wrong-direction", "the pass cycle gives this deal {direction:text}, not {given:text}")
WRONG_TOTALS_BEFORE = say("wrong-totals-before", "the earlier deals make the totals {totals:text}")
FIRST_DEAL_ONLY = say("first-deal-only", "only a record's first deal may say this")
UNFINISHED = say("unfinished", "It is unfinished, which only the last deal may be")
NOT_PASSED = say("not-passed", "everyone must pass before the first trick, and {name:text} has not")
TOO_MANY_TRICKS = say("too-many-tricks", "a deal has only {count:number} {count:trick/tricks}")
TRICK_SIZE = say("trick-size", "a trick has {size:number} {size:card/cards}, not {given:number}")
MOON_NOT_CHOSEN = say("moon-not-chosen", 'the shooter chooses: add a line "Moon: add" or "Moon: subtract"')
NOT_SCORED_YET = say("not-scored-yet", "a deal has no {label:text} until every trick is played")
WRONG_SCORES = say("wrong-scores", "the tricks make the {label:text} {right:text}, not {given:text}")

BROKEN_RULE = say("broken-rule", "{rule:reported}")
CANNOT_FOLLOW = say("cannot-follow", "no deal can follow deal {deal:digits}: {rule:reported}")
CANNOT_PASS = say("cannot-pass", "{name:text} cannot make this pass: {rule:reported}")
CANNOT_PLAY = say("cannot-play", "{name:text} cannot play {card:card}: {rule:reported}")
OUT_OF_ORDER = say(
    "out-of-order",
    "{name:text} cannot play {card:card}: {rule:reported} "
    "(cards go in the order played, and {leader:text} leads this trick)",
)
