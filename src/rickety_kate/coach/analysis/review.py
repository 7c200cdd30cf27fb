"""One seat's deal, decision by decision, graded on what that seat could know."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypedDict

from rickety_kate.bots.stakes import can_end_game
from rickety_kate.bots.work import Pausable, Work
from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.causes import Cause
from rickety_kate.coach.analysis.hints import case_for
from rickety_kate.coach.analysis.judging import Cards, Chances, Choice, Grade
from rickety_kate.coach.analysis.moon_risk import Seating
from rickety_kate.coach.analysis.outlook import outlook
from rickety_kate.coach.analysis.paragraphs import together
from rickety_kate.coach.analysis.reasons.passing import plan
from rickety_kate.coach.analysis.reasons.position import percent
from rickety_kate.coach.analysis.steps import Steps, counted, finish
from rickety_kate.coach.analysis.themes import Theme, theme_of
from rickety_kate.coach.analysis.tips import Tip
from rickety_kate.coach.analysis.verdicts import criticism, verdict
from rickety_kate.core import Card, Deal, View
from rickety_kate.core.deal import redeal
from rickety_kate.sentences import Message, advice
from rickety_kate.sentences import reviews as said

SOUND_CHOICES = 0.6  # of the usual effort, for saying what was right about a choice


class Where(TypedDict):
    """A choice, as a sentence that names it takes it."""

    cards: Cards
    trick: int


@dataclass(frozen=True, kw_only=True)
class Decision:
    index: int | None  # how many cards had been played in the deal; None for the pass
    trick: int  # from 1; 0 for the pass
    chosen: Cards
    options: tuple[Choice, ...]  # best first
    grade: Grade
    reason: Message
    tip: Tip | None = None
    cause: Cause | None = None  # of what the choice cost
    theme: Theme | None = None
    chances: Chances | None = None  # where the grade is in the chance of winning
    notes: tuple[Message, ...] = ()  # the best pass's plan, and what the seat could infer

    @property
    def best(self) -> Cards:
        return self.options[0].cards

    @property
    def choice(self) -> Choice:
        return judging.find(self.options, self.chosen)

    @property
    def cost(self) -> float:
        return self.choice.cost

    @property
    def is_mistake(self) -> bool:
        return self.grade in judging.MISTAKES

    @property
    def where(self) -> Where:
        return {"cards": self.chosen, "trick": self.trick}


@dataclass(frozen=True)
class Review:
    seat: int
    decisions: tuple[Decision, ...]
    score: int | None  # None if the deal is unfinished

    def costliest(self, n: int | None = 3) -> tuple[Decision, ...]:
        """The worst mistakes: first by the chance of the game that they lost, and then by points."""
        return tuple(_worst_first(each for each in self.decisions if each.is_mistake)[:n])

    @property
    def mistakes(self) -> int:
        return len(self.costliest(None))

    @property
    def points_lost(self) -> float:
        """To mistakes and blunders."""
        return sum((decision.cost for decision in self.costliest(None)), 0.0)

    @property
    def turning_point(self) -> Decision | None:
        """The costliest mistake or inaccuracy; with none, the choice on which most hung."""
        slips = [each for each in self.decisions if each.grade == "inaccuracy"]
        if worst := self.costliest(1) or _worst_first(slips):
            return worst[0]
        # Any pass has a ruinous rival, so only a card can stand out.
        plays = (each for each in self.decisions if each.trick and not each.options[-1].close)
        return max(plays, key=lambda each: each.options[len(each.options) // 2].loss, default=None)

    @property
    def summary(self) -> Message:
        count, worst = len(self.decisions), self.turning_point
        slips = sum(each.grade == "inaccuracy" for each in self.decisions)
        if worst is None or not (slips or self.mistakes):
            return said.NO_MISTAKES(decisions=count) if count else said.NO_CHOICES()
        if not self.mistakes:
            only = said.ONLY_INACCURACIES(slips=slips, decisions=count)
            return together(only, said.COSTLIEST(**worst.where) if slips > 1 else _cost(worst))
        if worst.chances or self.mistakes == 1:
            how_many = said.MISTAKES(mistakes=self.mistakes, decisions=count)
            return together(how_many, _harm(worst) if worst.chances else _cost(worst))
        in_all = said.MISTAKES_COST(mistakes=self.mistakes, decisions=count, cost=self.points_lost)
        return together(in_all, said.COSTLIEST(**worst.where))

    @property
    def line(self) -> Message:
        """The turning point in a few words, for the score sheet."""
        moment = self.turning_point
        if moment is None:
            return self.summary
        if moment.grade in ("best", "good"):
            return said.WELL_PLAYED(**moment.where)
        return _harm(moment)


def _worst_first(decisions: Iterable[Decision]) -> list[Decision]:
    return sorted(
        decisions, key=lambda each: (each.chances.lost if each.chances else 0, each.cost), reverse=True
    )


def _shares(figures: Cause | Chances) -> dict[str, int]:
    return {"better": percent(figures.better), "worse": percent(figures.worse)}


def _harm(decision: Decision) -> Message:
    cause, where = decision.cause, decision.where
    if decision.chances:
        return said.HARM_GAME(**where, **_shares(decision.chances))
    if cause and cause.card and cause.id in ("takes-queen", "takes-card"):
        return said.HARM_CARD(card=cause.card, **where, **_shares(cause))
    if cause and cause.id in ("lets-moon", "loses-moon"):
        harm = said.HARM_LETS_MOON if cause.id == "lets-moon" else said.HARM_LOSES_MOON
        return harm(**where, **_shares(cause))
    return _cost(decision)


def _cost(decision: Decision) -> Message:
    return said.HARM_POINTS(cost=decision.cost, **decision.where)


def review_deal(
    deal: Deal,
    seat: int,
    *,
    effort: float = 1.0,
    seating: Seating = (),
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Grade each choice that `seat` made. `progress(done, total)` is called as the work goes on."""
    return finish(review_steps(deal, seat, effort=effort, seating=seating), progress)


def review_steps(deal: Deal, seat: int, *, effort: float = 1.0, seating: Seating = ()) -> Steps[Review]:
    moments = list(choices_made(deal, seat))
    decisions: list[Decision] = []
    yield 0, len(moments)
    for view, cards in moments:
        work = grading.work(view, cards, effort, seating)
        decisions.append((yield from counted(work, len(decisions), len(moments))))
        yield len(decisions), len(moments)
    return Review(seat, tuple(decisions), deal.scores[seat] if deal.is_over else None)


def choices_made(deal: Deal, seat: int) -> Iterator[tuple[View, tuple[Card, ...]]]:
    """What the seat saw and chose, each time it had a choice that could change a score."""
    start = deal_before(deal, None)
    if deal.view(seat).passed:
        yield start.view(seat), deal.passed[seat]
    now = deal_before(deal, 0)
    for player, card in deal.plays:
        if player == seat and len(now.legal_cards()) > 1 and not now.view(seat).is_settled:
            yield now.view(seat), (card,)
        now = now.play(card)


@Pausable
def grading(view: View, cards: Cards, effort: float, seating: Seating = ()) -> Work[Decision]:
    found = yield from verdict.work(view, cards, effort)
    is_pass = view.phase == "pass"
    decision = Decision(
        index=None if is_pass else len(view.plays),
        trick=0 if is_pass else len(view.tricks) + 1,
        chosen=cards,
        options=found.options,
        grade=found.grade,
        reason=criticism(view, found),
    )
    if found.comparison and found.grade not in ("best", "good"):
        cause, seen = found.cause, outlook(found.comparison.outcomes, seating)
        steps = plan(found.comparison.outcomes.at, found.best.cards, seen.own_moon) if is_pass else ()
        return replace(
            decision,
            tip=cause.tip if cause else None,
            cause=cause,
            theme=theme_of(view, found.best.cards, cause),
            chances=found.chances,
            notes=steps or seen.lines,
        )
    # What was right about it, against the choices that were clearly worse.
    measured = judging.measured_from(view.rules, found.options, cards)
    case = yield from case_for.work(view, measured, effort * SOUND_CHOICES)
    notes = case.plan or outlook(case.comparison.outcomes, seating).lines
    options = case.options if found.grade == "best" else found.options
    reason = together(decision.reason, case.why)
    if found.grade == "good" and case.why:  # the other card is named last, so that "it" is the one played
        reason = together(advice.SOUND(), case.why, advice.CLOSE(others=found.best.cards))
    return replace(decision, options=options, reason=reason, notes=notes)


def could_end_the_game(deal: Deal) -> bool:
    return can_end_game(redeal(deal, deal.dealt).view(0))


def view_before(deal: Deal, seat: int, index: int | None) -> View:
    return deal_before(deal, index).view(seat)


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
