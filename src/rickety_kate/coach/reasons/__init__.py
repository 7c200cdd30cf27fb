"""One sentence on why a choice beats its rivals.

The expert gives figures, not motives. So a reason is offered only if its facts hold in the position and it
tells the best choice from one that is clearly worse; otherwise there is none.
"""

from collections.abc import Sequence

from rickety_kate.coach.judging import Choice
from rickety_kate.coach.reasons import stakes
from rickety_kate.coach.reasons.following import DISCARDING, FOLLOWING
from rickety_kate.coach.reasons.leading import LEADING
from rickety_kate.coach.reasons.passing import explain_pass
from rickety_kate.coach.reasons.position import Position, Reason
from rickety_kate.core import View

__all__ = ["Reason", "explain"]


def explain(view: View, best: Choice, rivals: Sequence[Choice], names: Sequence[str] | None) -> Reason | None:
    """Why `best` is better than the first of `rivals` that a simple reason can tell it from."""
    at = Position(view, names)
    if view.phase == "pass":
        return explain_pass(at, best.cards, rivals[0].cards if len(rivals) == 1 else None)
    card = best.cards[0]
    if rivals and (moon := stakes.going_for_the_moon(at, card, best.points)):
        return moon
    plain = LEADING if not view.trick else FOLLOWING if at.follows(card) else DISCARDING
    for rival in rivals:
        for kind in (*stakes.REASONS, *plain):
            if reason := kind(at, card, rival.cards[0]):
                return reason
    return None
