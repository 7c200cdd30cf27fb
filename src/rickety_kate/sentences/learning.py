"""Why a review, a lesson, a puzzle or a daily deal cannot be had."""

from collections.abc import Iterable

from rickety_kate.sentences import Card, Subject

say = Subject(__name__)

NO_SUCH_DEAL = say("no-such-deal")
NOTHING_TO_PLAY = say("nothing-to-play")
GRADING_FAILED = say("grading-failed")
NO_SUCH_CHOICE = say("no-such-choice")
NO_SUCH_PUZZLE = say("no-such-puzzle")
NO_SUCH_LESSON = say("no-such-lesson")
NOT_YOUR_GUIDED_DEAL = say("not-your-guided-deal")
DAILY_PLAYED = say("daily-played")


@say.with_parts("no-such-seat")
def NO_SUCH_SEAT(*, last: float) -> None: ...
@say.with_parts("already-chosen")
def ALREADY_CHOSEN(*, cards: Iterable[Card]) -> None: ...
@say.with_parts("no-such-step")
def NO_SUCH_STEP(*, last: float) -> None: ...
@say.with_parts("not-today")
def NOT_TODAY(*, today: str, day: str) -> None: ...
@say.with_parts("daily-to-come")
def DAILY_TO_COME(*, day: str) -> None: ...
@say.with_parts("daily-unfinished")
def DAILY_UNFINISHED(*, day: str) -> None: ...
