"""Why not this card? Any legal card or pass against the coach's own, with an imagined deal to show it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rickety_kate.coach.analysis.asking import check_choice
from rickety_kate.coach.analysis.causes import Cause
from rickety_kate.coach.analysis.hints import HINT_LOOKS, Hint, hint
from rickety_kate.coach.analysis.judging import Cards, Choice, Grade
from rickety_kate.coach.analysis.paragraphs import together
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.review import SOUND_CHOICES, Decision
from rickety_kate.coach.analysis.verdicts import LOOKS, NO_GAP, Verdict, as_shown, criticism, verdict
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
    return _answer(view, verdict(view, chosen, effort, answer))


def why_not_hinted(
    view: View, cards: Iterable[str], *, given: Hint | None = None, effort: float = 1.0
) -> WhyNot:
    """In the figures of the hint, which repeats exactly and so need not be `given`."""
    chosen = check_choice(view, cards)
    return _in_figures(view, chosen, (given or hint(view, effort=effort)).options, effort, HINT_LOOKS)


def why_not_reviewed(view: View, cards: Iterable[str], decision: Decision, *, effort: float = 1.0) -> WhyNot:
    """In the figures of a review, and with its very verdict on the choice that was made."""
    chosen = check_choice(view, cards)
    looks = (SOUND_CHOICES, *LOOKS) if decision.grade == "best" else LOOKS
    found = _in_figures(view, chosen, decision.options, effort, looks)
    if chosen != decision.chosen or chosen == decision.best:
        return found
    example = None if decision.grade == "good" else found.example
    return replace(
        found, grade=decision.grade, message=decision.reason, cause=decision.cause, example=example
    )


def _in_figures(
    view: View, chosen: Cards, options: tuple[Choice, ...], effort: float, looks: Sequence[float]
) -> WhyNot:
    if all(option.cards != chosen for option in options[1:]):  # the best, or a pass that has no figure yet
        return why_not(view, chosen, best=options[0].cards, effort=effort)
    return _answer(view, as_shown(view, options, chosen, effort, looks))


def _answer(view: View, found: Verdict) -> WhyNot:
    chosen = found.chosen.cards
    message, example = criticism(view, found), None
    if (
        found.grade == "good"
        and view.phase == "play"
        and Position(view).are_equals(*chosen, *found.best.cards)
    ):
        message = said.SAME(card=chosen[0], best=found.best.cards[0])
    elif found.grade == "good" and found.chosen.cost == 0:
        message = said.NO_WORSE(cards=chosen, best=found.best.cards)
    elif found.grade == "good" and found.chosen.cost >= NO_GAP:
        message = together(message, said.TOO_CLOSE(cost=found.chosen.cost))
    elif found.comparison and found.grade not in ("best", "good"):
        outcomes = found.comparison.outcomes
        number = outcomes.typical(found.comparison.measure)
        example = Example(len(view.plays), outcomes.deal(1, number), outcomes.deal(0, number))
        message = message if found.cause else together(message, said.NO_ONE_CAUSE())
    cause = found.cause if example else None
    return WhyNot(chosen, found.best.cards, found.grade, message, cause, example)
