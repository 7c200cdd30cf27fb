"""Why one choice is worse than another, read off the same imagined deals played out after each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from rickety_kate.bots.work import Pausable, Work
from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.judging import Cards
from rickety_kate.coach.analysis.outlook import WORTH_SAYING
from rickety_kate.coach.analysis.paragraphs import sentences_of, together
from rickety_kate.coach.analysis.reasons import stakes
from rickety_kate.coach.analysis.reasons.passing import why_pass
from rickety_kate.coach.analysis.reasons.points import why_points
from rickety_kate.coach.analysis.reasons.position import Position, Trace, percent
from rickety_kate.coach.analysis.reasons.reason import Why
from rickety_kate.coach.analysis.tips import Tip
from rickety_kate.core import Card, View
from rickety_kate.sentences import Message, advice
from rickety_kate.sentences import causes as said

if TYPE_CHECKING:
    from rickety_kate.coach.analysis.outcomes import Measure, Outcomes

WORK = 4_000  # cards played out after each choice, at ordinary effort
DEALS = (48, 400)  # the fewest and the most, likewise
SURE = 2.5  # standard errors
LEAST_SHARE = 0.5  # of the leading cause's points, for a surer one to stand in for it
WORTH_NAMING = 1.0  # points, in a pack of 26, for points to explain a lost game
OVERSTATES = 0.25  # of a cost, and at least a point: a gap this much wider is offset by something else
LESSER = ("takes-trick", "stuck-on-lead", "takes-points")  # their figures leave out the heavy cards
IN_POINTS = (*LESSER, "feeds-partner", "spares-rival")
_LEFT_OUT = (said.CARDS_LEFT_OUT.id, said.MOONS_LEFT_OUT.id)


@dataclass(frozen=True)
class Cause:
    id: str  # such as "takes-queen"
    worse: float  # its figure after the worse choice: a share of the deals, or points
    better: float
    card: Card | None  # the costly or bonus card that it is about
    message: Message
    tip: Tip | None = None

    @property
    def why(self) -> str | None:
        """The id of what in the position brings it about, if that is known."""
        return next((each.id for each in sentences_of(self.message)[1:] if each.id not in _LEFT_OUT), None)

    def beside(self, cost: float) -> Message:
        """Its message, with the choice's whole cost where the gap between its own figures overstates that."""
        gap = abs(_shown(self.worse) - _shown(self.better))
        if self.id not in IN_POINTS or gap - cost < max(1.0, OVERSTATES * cost):
            return self.message
        return together(self.message, advice.ALL_TOLD(cost=cost))


@dataclass(frozen=True)
class Comparison:
    outcomes: "Outcomes"
    measure: "Measure | None"
    cause: Cause | None

    @property
    def partner_pays(self) -> Message | None:
        """What the better card costs the seat's partner: no figure for the seat itself would show it."""
        at = self.outcomes.at
        if at.view.phase != "play":
            return None
        partner_wins = float(
            (self.outcomes.winner[0, :, self.outcomes.now] == at.rules.partner(at.me)).mean()
        )
        return stakes.partner_pays(at, self.outcomes.choices[0][0], partner_wins)


@Pausable
def imagine(view: View, choices: Sequence[Cards], effort: float, seed: int = 0) -> Work["Outcomes"]:
    # They load NumPy.
    from rickety_kate.bots.search.evidence import play_out
    from rickety_kate.coach.analysis.outcomes import Outcomes

    deals = min(max(WORK / (len(view.rules.pack) - len(view.plays)), DEALS[0]), DEALS[1])
    seen = yield from play_out.work(view, choices, max(8, round(deals * effort)), seed)
    return Outcomes(view, choices, seen)


@Pausable
def compare(
    view: View, best: Cards, chosen: Cards, effort: float, seed: int = 0, *, for_the_game: bool
) -> Work[Comparison]:
    """The cause that accounts for most of what `chosen` costs, if these deals make it sure."""
    outcomes = yield from imagine.work(view, [best, chosen], effort, seed)
    measure = _main_measure(outcomes, for_the_game)
    return Comparison(outcomes, measure, _cause(outcomes, measure, best, chosen) if measure else None)


def _main_measure(outcomes: "Outcomes", for_the_game: bool) -> "Measure | None":
    measures = outcomes.measures()
    leading = [each for each in measures if each.cost >= LEAST_SHARE * measures[0].cost > 0]
    if for_the_game:
        total = sum({round(each.cost, 6) for each in measures})  # a part repeats the cost of its whole
        is_about_points = total >= WORTH_NAMING * judging.scale(outcomes.view.rules)
        leading = (
            leading + outcomes.game_measures() if is_about_points else outcomes.game_measures() + leading
        )
    return next((each for each in leading if each.sureness >= SURE and _reads_apart(each)), None)


def _reads_apart(measure: "Measure") -> bool:
    """Whether its two figures still differ once they are rounded for a sentence."""
    if measure.cause not in IN_POINTS:
        return percent(measure.worse) != percent(measure.better)
    return _shown(measure.worse) != _shown(measure.better)


def _shown(points: float) -> float:
    return round(points, 1 if abs(points) < 9.95 else 0)


def _cause(outcomes: "Outcomes", measure: "Measure", best: Cards, chosen: Cards) -> Cause:
    difference = _difference(outcomes, measure, best, chosen)
    why = _why(outcomes.at, measure, outcomes.trace(measure), best, chosen)
    message = together(difference, why.sentence if why else None, _left_out(outcomes, measure, difference))
    return Cause(
        measure.cause, measure.worse, measure.better, measure.card, message, why.tip if why else None
    )


def _left_out(outcomes: "Outcomes", measure: "Measure", difference: Message) -> Message | None:
    """What the figures leave out, where that happens in the imagined deals."""
    is_partial = measure.cause in LESSER and difference.id != said.TAKES_HEARTS.id
    cards = outcomes.others_taken(measure) if is_partial else []
    at, is_a_penalty = outcomes.at, measure.cause in (*LESSER, "takes-queen", "takes-card")
    moon = outcomes.moons([at.me]).mean(axis=1).max()
    if is_a_penalty and (moon >= WORTH_SAYING or (moon and at.sole_taker == at.me)):
        return said.MOONS_LEFT_OUT(who=at.me, cards=cards)
    return said.CARDS_LEFT_OUT(cards=cards) if cards else None


class Compared(TypedDict):
    chosen: Cards
    best: Cards
    is_pass: bool


class _Figures(Compared):
    worse: float
    better: float


def compared(view: View, best: Cards, chosen: Cards) -> Compared:
    """As a sentence that compares them takes them."""
    return {"chosen": chosen, "best": best, "is_pass": view.phase == "pass"}


def _difference(outcomes: "Outcomes", measure: "Measure", best: Cards, chosen: Cards) -> Message:
    at = outcomes.at
    both = compared(at.view, best, chosen)
    shares: _Figures = {**both, "worse": percent(measure.worse), "better": percent(measure.better)}
    means: _Figures = {**both, "worse": _shown(measure.worse), "better": _shown(measure.better)}
    match measure.cause:
        case "takes-queen" | "takes-card" if measure.card:
            return said.TAKES_CARD(who=at.me, card=measure.card, **shares)
        case "takes-kitty":
            return said.TAKES_KITTY(who=at.me, worth=_shown(outcomes.kitty_worth), **shares)
        case "misses-bonus" if measure.card:
            return said.MISSES_BONUS(who=at.me, card=measure.card, **shares)
        case "loses-moon":
            return (said.LOSES_SIDES_MOON if len(at.side) > 1 else said.LOSES_MOON)(who=at.me, **shares)
        case "lets-moon" if measure.seat is not None:
            return said.LETS_MOON(shooter=measure.seat, **shares)
        case "lets-moon":
            return said.LETS_ANY_MOON(**shares)
        case "takes-a-trick":
            return said.TAKES_A_TRICK(who=at.me, **shares)
        case "ends-behind":
            return said.ENDS_BEHIND(who=at.me, **shares)
        case "takes-trick":
            return said.TAKES_TRICK(who=at.me, **means)
        case "stuck-on-lead":
            return said.STUCK_ON_LEAD(who=at.me, **means)
        case "feeds-partner":
            return said.FEEDS_PARTNER(who=at.me, **means)
        case "spares-rival" if measure.seat is not None:
            return (said.SPARES_SIDE if len(at.side) > 1 else said.SPARES_RIVAL)(rival=measure.seat, **means)
    only_hearts = all(card.suit == "H" or card in at.heavy for card in at.rules.penalty_cards)
    return (said.TAKES_HEARTS if only_hearts else said.TAKES_POINTS)(who=at.me, **means)


def _why(at: Position, measure: "Measure", trace: Trace, best: Cards, chosen: Cards) -> Why | None:
    if measure.cause == "ends-behind":
        return stakes.why_ends_behind(at)
    if measure.cause == "takes-kitty":
        return None
    if at.view.phase == "pass":
        return why_pass(at, best, chosen, trace, measure.cause, measure.card)
    choice = at, best[0], chosen[0], trace
    match measure.cause:
        case "lets-moon":
            return stakes.why_lets_moon(*choice)
        case "loses-moon":
            return stakes.why_loses_moon(*choice)
        case "misses-bonus" if measure.card:
            return stakes.why_misses_bonus(*choice, measure.card)
        case "feeds-partner":
            return stakes.why_feeds_partner(*choice)
        case "spares-rival" if measure.seat is not None:
            return stakes.why_spares_rival(*choice, measure.seat)
        case "takes-a-trick":
            return None
    return why_points(*choice, measure.card)
