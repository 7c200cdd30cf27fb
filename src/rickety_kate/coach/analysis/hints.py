"""Help while playing: the best choice and why, and a warning before a blunder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rickety_kate.bots.roster import make_bot
from rickety_kate.coach.analysis import judging, last_deal
from rickety_kate.coach.analysis.asking import check_choice, check_due
from rickety_kate.coach.analysis.causes import Cause, Comparison, compare, imagine
from rickety_kate.coach.analysis.judging import Cards, Choice
from rickety_kate.coach.analysis.outlook import Outlook, outlook
from rickety_kate.coach.analysis.paragraphs import together
from rickety_kate.coach.analysis.reasons.merits import merit
from rickety_kate.coach.analysis.reasons.moon_choice import why_moon_choice
from rickety_kate.coach.analysis.reasons.passing import plan
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.tips import PASS_DANGER, Tip, tips_for
from rickety_kate.coach.analysis.verdicts import LOOKS, as_shown, criticism, in_chances, verdict
from rickety_kate.core import Card, View
from rickety_kate.sentences import Message
from rickety_kate.sentences import advice as said

MOST_NAMED = 2  # more close calls than this are not listed
WORTH_EXPLAINING = 0.7  # points, in a pack of 26
NOTHING_IN_IT = 0.02  # points: with no card costing more, one's merits would only mislead
GLANCE = 0.5  # of the usual effort, where only the best choice is played out
HINT_LOOKS = (1.0, LOOKS[-1])  # for a cause: the first imagines the very deals that the hint did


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
    comparison: Comparison  # with the most tempting of the worse choices, or of the best alone
    why: Message | None
    plan: tuple[Message, ...]


def hint(view: View, *, effort: float = 1.0) -> Hint:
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
            _instruction(view, best, case.comparison),
            case.why,
            None if cause else _close_calls(view, options),
        ),
        tip=cause.tip
        if cause
        else PASS_DANGER
        if sheds_danger and PASS_DANGER in tips_for(view.rules)
        else None,
        close=any(option.close for option in options[1:]),
        cause=cause,
        plan=case.plan,
        outlook=outlook(case.comparison.outcomes),
    )


def case_for(view: View, options: tuple[Choice, ...], effort: float) -> Case:
    at, best = Position(view), options[0]
    rival = None if view.phase == "pass" else tempting(view, options)
    if rival:
        found = compare(view, best.cards, rival.cards, effort, for_the_game=bool(rival.chance_lost))
    else:
        found = Comparison(imagine(view, [best.cards], effort * GLANCE), None, None)
    moon = float(found.outcomes.moons([at.me])[0].mean())
    if view.phase == "pass":
        return Case(options, found, None, plan(at, best.cards, moon))
    why = found.cause.message if found.cause else None
    if rival and found.cause and not rival.chance_lost:
        why = found.cause.beside(rival.cost)
    if not why and any(other.loss > (0, NOTHING_IN_IT) for other in options) and not view.is_settled:
        why = merit(at, best.cards[0], moon)
    if rival and rival.chance_lost and (chances := found.outcomes.chances()).differ:
        why = together(in_chances(view, best.cards, rival.cards, chances), why)
        options = last_deal.with_chances(view, options, rival.cards, chances)
    elif rival and not why and not rival.chance_lost:
        why = said.COSTS(card=rival.cards[0], cost=rival.cost, best=best.cards[0])
    partner = found.partner_pays
    return Case(options, found, together(why, partner) if partner else why, ())


def tempting(view: View, options: Sequence[Choice]) -> Choice | None:
    """The clearly worse card that a player is likeliest to want: a weaker bot's, or else the nearest miss."""
    least = WORTH_EXPLAINING * judging.scale(view.rules)
    worse = {option.cards: option for option in options if not option.close and option.loss >= (0, least)}
    if not worse:
        return None
    for level in ("medium", "easy"):
        if found := worse.get((Card(make_bot(level, seed=0).play(view)),)):
            return found
    # A gap of a point or so seldom has one cause.
    return min(worse.values(), key=lambda option: (not option.chance_lost, abs(option.cost - 4 * least)))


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


def _instruction(view: View, best: Cards, comparison: Comparison) -> Message:
    if view.phase == "pass":
        return said.PASS(cards=best)
    if len(view.legal_cards()) == 1:
        return said.ONLY_CARD(card=best[0], who=view.seat)
    if comparison.cause:
        return said.RATHER(card=best[0], rival=comparison.outcomes.choices[1][0])
    if not view.trick:
        return said.LEAD(card=best[0])
    return (said.PLAY if best[0].suit == view.trick[0].card.suit else said.DISCARD)(card=best[0])


def _close_calls(view: View, options: Sequence[Choice]) -> Message | None:
    close = sorted(option.cards[0] for option in options[1:] if option.close)
    if view.phase == "pass" or not close:
        return None
    if view.is_settled:
        return said.SETTLED()
    at = Position(view)
    if all(at.are_equals(options[0].cards[0], card) for card in close):
        return said.EQUALS(others=close)
    if len(close) <= MOST_NAMED:
        return said.CLOSE(others=close)
    return said.MANY_CLOSE() if len(close) == len(options) - 1 else None


def _moon_hint(view: View) -> Hint:
    choice = make_bot("medium").choose_moon(view)
    return Hint("moon", (), (), why_moon_choice(Position(view), choice), moon=choice)
