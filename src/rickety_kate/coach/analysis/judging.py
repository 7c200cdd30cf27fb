"""From the expert's noisy estimates to what can be claimed: close calls, mistakes and blunders."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import hypot
from typing import Literal

from rickety_kate.bots.work import Pausable, Work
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
    for_the_game: bool = False  # this deal may end the game
    chance_lost: float | None = None  # of winning it, against the best choice, where that is clear

    @property
    def loss(self) -> tuple[float, float]:
        """For putting choices in order: the game matters more than any points."""
        return self.chance_lost or 0.0, self.cost


@dataclass(frozen=True)
class Chances:
    """Of winning the game, after the best choice and after another."""

    better: float
    worse: float
    error: float  # of the difference

    @property
    def lost(self) -> float:
        """As the two whole percentages that are shown would give it."""
        return (round(100 * self.better) - round(100 * self.worse)) / 100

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


@Pausable
def weigh(
    view: View, effort: float, seed: int = 0, include: Sequence[Cards] = (), *, for_points: bool = False
) -> Work[tuple[Choice, ...]]:
    """Every legal card, or the likeliest passes and those in `include`, best first.

    Where they come back `for_the_game`, their costs only rank them: see `last_deal`.
    """
    from rickety_kate.bots.search.evaluation import evaluate  # it loads NumPy and Numba

    found = yield from evaluate.work(view, effort=effort, seed=seed, include=include, for_points=for_points)
    return tuple(
        Choice(
            cards=tuple(sorted(option.cards)),
            points=round(option.points, 3),
            cost=round(option.cost, 3),
            error=round(option.error, 3),
            close=_is_close(view.rules, option.cost, option.error),
            for_the_game=found.for_the_game,
        )
        for option in found.options
    )


def _is_close(rules: Rules, cost: float, error: float) -> bool:
    return cost <= max(NEGLIGIBLE * scale(rules), DOUBT * error)


def measured_from(rules: Rules, options: Sequence[Choice], best: Cards) -> tuple[Choice, ...]:
    """The same options with `best` first, and what each loses against that one."""
    if options[0].cards == best:
        return tuple(options)
    base, others = find(options, best), []
    for option in options:
        cost, error = round(max(0.0, option.cost - base.cost), 3), round(hypot(option.error, base.error), 3)
        if option is not base:
            close = _is_close(rules, cost, error) and not option.chance_lost
            others.append(replace(option, cost=cost, error=error, close=close))
    return (replace(base, cost=0.0, error=0.0, close=True), *others)


def find(options: Sequence[Choice], cards: Cards) -> Choice:
    return next(option for option in options if option.cards == cards)


def grade(rules: Rules, choice: Choice) -> Grade:
    if choice.close:
        return "best" if choice.cost == 0 else "good"
    at_least = (choice.cost - DOUBT * choice.error) / scale(rules)
    return "blunder" if at_least >= BLUNDER else "mistake" if at_least >= MISTAKE else "inaccuracy"


@Pausable
def judge(
    view: View,
    cards: Cards,
    effort: float,
    *,
    advised: Cards | None = None,
    include: Sequence[Cards] = (),
    for_points: bool = False,
) -> Work[tuple[Choice, ...]]:
    """The options at a decision where `cards` were chosen, looked at twice if they seem a mistake.

    The first look overstates the costs that it picks out, so the second starts again on fresh samples
    and only its figures are kept. Costs are against the choice already `advised`, if there is one.
    """

    def look(effort: float, seed: int, *wanted: Cards) -> Work[tuple[Choice, ...]]:
        options = yield from weigh.work(view, effort, seed, [cards, *wanted, *include], for_points=for_points)
        return measured_from(view.rules, options, advised or options[0].cards)

    options = yield from look(effort, 0, advised or cards)
    if find(options, cards).cost < MISTAKE * scale(view.rules):
        return options
    return (yield from look(effort * SECOND_LOOK, 1, options[0].cards))
