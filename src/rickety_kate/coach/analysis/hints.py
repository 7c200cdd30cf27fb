"""Help while playing: the best choice and why, and a warning before a blunder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rickety_kate.bots.roster import make_bot
from rickety_kate.bots.work import Pausable, Work
from rickety_kate.coach.analysis import judging, last_deal
from rickety_kate.coach.analysis.alternatives import alternative, distinct, is_clearly_worse
from rickety_kate.coach.analysis.asking import check_choice, check_due
from rickety_kate.coach.analysis.causes import Cause, Comparison, compare, imagine
from rickety_kate.coach.analysis.judging import Cards, Choice
from rickety_kate.coach.analysis.moon_risk import Seating
from rickety_kate.coach.analysis.outlook import Outlook, outlook
from rickety_kate.coach.analysis.paragraphs import sentences_of, together
from rickety_kate.coach.analysis.reasons.merits import Ahead, merit, shared_merit
from rickety_kate.coach.analysis.reasons.moon_choice import why_moon_choice
from rickety_kate.coach.analysis.reasons.passing import plan
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.tips import PASS_DANGER, Tip, tips_for
from rickety_kate.coach.analysis.verdicts import LOOKS, NO_GAP, as_shown, criticism, in_chances, verdict
from rickety_kate.core import Card, View
from rickety_kate.sentences import Message, causes
from rickety_kate.sentences import advice as said

MOST_NAMED = 2  # more close calls than this are not listed
GLANCE = 0.5  # of the usual effort, where only the best choice is played out
HINT_LOOKS = (1.0, LOOKS[-1])  # for a cause: the first imagines the very deals that the hint did
# Against these causes a card's usual merits are beside the point.
OTHER_STAKES = ("lets-moon", "loses-moon", "misses-bonus", "feeds-partner", "spares-rival", "takes-kitty")
VAGUE = (causes.COSTLIER_KEPT.id, causes.FALLS_ON.id, causes.WINS_IT.id)  # reasons that any merit improves on


@dataclass(frozen=True)
class Hint:
    kind: Literal["pass", "play", "moon"]
    best: Cards
    options: tuple[Choice, ...]  # best first
    reason: Message
    tip: Tip | None = None
    close: bool = False  # another choice cannot be told from the best
    moon: str | None = None  # "add" or "subtract", where the shooter chooses
    cause: Cause | None = None
    plan: tuple[Message, ...] = ()  # of a pass
    outlook: Outlook | None = None


@dataclass(frozen=True)
class Blunder:
    cards: Cards
    better: Cards
    cost: float
    message: Message
    cause: Cause | None


@dataclass(frozen=True)
class Case:
    """What there is to say for the best choice."""

    options: tuple[Choice, ...]  # with the figures that its sentences give
    comparison: Comparison  # with a real alternative that is clearly worse, or of the best alone
    why: Message | None
    plan: tuple[Message, ...]
    rival: Choice | None = None  # the alternative that its sentences name
    is_rather: bool = False  # they open with the difference between the two, and not with a merit


def hint(view: View, *, effort: float = 1.0, seating: Seating = ()) -> Hint:
    """Advice on the pass, play or moon choice that this seat must make now."""
    check_due(view)
    if view.phase == "moon":
        return _moon_hint(view)
    options = judging.weigh(view, effort)
    if options[0].for_the_game:
        by_points = judging.weigh(view, effort, 0, [each.cards for each in options], for_points=True)
        advised = last_deal.best_for_both(view, options, by_points, options[0])
        options = last_deal.figures(view, options, by_points, advised, effort)
    case = case_for(view, options, effort)
    options = case.options
    best, cause = options[0].cards, case.comparison.cause
    sheds_danger = any(step.id in (said.PLAN_BARE.id, said.PLAN_EXPOSED.id) for step in case.plan)
    return Hint(
        kind="pass" if view.phase == "pass" else "play",
        best=best,
        options=options,
        reason=together(
            _instruction(view, best, case), case.why, None if case.rival else _close_calls(view, options)
        ),
        tip=cause.tip
        if cause
        else PASS_DANGER
        if sheds_danger and PASS_DANGER in tips_for(view.rules)
        else None,
        close=any(option.close for option in options[1:]),
        cause=cause,
        plan=case.plan,
        outlook=outlook(case.comparison.outcomes, seating),
    )


@Pausable
def case_for(view: View, options: tuple[Choice, ...], effort: float) -> Work[Case]:
    """What the best card achieves, and then how the best real alternative falls short."""
    at, best = Position(view), options[0].cards
    rival = None if view.phase == "pass" or view.is_settled else alternative(at, options)
    rival = None if rival and (rival.close or rival.loss < (0, NO_GAP)) else rival
    if rival and is_clearly_worse(at, rival):
        found = yield from compare.work(view, best, rival.cards, effort, for_the_game=bool(rival.chance_lost))
    else:
        found = Comparison((yield from imagine.work(view, [best], effort * GLANCE)), None, None)
    if view.phase == "pass":
        return Case(options, found, None, plan(at, best, float(found.outcomes.moons([at.me])[0].mean())))

    achieves = None if view.is_settled else _achievement(at, options, rival, found)
    gap: list[Message] = []
    if rival and rival.chance_lost and (chances := found.outcomes.chances()).differ:
        gap.append(in_chances(view, best, rival.cards, chances))
        options = last_deal.with_chances(view, options, rival.cards, chances)
    if rival and found.cause:
        whole = found.cause.message if rival.chance_lost else found.cause.beside(rival.cost)
        gap += [each for each in sentences_of(whole) if not (achieves and _adds_nothing(each, achieves))]
    elif rival and not rival.chance_lost:
        gap.append(said.COSTS(card=rival.cards[0], cost=rival.cost, best=best[0]))
    sentences = [
        each for each in (achieves, _lower_equals(at, best[0], achieves), *gap, found.partner_pays) if each
    ]
    why = together(*sentences) if sentences else None
    return Case(options, found, why, (), rival if gap else None, is_rather=not achieves)


def _achievement(
    at: Position, options: Sequence[Choice], rival: Choice | None, found: Comparison
) -> Message | None:
    """None where the cause already says what the best card does, or is about something else."""
    (card,), cause, outcomes = options[0].cards, found.cause, found.outcomes
    if cause and (cause.id in OTHER_STAKES or _speaks_for(cause, card)):
        return None
    ahead = Ahead(
        moon=float(outcomes.moons([at.me])[0].mean()),
        risk=float(outcomes.moons(at.rivals)[0].mean()),
        wins=float(outcomes.wins[0, :, outcomes.now].mean()),
        unhurt=outcomes.unhurt(),
        is_level=all(option.close for option in options),
        as_good=[option.cards[0] for option in options[1:] if option.close],
    )
    if not rival:
        return merit(at, card, ahead)
    return merit(at, card, ahead, *rival.cards) or (
        None if cause else shared_merit(at, card, ahead, *rival.cards)
    )


def _lower_equals(at: Position, card: Card, achieves: Message | None) -> Message | None:
    """A card that is praised for being low must not seem to be beaten at that by its own equals."""
    equals = [low for low in at.below(card) if at.are_equals(low, card)]
    is_praised = achieves is not None and achieves.id == said.MAY_BE_OVERTAKEN.id
    return said.EQUALS(others=equals) if is_praised and equals else None


def _adds_nothing(reason: Message, achieves: Message) -> bool:
    """That one card ducks already says that the other does not."""
    ducks = achieves.id in (said.DUCKS.id, said.DUCKS_HIGH.id, said.DUCKS_POINTS.id)
    return reason.id in VAGUE or (ducks and reason.id in (causes.BEATS.id, causes.BEATS_WITH_POINTS.id))


def _speaks_for(cause: Cause, card: Card) -> bool:
    reason = next((each for each in sentences_of(cause.message) if each.id == cause.why), None)
    parts = dict(reason.parts) if reason and reason.id not in VAGUE else {}
    return parts.get("best", parts.get("card")) == card


def warning(view: View, cards: Iterable[str], *, effort: float = 1.0) -> Blunder | None:
    """What to say before this card or pass is made, if it is a clear blunder."""
    chosen = check_choice(view, cards)
    if len(view.legal_cards()) == 1:
        return None
    first = judging.find(judging.weigh(view, effort, 0, [chosen]), chosen)
    if not first.for_the_game and first.cost < judging.BLUNDER * judging.scale(view.rules):
        return None
    found = verdict(view, chosen, effort)
    if found.grade != "blunder":
        return None
    if view.phase == "play":  # the second look decides whether to warn, and the figures are the hint's
        found = as_shown(view, hint(view, effort=effort).options, chosen, effort, HINT_LOOKS)
        if found.grade == "good":
            return None
    return Blunder(chosen, found.best.cards, found.chosen.cost, criticism(view, found), found.cause)


def _instruction(view: View, best: Cards, case: Case) -> Message:
    if view.phase == "pass":
        return said.PASS(cards=best)
    if len(view.legal_cards()) == 1:
        return said.ONLY_CARD(card=best[0], who=view.seat)
    if case.rival and case.is_rather:
        return said.RATHER(card=best[0], rival=case.rival.cards[0])
    if not view.trick:
        return said.LEAD(card=best[0])
    return (said.PLAY if best[0].suit == view.trick[0].card.suit else said.DISCARD)(card=best[0])


def _close_calls(view: View, options: Sequence[Choice]) -> Message | None:
    if view.phase == "pass" or len(options) == 1:
        return None
    if view.is_settled:
        return said.SETTLED()
    others = distinct(Position(view), options)
    if not others:
        return said.EQUALS(others=sorted(option.cards[0] for option in options[1:]))
    close = [option.cards[0] for option in others if option.close]
    if len(close) == len(others) > MOST_NAMED:
        return said.MANY_CLOSE()
    return said.CLOSE(others=sorted(close[:MOST_NAMED])) if close else None


def _moon_hint(view: View) -> Hint:
    choice = make_bot("medium").choose_moon(view)
    return Hint("moon", (), (), why_moon_choice(Position(view), choice), moon=choice)
