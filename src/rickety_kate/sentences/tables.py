"""What a table refuses, to the player who asked."""

from collections.abc import Iterable

from rickety_kate.sentences import Subject

say = Subject(__name__)

REMOVED = say("removed")
NOT_YOUR_GAME = say("not-your-game")
JOIN_FIRST = say("join-first")
WATCHING = say("watching")
NO_SUCH_SEAT = say("no-such-seat")
ALREADY_PASSED = say("already-passed")
MOVED_ON = say("moved-on")
DEAL_IN_PLAY = say("deal-in-play")
ONLY_HOST_DEALS = say("only-host-deals")
REST_MATTERS = say("rest-matters")
NO_UNDO_WITH_FRIENDS = say("no-undo-with-friends")
NOTHING_TO_UNDO = say("nothing-to-undo")
NOT_YOUR_TURN = say("not-your-turn")
NOT_STARTED = say("not-started")
MOVED_ON_SINCE = say("moved-on-since")
GAME_OVER = say("game-over")
PAUSED = say("paused")
AIDS_OFF = say("aids-off")
NO_DAILY_AIDS = say("no-daily-aids")
STARTED = say("started")
NOBODY_SEATED = say("nobody-seated")
LEAVE_INSTEAD = say("leave-instead")
CANNOT_PAUSE = say("cannot-pause")
FRIENDS_ONLY = say("friends-only")
HOST_ONLY = say("host-only")
GONE = say("gone")
RULES_FIXED = say("rules-fixed")
SEATING_FIXED = say("seating-fixed")
CANNOT_JOIN = say("cannot-join")
ALREADY_SEATED = say("already-seated")
DEAD_LINK = say("dead-link")
YOU_HAVE_SEEN = say("you-have-seen")
BLANK_NAME = say("blank-name")
BLANK_CHAT = say("blank-chat")
NO_REMATCH = say("no-rematch")
NOT_FOR_A_STAND_IN = say("not-for-a-stand-in")
CANNOT_VOUCH_FOR_SELF = say("cannot-vouch-for-self")
EMPTY_SEASON = say("empty-season")
PAD_PLAYERS = say("pad-players")
NOT_YOUR_PAD = say("not-your-pad")
PAD_CLOSED = say("pad-closed")
NO_SUCH_DEVICE = say("no-such-device")
NOT_THIS_DEVICE = say("not-this-device")
DEVICE_TOO_NEW = say("device-too-new")


@say.with_parts("no-such-bot")
def NO_SUCH_BOT(*, given: str, levels: Iterable[str]) -> None: ...
@say.with_parts("wrong-number-of-bots")
def WRONG_NUMBER_OF_BOTS(*, seats: float, given: float) -> None: ...
@say.with_parts("clock-range")
def CLOCK_RANGE(*, least: float, most: float) -> None: ...
@say.with_parts("seat-in-use")
def SEAT_IN_USE(*, name: str) -> None: ...
@say.with_parts("seat-taken")
def SEAT_TAKEN(*, name: str) -> None: ...
@say.with_parts("already-here")
def ALREADY_HERE(*, name: str) -> None: ...
@say.with_parts("full")
def FULL(*, most: float) -> None: ...
@say.with_parts("no-such-reaction")
def NO_SUCH_REACTION(*, reactions: str) -> None: ...
@say.with_parts("they-have-seen")
def THEY_HAVE_SEEN(*, name: str) -> None: ...
@say.with_parts("long-name")
def LONG_NAME(*, most: float) -> None: ...
@say.with_parts("long-chat")
def LONG_CHAT(*, most: float) -> None: ...
@say.with_parts("too-long")
def TOO_LONG(*, target: float, deals: float, highest: float) -> None: ...
@say.with_parts("deal-limit")
def DEAL_LIMIT(*, deals: float) -> None: ...
@say.with_parts("both-playing")
def BOTH_PLAYING(*, name: str, other: str) -> None: ...
@say.with_parts("too-many-rules")
def TOO_MANY_RULES(*, most: float) -> None: ...
@say.with_parts("pad-too-old")
def PAD_TOO_OLD(*, most: float) -> None: ...


@say.with_parts("only-they-allow")
def ONLY_THEY_ALLOW(*, name: str) -> None: ...


@say.with_parts("both-there")
def BOTH_THERE(*, name: str, other: str) -> None: ...
