"""What a party keeps from one game to the next, besides its people. It all lives in the `Room`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from rickety_kate.core import Rules
from rickety_kate.core.standings import Twist


@dataclass(frozen=True, slots=True)
class Rung:
    """One person's figures on a ladder."""

    member: int
    name: str
    games: int = 0
    wins: int = 0
    deals: int = 0
    points: int = 0
    queens: int = 0
    moons: int = 0


@dataclass(frozen=True, slots=True)
class Season:
    """One that has ended."""

    number: int
    ended: float
    ladder: tuple[Rung, ...]


@dataclass(frozen=True, slots=True)
class SavedRules:
    name: str
    rules: Rules


class PadRow(TypedDict):
    scores: Sequence[int]
    totals: Sequence[int]
    queens: Sequence[int]  # the seats that took the queen of spades
    shooter: int | None
    twists: NotRequired[Sequence[Sequence[Twist]]]  # as in a `SheetRow`


class PadShown(TypedDict):
    """A score pad, as the party sees it."""

    id: str
    started: float
    names: Sequence[str]
    members: Sequence[int | None]  # None for a guest, who is not on the ladder
    rows: Sequence[PadRow]
    winners: Sequence[int]  # none until the game is over


@dataclass(frozen=True, slots=True)
class CountedPad:
    """What a score pad has added to the ladder, so that a correction can take it off again."""

    id: str
    started: float
    keeper: int
    season: int
    ladder: tuple[Rung, ...] = ()
