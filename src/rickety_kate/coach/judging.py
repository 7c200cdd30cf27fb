"""From the expert's noisy estimates to what can be claimed: close calls, mistakes and blunders."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rickety_kate.coach.steps import Work
from rickety_kate.core import Card, Rules, View

Cards = tuple[Card, ...]
Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
MISTAKES = ("mistake", "blunder")

# Costs in a pack worth 26 points; other packs scale them.
NEGLIGIBLE = 0.3
MISTAKE = 1.5
BLUNDER = 6.0
# The same in the chance of winning an even game: what those points are worth in its last deal.
NEGLIGIBLE_CHANCE = 0.01
MISTAKE_CHANCE = 0.05
BLUNDER_CHANCE = 0.20
LEAST_STAKE = 0.3  # they shrink this far as the game becomes one-sided
HOPELESS = 0.05  # with no choice above this chance, or none below its opposite, the game is decided
# A cost counts only as far as it stands this many standard errors clear of the noise.
DOUBT = 2.0
# How much harder the second look at a suspected mistake searches.
SECOND_LOOK = 2.0


@dataclass(frozen=True)
class Choice:
    """A card or a pass, and what the expert expects of it."""

    cards: Cards
    points: float  # the seat's expected score for the deal
    cost: float  # expected points lost against the best choice, measured from the table's mean score
    error: float  # the standard error of that cost
    close: bool  # it cannot be told from the best
    for_the_game: bool = False  # this deal may end the game, so the cost counts the chance of winning it too


@dataclass(frozen=True)
class Chances:
    """Of winning the game, after the best choice and after another."""

    better: float
    worse: float
    error: float  # of the difference

    @property
    def is_decided(self) -> bool:
        return max(self.better, self.worse) < HOPELESS or min(self.better, self.worse) > 1 - HOPELESS

    @property
    def differ(self) -> bool:
        return self.better - self.worse > max(NEGLIGIBLE_CHANCE, DOUBT * self.error) and not self.is_decided

    @property
    def grade(self) -> Grade:
        if not self.differ:
            return "good"
        middle = (self.better + self.worse) / 2
        at_least = (self.better - self.worse - DOUBT * self.error) / max(
            LEAST_STAKE, 4 * middle * (1 - middle)
        )
        return (
            "blunder"
            if at_least >= BLUNDER_CHANCE
            else "mistake"
            if at_least >= MISTAKE_CHANCE
            else "inaccuracy"
        )


def scale(rules: Rules) -> float:
    """How large these rules' scores are beside the usual 26."""
    return (rules.penalty_points or sum(abs(rules.value(card)) for card in rules.pack) or 26) / 26


def weigh(
    view: View, effort: float, seed: int = 0, include: Sequence[Cards] = (), *, for_points: bool = False
) -> tuple[Choice, ...]:
    """Every legal card, or the likeliest passes and those in `include`, best first."""
    from rickety_kate.bots.search.evaluation import evaluate  # it loads NumPy and Numba

    found = evaluate(view, effort=effort, seed=seed, include=include, for_points=for_points)
    negligible = NEGLIGIBLE * scale(view.rules)
    return tuple(
        Choice(
            cards=tuple(sorted(option.cards)),
            points=round(option.points, 3),
            cost=round(option.cost, 3),
            error=round(option.error, 3),
            close=option.cost <= max(negligible, DOUBT * option.error),
            for_the_game=found.for_the_game,
        )
        for option in found.options
    )


def find(options: Sequence[Choice], cards: Cards) -> Choice:
    return next(option for option in options if option.cards == cards)


def grade(rules: Rules, choice: Choice) -> Grade:
    if choice.close:
        return "best" if choice.cost == 0 else "good"
    at_least = (choice.cost - DOUBT * choice.error) / scale(rules)
    return "blunder" if at_least >= BLUNDER else "mistake" if at_least >= MISTAKE else "inaccuracy"


def judge(
    view: View, cards: Cards, effort: float, suspect: float = MISTAKE, *, for_points: bool = False
) -> Work[tuple[Choice, ...]]:
    """The options at a decision where `cards` were chosen, looked at twice if they seem to cost `suspect`.

    The first look overstates the costs that it picks out, so the second starts again on fresh samples
    and only its figures are kept.
    """
    options = weigh(view, effort, 0, [cards], for_points=for_points)
    if find(options, cards).cost < suspect * scale(view.rules):
        return options
    yield
    return weigh(view, effort * SECOND_LOOK, 1, [cards, options[0].cards], for_points=for_points)
