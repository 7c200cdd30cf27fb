"""From the expert's noisy estimates to what can be claimed: close calls, mistakes and blunders."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rickety_kate.coach.plain import Plain
from rickety_kate.core import Card, Rules, View

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
MISTAKES = ("mistake", "blunder")

# Costs in a pack worth 26 points; other packs scale them.
NEGLIGIBLE = 0.3
MISTAKE = 1.5
BLUNDER = 6.0
# A cost counts only as far as it stands this many standard errors clear of the noise.
DOUBT = 2.0
# How much harder the second look at a suspected mistake searches.
SECOND_LOOK = 2.0


@dataclass(frozen=True)
class Choice(Plain):
    """A card or a pass, and what the expert expects of it."""

    cards: tuple[Card, ...]
    points: float  # the seat's expected score for the deal
    cost: float  # expected points lost against the best choice, measured from the table's mean score
    error: float  # the standard error of that cost
    close: bool  # it cannot be told from the best
    for_the_game: bool = False  # this deal may end the game, so the cost counts the chance of winning it too


def scale(rules: Rules) -> float:
    """How large these rules' scores are beside the usual 26."""
    return (rules.moon_worth or sum(abs(rules.value(card)) for card in rules.pack) or 26) / 26


def weigh(
    view: View, effort: float, seed: int = 0, include: Sequence[tuple[Card, ...]] = ()
) -> tuple[Choice, ...]:
    """Every legal card, or the likeliest passes and those in `include`, best first."""
    from rickety_kate.bots.search.evaluation import evaluate  # it loads NumPy and Numba

    found = evaluate(view, effort=effort, seed=seed, include=include)
    negligible = NEGLIGIBLE * scale(view.rules)
    return tuple(
        Choice(
            cards=tuple(sorted(option.cards)),
            points=option.points,
            cost=option.cost,
            error=option.error,
            close=option.cost <= max(negligible, DOUBT * option.error),
            for_the_game=found.for_the_game,
        )
        for option in found.options
    )


def moon_chances(view: View, cards: tuple[Card, ...]) -> tuple[float, float]:
    """After these cards, rough chances that this seat shoots the moon, and that another does."""
    from rickety_kate.bots.search import evaluation

    return evaluation.moon_chances(view, cards)


def find(options: Sequence[Choice], cards: tuple[Card, ...]) -> Choice:
    return next(option for option in options if option.cards == cards)


def grade(rules: Rules, choice: Choice) -> Grade:
    if choice.close:
        return "best" if choice.cost == 0 else "good"
    at_least = (choice.cost - DOUBT * choice.error) / scale(rules)
    return "blunder" if at_least >= BLUNDER else "mistake" if at_least >= MISTAKE else "inaccuracy"


def judge(view: View, cards: tuple[Card, ...], effort: float, suspect: float = MISTAKE) -> tuple[Choice, ...]:
    """The options at a decision where `cards` were chosen, looked at twice if they seem to cost `suspect`.

    The first look overstates the costs that it picks out, so the second starts again on fresh samples
    and only its figures are kept.
    """
    options = weigh(view, effort, 0, [cards])
    if find(options, cards).cost < suspect * scale(view.rules):
        return options
    return weigh(view, effort * SECOND_LOOK, 1, [cards, options[0].cards])
