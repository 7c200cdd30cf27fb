"""Who leads, whether the game is over and who has won. All of it goes by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rickety_kate.core import laws
from rickety_kate.core.rules import Rules

Twist = Literal["rebate", "halves", "zeroes", "wins"]
_LANDINGS: dict[int, Twist] = {
    laws.LANDING_HALVES: "halves",
    laws.LANDING_ZEROES: "zeroes",
    laws.LANDING_WINS: "wins",
}


@dataclass(frozen=True)
class Standings:
    """The sides and their totals, of which the lowest leads. Without partners, each seat is a side."""

    sides: tuple[tuple[int, ...], ...]  # the seats of each side
    totals: tuple[int, ...]  # one for each side
    is_over: bool
    landed: tuple[int, ...] = ()  # the seats that have won by landing on the target, and so lead

    @classmethod
    def of(cls, rules: Rules, totals: Sequence[int], *, is_over: bool = False) -> "Standings":
        """From a number for each seat: the totals so far, or the scores of a deal played by itself."""
        return cls(rules.sides, tuple(sum(totals[seat] for seat in side) for side in rules.sides), is_over)

    @classmethod
    def after(cls, rules: Rules, totals: Sequence[int], scores: Sequence[int], is_last: bool) -> "Standings":
        """Once a deal's scores are added to the seats' totals, with any cut and the test for the end."""
        after = tuple(laws.side_total(rules.law, totals, scores, side[0]) for side in rules.sides)
        landed = laws.landed(rules.law, totals, scores)
        seats = tuple(seat for seat in range(rules.players) if landed >> seat & 1)
        return cls(rules.sides, after, laws.winners(rules.law, totals, scores, is_last) != 0, seats)

    @property
    def best(self) -> int:
        """The leading total."""
        return self.total(self.leaders[0])

    @property
    def leading_sides(self) -> tuple[tuple[int, ...], ...]:
        return tuple(side for side in self.sides if self.place(side[0]) == 1)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats of the leading sides."""
        return tuple(sorted(seat for side in self.leading_sides for seat in side))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won; none while the game goes on."""
        return self.leaders if self.is_over else ()

    @property
    def is_level(self) -> bool:
        """Whether every side has the same total, so that nobody is ahead."""
        return len(set(self.totals)) == 1

    def total(self, seat: int) -> int:
        """The total of this seat's side."""
        return self.totals[seat % len(self.sides)]

    def place(self, seat: int) -> int:
        """1 for a leader. Sides that are tied share the better place."""
        ranks = [(side[0] not in self.landed, self.total(side[0])) for side in self.sides]
        return 1 + sum(rank < ranks[seat % len(ranks)] for rank in ranks)

    def lead(self, seat: int) -> int:
        """How far this seat's side is ahead of the best of the others; below 0 if it is behind."""
        others = (total for side, total in zip(self.sides, self.totals, strict=True) if seat not in side)
        return min(others) - self.total(seat)

    def share(self, seat: int) -> float:
        """The part of the win that this seat's side has: 1, less in a tie, or 0."""
        return 1 / len(self.leading_sides) if seat in self.winners else 0.0


def twists(rules: Rules, totals: Sequence[int], scores: Sequence[int]) -> tuple[tuple[Twist, ...], ...]:
    """For each seat, what befalls its side's total once a deal's scores are added, in order."""
    found = []
    for seat in range(rules.players):
        total, score = (laws.side_sum(rules.law, each, seat) for each in (totals, scores))
        rebate: tuple[Twist, ...] = ("rebate",) if laws.rebate(rules.law, total, score) else ()
        landing = _LANDINGS.get(laws.landing(rules.law, total, score))
        found.append((*rebate, landing) if landing else rebate)
    return tuple(found)


def partners_total(totals: Sequence[int], sides: int | None, seat: int) -> int | None:
    """The total of a seat and its partner, where only the number of sides is kept. None without partners."""
    return sum(totals[seat % sides :: sides]) if sides and sides < len(totals) else None
