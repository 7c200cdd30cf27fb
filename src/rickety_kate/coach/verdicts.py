"""The verdict on one choice: its grade, what it cost, and the cause."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from rickety_kate.coach import judging
from rickety_kate.coach.causes import Cause, Comparison, after, compare
from rickety_kate.coach.judging import MISTAKES, Cards, Chances, Choice, Grade
from rickety_kate.coach.reasons.position import percent
from rickety_kate.coach.steps import Work, at_once
from rickety_kate.core import View
from rickety_kate.sentences import Message
from rickety_kate.sentences import advice as said

LOOKS = (1.5, 6.0)  # for a mistake's cause; the second only if the first finds none


@dataclass(frozen=True)
class Verdict:
    options: tuple[Choice, ...]  # best first
    chosen: Choice
    grade: Grade
    comparison: Comparison | None = None  # with the best, where the choice is worse
    chances: Chances | None = None  # where the grade is in the chance of winning

    @property
    def best(self) -> Choice:
        return self.options[0]

    @property
    def cause(self) -> Cause | None:
        return self.comparison.cause if self.comparison else None


def verdict(view: View, cards: Cards, effort: float) -> Verdict:
    return at_once(weighing_up(view, cards, effort))


def weighing_up(view: View, cards: Cards, effort: float) -> Work[Verdict]:
    """In a deal that can end the game, by the chance of winning it; if that shows no mistake, on points."""
    options = yield from judging.judge(view, cards, effort)
    chosen = judging.find(options, cards)
    if not chosen.for_the_game:
        return (yield from _on_points(view, options, cards, effort))
    if chosen.close:
        found = Verdict(options, chosen, judging.grade(view.rules, chosen))
    else:
        comparison = yield from find_cause(view, options[0], chosen, effort, LOOKS)
        chances = comparison.outcomes.chances()
        found = Verdict(options, chosen, chances.grade, comparison, chances if chances.differ else None)
    # Points saved are no excuse for a choice that does less for the game.
    as_good = {option.cards: option for option in options if option.cost <= chosen.cost or option.close}
    saving = chosen.points - min(option.points for option in as_good.values())
    if found.grade in MISTAKES or max(saving, chosen.cost) < judging.MISTAKE * judging.scale(view.rules):
        return found
    yield
    by_points = yield from judging.judge(view, cards, effort, for_points=True)
    if (
        by_points[0].cards in as_good
        and judging.grade(view.rules, judging.find(by_points, cards)) in MISTAKES
    ):
        return (yield from _on_points(view, by_points, cards, effort))
    return found


def _on_points(view: View, options: tuple[Choice, ...], cards: Cards, effort: float) -> Work[Verdict]:
    chosen = judging.find(options, cards)
    grade = judging.grade(view.rules, chosen)
    if chosen.close:
        return Verdict(options, chosen, grade)
    looks = LOOKS if grade in MISTAKES else LOOKS[:1]
    return Verdict(options, chosen, grade, (yield from find_cause(view, options[0], chosen, effort, looks)))


def find_cause(
    view: View, best: Choice, chosen: Choice, effort: float, looks: Sequence[float]
) -> Work[Comparison]:
    for seed, look in enumerate(looks):
        yield
        found = compare(view, best.cards, chosen.cards, effort * look, seed, for_the_game=chosen.for_the_game)
        if found.cause:
            break
    return found


def criticism(view: View, found: Verdict) -> Message:
    """What a choice costs, and why."""
    best, chosen = found.best.cards, found.chosen.cards
    if found.grade in ("best", "good"):
        return said.THE_BEST() if best == chosen else said.AS_GOOD(best=best)
    if found.chances:
        cost = in_chances(view, best, chosen, found.chances)
    elif view.phase == "pass":
        cost = said.PASS_COSTS(cards=chosen, cost=round(found.chosen.cost, 1), best=best)
    else:
        cost = said.COSTS(card=chosen[0], cost=round(found.chosen.cost, 1), best=best[0])
    return together(cost, found.cause.message if found.cause else None)


def in_chances(view: View, best: Cards, chosen: Cards, chances: Chances) -> Message:
    return said.CHANCES(
        who=view.seat,
        worse=percent(chances.worse),
        after_worse=after(view, chosen),
        better=percent(chances.better),
        after_better=after(view, best),
    )


def together(*sentences: Message | None) -> Message:
    return reduce(lambda first, second: said.TWO(first=first, second=second), filter(None, sentences))
