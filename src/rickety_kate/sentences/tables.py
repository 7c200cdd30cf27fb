"""What a table refuses, to the player who asked."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

REMOVED = say("removed", "The host has removed you from this table")
NOT_YOUR_GAME = say(
    "not-your-game", "This game belongs to another browser, or this one is not keeping cookies"
)
JOIN_FIRST = say("join-first", "Join the table first")
WATCHING = say("watching", "You are watching, not playing")
NO_SUCH_SEAT = say("no-such-seat", "There is no such seat at this table")
NO_SUCH_BOT = say("no-such-bot", "There is no bot called {given:text}: choose from {levels:texts-or}")
ALREADY_PASSED = say("already-passed", "You have already passed")
MOVED_ON = say("moved-on", "The table has moved on")
DEAL_IN_PLAY = say("deal-in-play", "This deal is still being played")
ONLY_HOST_DEALS = say("only-host-deals", "Only the host can deal before everyone is ready")
REST_MATTERS = say("rest-matters", "The rest of the deal still matters")
NO_UNDO_WITH_FRIENDS = say("no-undo-with-friends", "There is no undo at a table with friends")
NOTHING_TO_UNDO = say("nothing-to-undo", "There is nothing to undo in this deal")
NOT_YOUR_TURN = say("not-your-turn", "It is not your turn")
NOT_STARTED = say("not-started", "The game has not started")
MOVED_ON_SINCE = say("moved-on-since", "The table has moved on since you chose that")
GAME_OVER = say("game-over", "The game is over")
PAUSED = say("paused", "The host has paused the game")
AIDS_OFF = say("aids-off", "The host has not allowed aids")
NO_DAILY_AIDS = say("no-daily-aids", "The daily deal has no aids")
STARTED = say("started", "The game has already started")
NOBODY_SEATED = say("nobody-seated", "Somebody has to take a seat first")
LEAVE_INSTEAD = say("leave-instead", "To go yourself, leave the table")
CANNOT_PAUSE = say("cannot-pause", "Only a game in play can be paused")
FRIENDS_ONLY = say("friends-only", "That is only for a table with friends")
HOST_ONLY = say("host-only", "Only the host can do that")
GONE = say("gone", "They are no longer at the table")
CLOCK_RANGE = say("clock-range", "The turn clock must be from {least:number} to {most:number} seconds")
RULES_FIXED = say("rules-fixed", "The rules cannot change once the game has started")
SEATING_FIXED = say("seating-fixed", "The seating cannot change once the game has started")
SEAT_IN_USE = say("seat-in-use", "{name:text} is playing in that seat")
CANNOT_JOIN = say("cannot-join", "You cannot join this table")
ALREADY_SEATED = say("already-seated", "You already have a seat")
DEAD_LINK = say(
    "dead-link", "This private link no longer works. Ask for a new one, or ask the host for your seat"
)
SEAT_TAKEN = say("seat-taken", "{name:text} is in that seat")
ALREADY_HERE = say("already-here", "This browser is already playing here as {name:text}")
FULL = say("full", "This table is full: it holds {most:number} {most:person/people}")
NO_SUCH_REACTION = say("no-such-reaction", "The reactions are {reactions:text}")
YOU_HAVE_SEEN = say(
    "you-have-seen", "You have seen another hand in this deal, so that seat must wait for the next"
)
THEY_HAVE_SEEN = say(
    "they-have-seen", "{name:text} has seen another hand in this deal, so that seat must wait for the next"
)
BLANK_NAME = say("blank-name", "A name cannot be blank")
LONG_NAME = say("long-name", "A name can have at most {most:number} {most:character/characters}")
BLANK_CHAT = say("blank-chat", "A message cannot be blank")
LONG_CHAT = say("long-chat", "A message can have at most {most:number} {most:character/characters}")
TOO_LONG = say(
    "too-long",
    "A game to {target:number} would last over {deals:number} {deals:deal/deals}, which is too long to keep. "
    "Choose a target of at most {highest:number}",
)
DEAL_LIMIT = say(
    "deal-limit",
    "This game has had {deals:number} {deals:deal/deals}, which is all that a record holds. Start a new game",
)
NO_REMATCH = say("no-rematch", "A rematch follows a whole game")
NOT_FOR_A_STAND_IN = say("not-for-a-stand-in", "You are only standing in for the host, so you cannot do that")
CANNOT_VOUCH_FOR_SELF = say(
    "cannot-vouch-for-self", "Someone else in the party has to say that it is you. Or open your private link"
)
BOTH_PLAYING = say("both-playing", "{name:text} and {other:text} both have a seat in this game")
EMPTY_SEASON = say("empty-season", "No game has been finished this season")
TOO_MANY_RULES = say(
    "too-many-rules", "A party keeps {most:number} {most:set/sets} of rules. Delete one to save another"
)
PAD_PLAYERS = say("pad-players", "Each player on the score pad must be a different person in the party")
NOT_YOUR_PAD = say("not-your-pad", "Someone else keeps that score pad")
PAD_TOO_OLD = say(
    "pad-too-old", "Only the party's last {most:number} score {most:pad/pads} can change its ladder"
)
