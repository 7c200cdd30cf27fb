"""Refusals where several people share one device, to play or to keep score."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

TOO_FEW_PEOPLE = say("too-few-people")
NOT_PASS_AND_PLAY = say("not-pass-and-play")
NOT_THEIR_TURN = say("not-their-turn")
NO_AIDS = say("no-aids")


@say.with_parts("wrong-number-of-names")
def WRONG_NUMBER_OF_NAMES(*, players: float, given: float) -> None: ...
@say.with_parts("same-name")
def SAME_NAME(*, name: str) -> None: ...
