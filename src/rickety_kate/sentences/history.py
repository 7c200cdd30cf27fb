"""Refusals about a player's history, and the files that go in and out of it."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

NOT_YOURS = say("not-yours", "That game is not in your history.")
FIRST_DEAL_HIDDEN = say(
    "first-deal-hidden", "The first deal is still being played. Its cards stay hidden until it is over."
)
NOT_AN_UPLOAD = say("not-an-upload", "Only an uploaded record can be removed by itself.")
NEWER_HISTORY = say(
    "newer-history", "Your history was written by a newer version of Rickety Kate. Upgrade to open it."
)
NO_ROOM = say(
    "no-room",
    "A history holds at most {games:number} {games:game/games} from files, or {megabytes:number} MB of them.",
)

RECORD_TOO_LARGE = say(
    "record-too-large", "That file is too large for a game record: the limit is {kilobytes:number} KB."
)
BAD_RECORD = say("bad-record", "That record cannot be read: {fault:text}")
GAME_TOO_LONG = say(
    "game-too-long", "That game is too long to keep: written in full it passes {kilobytes:number} KB."
)

EXPORT_TOO_LARGE = say(
    "export-too-large", "That file is too large to import in one piece: the limit is {megabytes:number} MB."
)
NOT_AN_EXPORT = say("not-an-export", "That file is not a Rickety Kate export.")
NOT_TEXT = say("not-text", "That file is not a Rickety Kate export: {fault:text}.")
MAYBE_A_RECORD = say(
    "maybe-a-record",
    "That file is not a Rickety Kate export. To review a single game's record, use Upload a record.",
)
CUT_SHORT = say("cut-short", "That export is damaged or cut short at line {line:text}.")
NEWER_EXPORT = say(
    "newer-export", "That export is from a newer version of Rickety Kate. Upgrade to import it."
)
DAMAGED_KEY = say("damaged-key", "That export is damaged at {key:text}: {fault:text}.")
DAMAGED_GAME = say("damaged-game", "That export is damaged at {key:text} of game {game:text}: {fault:text}.")
DAMAGED_PAD = say(
    "damaged-pad", "That export is damaged at {key:text} of score pad {pad:text}: {fault:text}."
)
CHANGED_MEANWHILE = say(
    "changed-meanwhile",
    "Your games kept changing during the import. Leave any game that is open, and try again.",
)
UNREADABLE_GAME = say("unreadable-game", "Game {game:text} of that export cannot be read: {fault:text}")
NO_SUCH_SEAT = say("no-such-seat", "Game {game:text} of that export has no seat {seat:text}.")
GAME_CUT_SHORT = say(
    "game-cut-short", "Game {game:text} of that export is cut short in the middle of a deal."
)
DAMAGED_RULES = say("damaged-rules", "That export is damaged at the saved rules {name:text}: {fault:text}.")
LEAVES_OUT = say(
    "leaves-out",
    "Any deal that was still being played, since its cards are hidden; and your seats with friends. "
    "An unfinished game against bots goes on from its last finished deal.",
)
CANNOT_CONTINUE = say("cannot-continue", "Only an unfinished game against bots can be continued.")
