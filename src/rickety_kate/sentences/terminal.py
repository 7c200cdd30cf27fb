"""What the game in the terminal says."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

WELCOME = say("welcome", "Welcome. {company:clause}")
WELCOME_BACK = say("welcome-back", "Welcome back. {company:clause}")
AGAINST_ONE_LEVEL = say("against-one-level", "You play {bots:seats}, {level:text} bots.")
AGAINST = say("against", "You play {bots:clauses}.")
WITH_AND_AGAINST = say("with-and-against", "Your partner is {partner:clause}. You play {bots:clauses}.")
A_BOT = say("a-bot", "{who:seat} ({level:text} bot)")
KEEPS_ITS_RULES = say("keeps-its-rules", "A resumed game keeps its own rules, bots and seed.")
NOTHING_TO_RESUME = say("nothing-to-resume", "There is no unfinished game: start one with rickety-kate play")
TOO_MANY_BOTS = say(
    "too-many-bots", "This table has room for {room:number} {room:bot/bots}, not {given:number}"
)
NO_SUCH_OPTION = say("no-such-option", "There is no {option:text} {typed:text}: choose from {choices:text}")
WARMING = say("warming", "Loading the strong bots. The very first time, this can take a minute.")
MOVED_ON = say("moved-on", "This game has moved on in another window.")
TAKEN_BACK = say("taken-back", "Taken back.")
SAVED = say("saved", "Your game is saved. Go on with: rickety-kate play --resume")
REVIEW_IT = say("review-it", "Review it with: rickety-kate review {path:text}")
NOTHING_TO_RECORD = say("nothing-to-record", "No deal has been finished, so there is nothing to record yet.")

CANNOT_RECORD = say("cannot-record", "Cannot record to {path:text}: {fault:fragment}")
STILL_IN_HISTORY = say("still-in-history", "{fault:fragment}. The game is still in your history")
NO_FOLDER = say("no-folder", "its folder does not exist")
FOLDER_READ_ONLY = say("folder-read-only", "its folder cannot be written to")
READ_ONLY = say("read-only", "it cannot be written to")
NOT_A_RECORD = say("not-a-record", "it holds something other than a game record, which would be lost")

HELP = {
    typed: say(f"help-{name}", words)
    for name, typed, words in [
        ("play", "qs  10h  Q♠", "Play a card. The rank alone will do, when only one card fits."),
        ("pass", "qs ah kh", "Pass these cards."),
        ("enter", "Enter", "Play your only legal card."),
        ("hint", "hint", "The expert's choice, why, and what the others cost."),
        ("why", "why 3s", "What is wrong with that card, or that pass."),
        ("review", "review", "Your costliest choices in the last finished deal."),
        ("auto", "auto", "Take the expert's choice."),
        ("undo", "undo", "Take back your last choice in this deal."),
        ("cards", "cards", "The cards gone, and who is out of which suit."),
        ("finish", "finish", "End the deal, once the rest cannot change a score."),
        ("last", "last", "The last trick."),
        ("kitty", "kitty", "Who has the kitty, and its cards if you took it."),
        ("score", "score", "The score sheet."),
        ("rules", "rules", "The rules in force."),
        ("quit", "quit", "Leave. Every move is saved."),
    ]
}

ASK_PASS = say("ask-pass", "Pass {count:number} {count:card/cards} {direction:text} to {receiver:seat}")
ASK_MOON = say("ask-moon", "Add or subtract")
ASK_ONLY_CARD = say("ask-only-card", "Enter plays {card:card}")
ASK_LEAD = say("ask-lead", "Your lead")
ASK_FOLLOW = say("ask-follow", "Follow {suit:suits}")
ASK_DISCARD = say("ask-discard", "No {suit:suits}, so discard")
ASK_NEXT_DEAL = say("ask-next-deal", "Enter deals again")
TYPE_A_CHOICE = say("type-a-choice", "Type add or subtract.")
TYPE_A_CARD = say("type-a-card", "Type a card, like {example:text}, or help.")
TYPE_CARDS = say("type-cards", "Type {count:number} {count:card/cards}, like {example:text}, or help.")
QUIT_OR_QUEEN = say("quit-or-queen", "Type quit to leave, or {queens:texts-or} for the queen.")
DID_YOU_MEAN = say("did-you-mean", "Did you mean {command:text}?")
ONE_AT_A_TIME = say("one-at-a-time", "Play one card at a time")
NOT_UNDERSTOOD = say("not-understood", "{typed:text} is not a card or a command")
WHICH_CARD = say("which-card", "Which {rank:text}: {cards:cards-or}?")
NONE_HELD = say("none-held", "You have no {rank:text}")
REST_ARE_YOURS = say("rest-are-yours", "The rest are yours: type finish to end the deal.")
SETTLED = say("settled", "No play can change a score now: type finish to end the deal.")

BREAKING_A_TIE = say("breaking-a-tie", "playing on to break the tie")
GAME_OF = say("game-of", "game of {deals:number} {deals:deal/deals}")
GAME_TO = say("game-to", "game to {target:number}")
NO_PASS = say("no-pass", "no pass")
PASSING = say("passing", "pass {direction:text}")
BROKEN = say("broken", "hearts broken")
NOT_BROKEN = say("not-broken", "hearts not broken")
EXCHANGE = say(
    "exchange", "You passed {passed:card-row} to {receiver:seat}, and got {got:card-row} from {giver:seat}."
)
LEADS = say("leads", "{who:seat} {who:leads/lead} {card:card}")
PLAYS = say("plays", "{who:seat} {who:plays/play} {card:card}")
TAKES = say("takes", "{who:seat} {who:takes/take} the trick.")
TAKES_POINTS = say("takes-points", "{who:seat} {who:takes/take} the trick: {n:number} {n:point/points}.")
TAKES_KATE = say("takes-kate", "{who:seat} {who:takes/take} Rickety Kate: {n:number} {n:point/points}!")
NO_KITTY = say("no-kitty", "These rules have no kitty.")
KITTY_LIES = say("kitty-lies", "A {size:number}-card kitty lies face down. The first trick takes it.")
KITTY_WAITS = say("kitty-waits", "A {size:number}-card kitty lies face down. The first penalty takes it.")
HAS_THE_KITTY = say("has-the-kitty", "{who:seat} took the kitty, face down.")
YOUR_KITTY = say(
    "your-kitty", "You took the kitty: {cards:card-row}, {n:number} {n:point/points}. Only you have seen it."
)
KITTY_WAS = say("kitty-was", "{who:seat} took the kitty: {cards:card-row}, {n:number} {n:point/points}.")
NO_TRICK_YET = say("no-trick-yet", "No trick has been taken yet.")
HOLDS = say("holds", "{who:seat} {who:has/have} {cards:card-row}.")
LACKS = say("lacks", "{who:seat} {who:has/have} no {suits:clauses-or}.")
LACKS_AND_HOLDS = say(
    "lacks-and-holds", "{who:seat} {who:has/have} no {suits:clauses-or}, and {who:has/have} {cards:card-row}."
)
A_SUIT = say("a-suit", "{suit:suits}")

MOON_OFFER = say("moon-offer", "{who:seats} shot the moon! The totals would be:")
SHOOTS = say("shoots", "{who:seats} {who:shoots/shoot} the {body:clause}!")
SHOOTS_AND_CHOOSES = say(
    "shoots-and-chooses",
    "{who:seats} {who:shoots/shoot} the {body:clause} and {who:chooses/choose} to {choice:text}!",
)
MOON = say("moon", "moon")
SUN = say("sun", "sun")
TAKES_NO_TRICK = say("takes-no-trick", "{who:seat} {who:takes/take} no trick: {n:number} {n:point/points}.")
HALVED = say("halved", "{who:seats} {who:lands/land} on {target:number}, halved to {total:number}.")
ZEROED = say("zeroed", "{who:seats} {who:lands/land} on {target:number}, and {who:goes/go} back to 0.")
LANDS = say("lands", "{who:seats} {who:lands/land} on exactly {target:number}.")
REBATED = say(
    "rebated", "{who:seats} {who:lands/land} on {total:number}, and {who:drops/drop} {rebate:number}."
)
WINS_BY_LANDING = say("wins-by-landing", "{who:seats} {who:wins/win} by landing on {n:number}!")
SIDE_TOTAL = say("side-total", "{who:seats} {total:number}")
SIDE_TOTALS = say("side-totals", "Sides: {sides:clause-row}.")
WINS = say("wins", "{who:seats} {who:wins/win} with {n:number} {n:point/points}.")
YOU_WIN = say("you-win", "{who:seats} {who:wins/win} with {n:number} {n:point/points}!")
SHARE_THE_WIN = say(
    "share-the-win", "{who:seats} {who:shares/share} the win with {n:number} {n:point/points} each."
)
SIDES_SHARE_THE_WIN = say(
    "sides-share-the-win", "{who:seats} {who:shares/share} the win with {n:number} {n:point/points} a side."
)
