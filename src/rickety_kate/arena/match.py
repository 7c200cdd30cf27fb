"""What a match is: two sides, the rules, and who sits where in each replay of each deal."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from itertools import combinations
from random import Random
from typing import Any

from rickety_kate.bots.base import Bot
from rickety_kate.bots.outside.engine import MOVE_TIMEOUT
from rickety_kate.bots.outside.loading import BotSpec
from rickety_kate.core import Rules

Maker = Callable[..., Bot]
Seating = tuple[int, ...]  # the side in each seat: 0 for A, 1 for B
MODES = ("teams", "solo")


class MatchFailure(Exception):
    """The match cannot go on. Where a bot is at fault, `position` is the request that it failed on."""

    def __init__(self, reason: str, position: dict[str, Any] | None = None) -> None:
        super().__init__(reason, position)
        self.reason = reason
        self.position = position

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Match:
    """Side `a` against side `b`: each the text of a bot, a `Bot` class, or a function from a seed to a bot.

    In mode "teams" the sides share the table, and play each deal twice with their seats swapped. In mode
    "solo" `a` plays each deal from every seat, against a table of `b`. With `games`, whole games take the
    place of deals, and `deals` counts those. Under rules with partners, both partners are always one bot.
    """

    a: str | Maker
    b: str | Maker
    _: KW_ONLY
    deals: int = 1000
    seed: int = 0
    rules: Rules = field(default_factory=Rules)
    mode: str = "teams"
    games: bool = False
    timeout: float | None = MOVE_TIMEOUT  # seconds for one move of any bot but a built-in one
    makers: tuple[Maker, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise ValueError(f"mode must be teams or solo, not {self.mode!r:.40}")
        if type(self.deals) is not int or self.deals < 1:
            raise ValueError(f"deals must be a whole number from 1 up, not {self.deals!r:.40}")
        makers = tuple(BotSpec.parse(side) if isinstance(side, str) else side for side in (self.a, self.b))
        if not all(map(callable, makers)):
            raise TypeError("a side must be a bot's name, its class or a function that makes it")
        object.__setattr__(self, "makers", makers)

    @property
    def names(self) -> tuple[str, str]:
        a, b = map(name_of, self.makers)
        return (f"{a} (A)", f"{b} (B)") if a == b else (a, b)

    @property
    def unit(self) -> str:
        return "game" if self.games else "deal"

    def terms(self) -> dict[str, Any]:
        """All that decides how each deal goes, as plain data."""
        sides = [str(maker) if isinstance(maker, BotSpec) else _describe(maker) for maker in self.makers]
        rules = self.rules.to_dict()
        return {"sides": sides, "seed": self.seed, "mode": self.mode, "games": self.games, "rules": rules}

    def seatings(self, index: int) -> list[Seating]:
        """The replays of one deal. Between them, side A holds each hand exactly once."""
        # Partners stay together, and without them each seat is its own side.
        seats, sides = range(self.rules.players), self.rules.sides
        if self.mode == "solo":
            return [tuple(int(seat not in alone) for seat in seats) for alone in sides]
        # Neighbours and opposites pass differently, so every split of the table meets every pass in turn.
        splits = list(combinations(sides, len(sides) // 2))
        split = sum(splits[index // len(self.rules.pass_cycle) % len(splits)], ())
        return [tuple(int((seat in split) == swapped) for seat in seats) for swapped in (False, True)]

    def rng(self, index: int, purpose: str) -> Random:
        """A generator that depends on nothing but the seed, the deal and its purpose."""
        return Random(f"{self.seed}/{index}/{purpose}")


def name_of(maker: Maker) -> str:
    return maker.name if isinstance(maker, BotSpec) else _describe(maker)


def is_outside_python(maker: Maker) -> bool:
    """Whether this side runs someone else's code in the arena's own processes."""
    return not (isinstance(maker, BotSpec) and maker.kind in ("built-in", "engine"))


def has_outside_python(match: Match) -> bool:
    return any(map(is_outside_python, match.makers))


def _describe(maker: object) -> str:
    if isinstance(maker, partial):
        given = [*map(_describe, maker.args), *(f"{k}={_describe(v)}" for k, v in maker.keywords.items())]
        return f"{_describe(maker.func)}({', '.join(given)})"
    if callable(maker):
        return str(getattr(maker, "__name__", type(maker).__name__))
    return str(maker) if isinstance(maker, str | int | float | None) else type(maker).__name__
