"""The verdict on one choice: its grade, what it cost, and the cause."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rickety_kate.bots.work import Pausable, Work
from rickety_kate.coach.analysis import judging, last_deal
from rickety_kate.coach.analysis.causes import Cause, Comparison, compare, compared
from rickety_kate.coach.analysis.judging import MISTAKES, Cards, Chances, Choice, Grade
from rickety_kate.coach.analysis.paragraphs import together
from rickety_kate.coach.analysis.reasons.position import percent
from rickety_kate.core import View
from rickety_kate.sentences import Message
from rickety_kate.sentences import advice as said

LOOKS = (1.5, 6.0)  # for a mistake's cause; the second only if the first finds none
NO_GAP = 0.05  # points: less is shown as "="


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


@Pausable
def verdict(view: View, cards: Cards, effort: float, advised: Cards | None = None) -> Work[Verdict]:
    """Against the choice already `advised`, or else against the best."""
    options = yield from judging.judge.work(view, cards, effort, advised=advised)
    if not advised and judging.find(options, cards).cost == 0:
        options = judging.measured_from(view.rules, options, cards)
    if options[0].for_the_game:
        found = yield from _for_the_game(view, options, cards, effort, advised)
    else:
        found = yield from _on_points(view, options, cards, effort)
    return replace(found, grade="good") if found.grade == "best" and found.best.cards != cards else found


def as_shown(
    view: View, options: tuple[Choice, ...], cards: Cards, effort: float, looks: Sequence[float]
) -> Verdict:
    """The verdict that figures already shown amount to. Only its cause is looked for."""
    chosen = judging.find(options, cards)
    if not chosen.chance_lost and (chosen.close or chosen.cost < NO_GAP):
        return Verdict(options, chosen, "good")
    grade = judging.grade(view.rules, replace(chosen, close=False))
    sought = replace(chosen, for_the_game=bool(chosen.chance_lost))
    if not chosen.chance_lost and grade not in MISTAKES:
        looks = looks[:-1]
    comparison = find_cause(view, options[0], sought, effort, looks)
    if chosen.chance_lost:
        seen = comparison.outcomes.chances()
        better = max(seen.better, chosen.chance_lost)
        grade = Chances(better, better - chosen.chance_lost, seen.error).grade
    return Verdict(options, chosen, "inaccuracy" if grade == "good" else grade, comparison)


def _for_the_game(
    view: View, by_game: tuple[Choice, ...], cards: Cards, effort: float, advised: Cards | None
) -> Work[Verdict]:
    """By the chance of winning it; if that shows no mistake, on points."""
    chosen = judging.find(by_game, cards)
    if chosen.close:
        found = Verdict(by_game, chosen, judging.grade(view.rules, chosen))
    else:
        comparison = yield from find_cause.work(view, by_game[0], chosen, effort, LOOKS)
        chances = comparison.outcomes.chances()
        found = Verdict(by_game, chosen, chances.grade, comparison, chances if chances.differ else None)
    every = [option.cards for option in by_game]
    by_points = yield from judging.judge.work(view, cards, effort, include=every, for_points=True)
    if found.grade not in MISTAKES:
        best = advised or last_deal.best_for_both(view, by_game, by_points, chosen)
        options = judging.measured_from(view.rules, by_points, best)
        grade = judging.grade(view.rules, judging.find(options, cards))
        if grade in MISTAKES or (grade == "inaccuracy" and not (chosen.close or found.chances)):
            found = yield from _on_points(view, options, cards, effort)
    options = yield from last_deal.figures.work(view, by_game, by_points, found.best.cards, effort)
    options = last_deal.with_chances(view, options, cards, found.chances)
    return replace(found, options=options, chosen=judging.find(options, cards))


def _on_points(view: View, options: tuple[Choice, ...], cards: Cards, effort: float) -> Work[Verdict]:
    chosen = judging.find(options, cards)
    grade = judging.grade(view.rules, chosen)
    if chosen.close:
        return Verdict(options, chosen, grade)
    looks = LOOKS if grade in MISTAKES else LOOKS[:1]
    comparison = yield from find_cause.work(view, options[0], chosen, effort, looks)
    return Verdict(options, chosen, grade, comparison)


@Pausable
def find_cause(
    view: View, best: Choice, chosen: Choice, effort: float, looks: Sequence[float]
) -> Work[Comparison]:
    for seed, look in enumerate(looks):
        found = yield from compare.work(
            view, best.cards, chosen.cards, effort * look, seed, for_the_game=chosen.for_the_game
        )
        if found.cause:
            break
    return found


def criticism(view: View, found: Verdict) -> Message:
    """What a choice costs, and why."""
    best, chosen = found.best.cards, found.chosen.cards
    if found.grade in ("best", "good"):
        return said.THE_BEST() if best == chosen else said.AS_GOOD(best=best)
    lost = found.chosen.chance_lost
    if found.chances:
        cost = in_chances(view, best, chosen, found.chances)
    elif lost:
        cost = said.CUTS_CHANCE(who=view.seat, lost=percent(lost), **compared(view, best, chosen))
    elif view.phase == "pass":
        cost = said.PASS_COSTS(cards=chosen, cost=found.chosen.cost, best=best)
    else:
        cost = said.COSTS(card=chosen[0], cost=found.chosen.cost, best=best[0])
    partner = found.comparison.partner_pays if found.comparison else None
    why = None
    if cause := found.cause:
        why = cause.message if found.chances or lost else cause.beside(found.chosen.cost)
    return together(cost, why, partner)


def in_chances(view: View, best: Cards, chosen: Cards, chances: Chances) -> Message:
    worse, better = percent(chances.worse), percent(chances.better)
    return said.CHANCES(who=view.seat, worse=worse, better=better, **compared(view, best, chosen))
