"""One sentence on why a choice beats its rivals.

The expert gives figures, not motives. So a reason is offered only if its facts hold in the position and it
tells the best choice from one that is clearly worse; otherwise there is none.
"""

import math
from collections.abc import Mapping, Sequence

from rickety_kate.coach.judging import Choice
from rickety_kate.coach.reasons import stakes
from rickety_kate.coach.reasons.following import DISCARDING, FOLLOWING
from rickety_kate.coach.reasons.leading import LEADING
from rickety_kate.coach.reasons.moons import explain_moon
from rickety_kate.coach.reasons.passing import explain_pass
from rickety_kate.coach.reasons.position import Position, Reason
from rickety_kate.core import Card, View

__all__ = ["Reason", "explain", "explain_at_a_glance"]


def explain(view: View, best: Choice, rivals: Sequence[Choice], names: Sequence[str] | None) -> Reason | None:
    """Why `best` is better than `rivals`, if a simple reason holds. A pass may stand on its own merits."""
    at = Position(view, names)
    if moon := explain_moon(at, best, rivals):
        return moon
    if view.phase == "pass":
        return explain_pass(at, best.cards, rivals[0].cards if rivals else None)
    return _broadest(at, best.cards[0], {rival.cards[0]: rival.cost for rival in rivals})


def explain_at_a_glance(view: View, card: Card, names: Sequence[str] | None) -> Reason | None:
    """What can be said for a card against all the others, with no search and so no thought of a moon."""
    rivals = sorted(view.legal_cards(), key=lambda other: (-view.rules.value(other), -other.rank))
    return _broadest(Position(view, names), card, {other: 1.0 for other in rivals if other != card})


def _broadest(at: Position, card: Card, costs: Mapping[Card, float]) -> Reason | None:
    """The reason that accounts for most of the rivals, the costly ones counting for more."""
    plain = LEADING if not at.view.trick else FOLLOWING if at.follows(card) else DISCARDING
    # When a heavy card might win its own trick, small reasons for or against it would only mislead.
    small = {} if at.risks_itself(card) else {c: cost for c, cost in costs.items() if not at.risks_itself(c)}
    broadest, most = None, 0.0
    for kind in (*stakes.REASONS, *plain):
        rivals = costs if kind in stakes.REASONS else small
        told = [(cost, reason) for rival, cost in rivals.items() if (reason := kind(at, card, rival))]
        weight = sum(math.sqrt(cost) for cost, _ in told)
        if weight > most:
            broadest, most = max(told, key=lambda pair: pair[0])[1], weight
    return broadest
