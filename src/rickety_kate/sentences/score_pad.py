"""What the score pad says of points that do not add up, and of pads that cannot be kept."""

from rickety_kate.sentences import Card, Message, Seat, Subject

say = Subject(__name__)

NOBODY_TOOK_A_TRICK = say("nobody-took-a-trick")
NOT_A_SUN = say("not-a-sun")
NOT_THESE_RULES = say("not-these-rules")
GAME_IS_OVER = say("game-is-over")
NO_SUCH_PAD = say("no-such-pad")
CHANGED_ELSEWHERE = say("changed-elsewhere")


@say.with_parts("hearts-do-not-add-up")
def HEARTS_DO_NOT_ADD_UP(*, counted: float, there: float) -> None: ...
@say.with_parts("who-took")
def WHO_TOOK(*, card: Card) -> None: ...
@say.with_parts("taken-twice")
def TAKEN_TWICE(*, card: Card) -> None: ...
@say.with_parts("took-a-trick")
def TOOK_A_TRICK(*, who: Seat) -> None: ...
@say.with_parts("no-such-deal")
def NO_SUCH_DEAL(*, n: float) -> None: ...
@say.with_parts("too-many-pads")
def TOO_MANY_PADS(*, most: float) -> None: ...
@say.with_parts("too-many-deals")
def TOO_MANY_DEALS(*, most: float) -> None: ...
@say.with_parts("bad-pad")
def BAD_PAD(*, pad: str, fault: Message) -> None: ...
@say.with_parts("no-room-for-pad")
def NO_ROOM_FOR_PAD(*, pad: str, most: float, over: float) -> None: ...
