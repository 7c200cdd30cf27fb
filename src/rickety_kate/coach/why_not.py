"""Why not this card? Any legal card or pass against the coach's own, with an imagined deal to show it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rickety_kate.coach import judging
from rickety_kate.coach.asking import check_choice
from rickety_kate.coach.causes import Cause
from rickety_kate.coach.judging import Cards, Choice, Grade
from rickety_kate.coach.steps import at_once
from rickety_kate.coach.verdicts import LOOKS, Verdict, criticism, find_cause, together, verdict
from rickety_kate.core import Deal, View
from rickety_kate.sentences import Message
from rickety_kate.sentences import advice as said


@dataclass(frozen=True)
class Example:
    """One imagined deal, played to its end after each choice. Its hidden cards are a guess."""

    played: int  # how many cards came before the choice
    worse: Deal
    better: Deal


@dataclass(frozen=True)
class WhyNot:
    cards: Cards
    best: Cards
    grade: Grade
    message: Message
    cause: Cause | None
    example: Example | None  # where the choice is worse


def why_not(
    view: View, cards: Iterable[str], *, best: Iterable[str] | None = None, effort: float = 1.0
) -> WhyNot:
    """`best` is the choice already given as the answer, which a closer look must not swap for its equal."""
    chosen = check_choice(view, cards)
    answer = None if best is None else check_choice(view, best)
    if chosen == answer:
        return WhyNot(chosen, chosen, "best", said.THE_BEST(), None, None)
    found = verdict(view, chosen, effort)
    if answer and found.best.cards != answer:
        found = _against(view, found, answer, effort)
    message, example = criticism(view, found), None
    if found.comparison and found.grade not in ("best", "good"):
        outcomes = found.comparison.outcomes
        number = outcomes.typical(found.comparison.measure)
        example = Example(len(view.plays), outcomes.deal(1, number), outcomes.deal(0, number))
        message = message if found.cause else together(message, said.NO_ONE_CAUSE())
    return WhyNot(chosen, found.best.cards, found.grade, message, found.cause, example)


def _against(view: View, found: Verdict, best: Cards, effort: float) -> Verdict:
    """The same verdict, measured from the given answer if that is as good as the best."""
    answer = next((option for option in found.options if option.cards == best and option.close), None)
    if answer is None:
        return found
    old = found.chosen
    cost = max(0.0, old.cost - answer.cost)
    chosen = Choice(old.cards, old.points, cost, old.error, old.close, old.for_the_game)
    if found.grade in ("best", "good") or cost < judging.NEGLIGIBLE * judging.scale(view.rules):
        return Verdict((answer, chosen), chosen, "good")
    comparison = at_once(find_cause(view, answer, chosen, effort, LOOKS))
    chances = comparison.outcomes.chances() if found.chances else None
    return Verdict((answer, chosen), chosen, found.grade, comparison, chances)
