"""A puzzle rating, by Glicko's update against puzzles of fixed difficulty.

It is worked out from the attempts each time, so two devices' attempts merge into one rating.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

START, MOST_DOUBT, LEAST_DOUBT = 1200.0, 300.0, 70.0
_Q = math.log(10) / 400


@dataclass(frozen=True)
class Attempt:
    """A first try at a puzzle. Later ones do not count."""

    puzzle: str
    difficulty: int  # as it stood then
    solved: bool
    time: float


class Rating(NamedTuple):
    value: float
    doubt: float  # its standard deviation

    def after(self, attempt: Attempt) -> "Rating":
        expected = 1 / (1 + 10 ** ((attempt.difficulty - self.value) / 400))
        variance = 1 / (self.doubt**-2 + _Q**2 * expected * (1 - expected))
        value = self.value + _Q * variance * (attempt.solved - expected)
        # The floor lets a rating follow a player who is improving.
        return Rating(value, max(LEAST_DOUBT, math.sqrt(variance)))


def rating_after(attempts: Iterable[Attempt]) -> Rating:
    rating = Rating(START, MOST_DOUBT)
    for attempt in sorted(attempts, key=lambda attempt: (attempt.time, attempt.puzzle)):
        rating = rating.after(attempt)
    return rating
