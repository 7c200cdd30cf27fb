"""Why not this card? Any legal card or pass against the coach's own, with an imagined deal to show it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rickety_kate.coach.asking import check_choice
from rickety_kate.coach.causes import Cause
from rickety_kate.coach.judging import Cards, Grade
from rickety_kate.coach.reasons.position import Position
from rickety_kate.coach.verdicts import criticism, together, verdict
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
    """`best` is the choice already advised. The answer is about that one, whatever a closer look prefers."""
    chosen = check_choice(view, cards)
    answer = None if best is None else check_choice(view, best)
    if chosen == answer:
        return WhyNot(chosen, chosen, "best", said.THE_BEST(), None, None)
    found = verdict(view, chosen, effort, answer)
    message, example = criticism(view, found), None
    if (
        found.grade == "good"
        and view.phase == "play"
        and Position(view).are_equals(*chosen, *found.best.cards)
    ):
        message = said.SAME(card=chosen[0], best=found.best.cards[0])
    elif found.grade == "good" and found.chosen.cost == 0:
        message = said.NO_WORSE(cards=chosen, best=found.best.cards)
    elif found.comparison and found.grade not in ("best", "good"):
        outcomes = found.comparison.outcomes
        number = outcomes.typical(found.comparison.measure)
        example = Example(len(view.plays), outcomes.deal(1, number), outcomes.deal(0, number))
        message = message if found.cause else together(message, said.NO_ONE_CAUSE())
    cause = found.cause if example else None
    return WhyNot(chosen, found.best.cards, found.grade, message, cause, example)
