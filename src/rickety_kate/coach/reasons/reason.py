"""A reason carries its own test, so that nothing is said of a position unless it is true there."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rickety_kate.coach.reasons.position import Position
from rickety_kate.coach.tips import Tip, tips_for
from rickety_kate.sentences import Message, Sentence


class Why(NamedTuple):
    clause: Message
    tip: Tip | None = None


Whys = Iterator[Why | None]


@dataclass(frozen=True)
class Reason:
    """`test` takes the position and the sentence's parts by name.

    What a sentence states must be proved by the view. What it guesses, with "probably" or "may", must be
    possible there; the imagined deals say whether it is likely enough to offer.
    """

    sentence: Sentence
    test: Callable[..., object]

    def __call__(self, at: Position, tip: Tip | None = None, /, **parts: object) -> Why | None:
        if not self.test(at, **parts):
            return None
        return Why(self.sentence(**parts), tip if tip and tip in tips_for(at.rules) else None)


def first(whys: Iterable[Why | None]) -> Why | None:
    return next(filter(None, whys), None)
