"""Why a shooter should add the points to the others, or subtract them."""

from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.reasons.reason import Reason, first
from rickety_kate.sentences import Message
from rickety_kate.sentences import advice as said


def _loses(at: Position, choice: str) -> bool:
    after = at.view.standings_if(choice)
    return after.is_over and at.me not in after.winners


def _gains_time(at: Position, who: int) -> bool:
    after = at.view.standings_if("subtract")
    return at.rules.deals is None and not after.is_over and who not in after.leaders


_REASONS = {
    "add": (
        Reason(said.ADD_TO_WIN, lambda at, who: who in at.view.standings_if("add").winners),
        Reason(said.ADD_TO_LEAD, lambda at, who: at.view.standings_if("add").lead(who) > 0),
    ),
    "subtract": (
        Reason(said.LOST_EITHER_WAY, lambda at, who: _loses(at, "add") and _loses(at, "subtract")),
        Reason(said.SUBTRACT_OR_LOSE, lambda at, who: _loses(at, "add")),
        Reason(said.SUBTRACT_FOR_TIME, _gains_time),
    ),
}


def why_moon_choice(at: Position, choice: str) -> Message:
    why = first(reason(at, who=at.me) for reason in _REASONS[choice])
    return why.sentence if why else said.ADD() if choice == "add" else said.SUBTRACT()
