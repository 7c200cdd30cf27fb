"""One seat's deal, decision by decision, graded on what that seat could know."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rickety_kate.coach import judging
from rickety_kate.coach.hints import advise, criticise
from rickety_kate.coach.judging import Choice, Grade
from rickety_kate.coach.plain import Plain
from rickety_kate.coach.reasons import Reason
from rickety_kate.coach.steps import Steps, finish
from rickety_kate.coach.tips import Tip
from rickety_kate.coach.words import about, counted, said
from rickety_kate.core import Card, Deal, View
from rickety_kate.core.deal import redeal

# Raise it whenever the same deal would be graded or worded differently, new weights included.
REVIEW_VERSION = 1


@dataclass(frozen=True)
class Decision(Plain):
    kind: Literal["pass", "play"]
    index: int | None  # how many cards had been played in the deal; None for the pass
    trick: int  # from 1; 0 for the pass
    chosen: tuple[Card, ...]
    best: tuple[Card, ...]
    options: tuple[Choice, ...]  # best first
    expected: float  # the seat's expected score for the deal, having chosen
    cost: float
    error: float
    grade: Grade
    is_mistake: bool
    reason: str
    tip: Tip | None


@dataclass(frozen=True)
class Review(Plain):
    seat: int
    decisions: tuple[Decision, ...]
    score: int | None  # None if the deal is unfinished
    points_lost: float  # to mistakes and blunders
    mistakes: int
    summary: str

    def costliest(self, n: int = 3) -> tuple[Decision, ...]:
        """The worst mistakes, worst first."""
        mistakes = (decision for decision in self.decisions if decision.is_mistake)
        return tuple(sorted(mistakes, key=lambda decision: -decision.cost)[:n])

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"costliest": [self.decisions.index(each) for each in self.costliest()]}


def review_deal(
    deal: Deal,
    seat: int,
    names: Sequence[str] | None = None,
    *,
    effort: float = 1.0,
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Grade each choice that `seat` made. `progress(done, total)` is called as the work goes on."""
    return finish(review_steps(deal, seat, names, effort=effort), progress)


def review_steps(
    deal: Deal, seat: int, names: Sequence[str] | None = None, *, effort: float = 1.0
) -> Steps[Review]:
    moments = list(choices_made(deal, seat))
    decisions: list[Decision] = []
    yield 0, len(moments)
    for view, cards in moments:
        decisions.append(grade_decision(view, cards, names, effort=effort))
        yield len(decisions), len(moments)
    costs = [decision.cost for decision in decisions if decision.is_mistake]
    score = deal.scores[seat] if deal.is_over else None
    return Review(seat, tuple(decisions), score, sum(costs, 0.0), len(costs), _summary(decisions, costs))


def choices_made(deal: Deal, seat: int) -> Iterator[tuple[View, tuple[Card, ...]]]:
    """What the seat saw and chose, each time it had a choice that could change a score."""
    start = deal_before(deal, None)
    if deal.view(seat).passed:
        yield start.view(seat), deal.passed[seat]
    now = deal_before(deal, 0)
    for player, card in deal.plays:
        if player == seat and len(now.legal_cards()) > 1 and not now.is_settled:
            yield now.view(seat), (card,)
        now = now.play(card)


def grade_decision(
    view: View, cards: tuple[Card, ...], names: Sequence[str] | None = None, *, effort: float = 1.0
) -> Decision:
    options = judging.judge(view, cards, effort)
    chosen, best = judging.find(options, cards), options[0]
    grade = judging.grade(view.rules, chosen)
    if not chosen.close:
        reason = criticise(view, chosen, best, names)
    elif grade == "best":
        options = (chosen, *(other for other in options if other is not chosen))
        advice = advise(view, options, names)
        reason, best = Reason(advice.reason, advice.tip), chosen
    else:
        rival = f"passing {said(best.cards)}" if view.phase == "pass" else said(best.cards)
        reason = Reason(f"A sound choice: it is too close to call against {rival}.")
    is_pass = view.phase == "pass"
    return Decision(
        kind="pass" if is_pass else "play",
        index=None if is_pass else len(view.plays),
        trick=0 if is_pass else len(view.tricks) + 1,
        chosen=cards,
        best=best.cards,
        options=options,
        expected=chosen.points,
        cost=chosen.cost,
        error=chosen.error,
        grade=grade,
        is_mistake=grade in judging.MISTAKES,
        reason=reason.text,
        tip=reason.tip,
    )


def deal_before(deal: Deal, index: int | None) -> Deal:
    """The deal as it stood when `index` cards had been played, or before the pass for None."""
    if index is not None and not 0 <= index <= len(deal.plays):
        raise IndexError(f"this deal has {len(deal.plays)} plays, so there is no position {index}")
    earlier = redeal(deal, deal.dealt)
    if index is None:
        return earlier
    for seat, cards in enumerate(deal.passed):
        if cards:
            earlier = earlier.pass_cards(seat, cards)
    for _, card in deal.plays[:index]:
        earlier = earlier.play(card)
    return earlier


def _summary(decisions: Sequence[Decision], costs: Sequence[float]) -> str:
    if not decisions:
        return "There were no choices to make."
    among = counted(len(decisions), "decision")
    if not costs:
        return f"No mistakes in {among}."
    worst = max((each for each in decisions if each.is_mistake), key=lambda each: each.cost)
    where = "the pass" if worst.kind == "pass" else f"{said(worst.chosen)} on trick {worst.trick}"
    if len(costs) == 1:
        return f"One mistake in {among}: {where} cost {about(worst.cost)}."
    return f"{len(costs)} mistakes in {among} cost {about(sum(costs))}; the costliest was {where}."
