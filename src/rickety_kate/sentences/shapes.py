"""What a value in a request or an export should have been."""

from collections.abc import Iterable

from rickety_kate.sentences import Subject

say = Subject(__name__)

MISSING = say("missing")
A_FILE = say("a-file")
TRUE_OR_FALSE = say("true-or-false")
A_WHOLE_NUMBER = say("a-whole-number")
A_NUMBER = say("a-number")
NULL = say("null")
TEXT = say("text")
A_DATE = say("a-date")
A_LIST = say("a-list")
A_TABLE = say("a-table")


@say.with_parts("one-of")
def ONE_OF(*, choices: Iterable[str]) -> None: ...
@say.with_parts("like")
def LIKE(*, pattern: str) -> None: ...
@say.with_parts("at-least")
def AT_LEAST(*, least: float, is_length: bool) -> None: ...
@say.with_parts("within")
def WITHIN(*, least: float, most: float, is_length: bool) -> None: ...
