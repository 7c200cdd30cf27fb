"""Why a request or a socket's message is refused, whatever it asked for."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

NOT_JSON = say("not-json", "Cannot read that: it should be sent as JSON")
MISSHAPEN = say("misshapen", "Cannot read {field:text}: {fault:text}")
TOO_LARGE = say("too-large", "A request can be at most {kilobytes:number} KB")
NO_SUCH_ADDRESS = say("no-such-address", "There is nothing at that address")
NO_SUCH_COMMAND = say("no-such-command", "There is no command {given:text}")
STORAGE_AWAY = say("storage-away", "The server cannot use its database just now. Try again in a moment")
WENT_WRONG = say("went-wrong", "Something went wrong in the game's own code, so that was not done")
COACH_BUSY = say("coach-busy", "The coach is busy. Try again in a moment")
STILL_THINKING = say("still-thinking", "The coach is still thinking about your last question")

NO_SUCH_TABLE = say(
    "no-such-table", "There is no such table. A lobby that nobody has used for a day is cleared away"
)
DAMAGED_TABLE = say("damaged-table", "This game is damaged in the database, and cannot be opened")
NOT_WAITING = say("not-waiting", "That is not one of your unfinished games")
NO_SUCH_CODE = say("no-such-code", "No table has that code. Check it with whoever invited you")
TOO_MANY_LOBBIES = say(
    "too-many-lobbies",
    "You already have {most:number} {most:lobby/lobbies} waiting. Start or leave one first",
)
NO_INVITATION = say("no-invitation", "Only a table with friends has an invitation")
NEEDS_A_SERVER = say(
    "needs-a-server", "Playing with friends on other devices needs a server: run rickety-kate on a computer"
)
OWNER_ONLY = say(
    "owner-only", "Only the owner of this machine can do that, at the address that rickety-kate opens"
)
RULES_TOO_LARGE = say("rules-too-large", "it is larger than {kilobytes:number} KB")

TOO_MANY = say("too-many", "Too many {what:text} in a short time. Wait a moment and try again")
SERVER_FULL = say("server-full", "This server is full. Try again later")
CROWDED = say("crowded", "There are too many connections from your network. Close some tabs and try again")
TOO_MANY_TABS = say("too-many-tabs", "This table is open in too many of your tabs")
TOO_MANY_WATCHING = say("too-many-watching", "Too many people are watching this table")

NOT_OUR_NAME = say(
    "not-our-name",
    "This server does not answer to that name. Whoever runs it can add the name with --public-url or "
    "--allow-host",
)
NOT_OUR_PAGE = say("not-our-page", "This server takes requests only from its own pages")
REACH_IS_FIXED = say(
    "reach-is-fixed", "This server was started with --host or --public-url, which decide who can reach it"
)
NO_HOME_NETWORK = say(
    "no-home-network", "This machine has no address on a home network to listen on. Is it on the Wi-Fi?"
)
NO_TUNNEL_PROGRAM = say(
    "no-tunnel-program", "Install cloudflared, which is free from Cloudflare, and start Rickety Kate again"
)
NO_TUNNEL = say("no-tunnel", "The tunnel did not open. The last that cloudflared said was: {said:text}")
