"""A reason carries its own test, so that nothing is said of a position unless it is true there."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.tips import Tip, tips_for
from rickety_kate.sentences import Message, Sentence


class Why(NamedTuple):
    sentence: Message
    tip: Tip | None = None


Whys = Iterator[Why | None]


@dataclass(frozen=True)
class Reason:
    """`test` takes the position and the sentence's parts by name.

    What a sentence states must be proved by the view. What it guesses, with "probably" or "may", must be
    possible there; the imagined deals say whether it is likely enough to offer.

    What it says of one of two cards must not pass the test for the other as well, unless it `is_weighed`:
    offered only where the imagined deals, or the cards' values, already set the two apart.
    """

    sentence: Sentence[...]
    test: Callable[..., object]
    is_weighed: bool = False

    def __call__(self, at: Position, tip: Tip | None = None, /, **parts: object) -> Why | None:
        if not self.test(at, **parts) or self._holds_of_the_other(at, parts):
            return None
        return Why(self.sentence(**parts), tip if tip and tip in tips_for(at.rules) else None)

    def _holds_of_the_other(self, at: Position, parts: dict[str, object]) -> bool:
        pair = (*at.best, *at.chosen)
        if self.is_weighed or at.view.phase != "play" or not at.chosen or "best" in parts:
            return False
        if parts.get("card") not in pair:
            return False
        other = pair[0] if parts["card"] == pair[1] else pair[1]
        own = {"card": other, "suit": other.suit, "left": len(at.out(other.suit)), "higher": at.above(other)}
        return bool(self.test(at, **{name: own.get(name, part) for name, part in parts.items()}))


def first(whys: Iterable[Why | None]) -> Why | None:
    return next(filter(None, whys), None)
