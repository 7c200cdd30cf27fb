"""The guided first deal: a title and a word on each rule as it comes up."""

from collections.abc import Iterable

from rickety_kate.sentences import Card, Seat, Subject, Suit

say = Subject(__name__)

PASSING_TITLE = say("passing-title")
OPENING_TITLE = say("opening-title")
FIRST_TRICK_TITLE = say("first-trick-title")
FIRST_TRICK = say("first-trick")
LEADING_TITLE = say("leading-title")
LEADING = say("leading")
LEADING_UNBROKEN = say("leading-unbroken")
FOLLOWING_TITLE = say("following-title")
DISCARDING_TITLE = say("discarding-title")
BREAKING_TITLE = say("breaking-title")
QUEEN_TITLE = say("queen-title")
QUEEN_ON_TABLE = say("queen-on-table")
SUGGESTION_TITLE = say("suggestion-title")
SCORING_TITLE = say("scoring-title")


@say.with_parts("passing")
def PASSING(*, receiver: Seat, cards: Iterable[Card]) -> None: ...
@say.with_parts("opening")
def OPENING(*, giver: Seat, cards: Iterable[Card]) -> None: ...
@say.with_parts("following")
def FOLLOWING(*, suit: Suit) -> None: ...
@say.with_parts("discarding")
def DISCARDING(*, suit: Suit) -> None: ...
@say.with_parts("breaking")
def BREAKING(*, breaker: Seat, card: Card) -> None: ...
@say.with_parts("queen-taken")
def QUEEN_TAKEN(*, taker: Seat) -> None: ...
@say.with_parts("try")
def TRY(*, card: Card) -> None: ...
@say.with_parts("shot")
def SHOT(*, shooter: Seat) -> None: ...
@say.with_parts("took-the-queen")
def TOOK_THE_QUEEN(*, hearts: float, score: float) -> None: ...
@say.with_parts("took-hearts")
def TOOK_HEARTS(*, hearts: float, score: float, taker: Seat) -> None: ...
@say.with_parts("the-end")
def THE_END(*, target: float) -> None: ...
