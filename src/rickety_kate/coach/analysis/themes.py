"""The themes that mistakes and puzzles are sorted by."""

from typing import Literal

from rickety_kate.coach.analysis.causes import Cause
from rickety_kate.coach.analysis.judging import Cards
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.core import View
from rickety_kate.sentences import Message, causes
from rickety_kate.sentences import reviews as said

Theme = Literal[
    "passing",
    "ducking",
    "discarding",
    "the-queen",
    "smoking-out",
    "getting-off-lead",
    "stopping-moons",
    "shooting-moons",
    "scoreboard",
    "bonuses",
    "partners",
]
THEMES: dict[Theme, Message] = {
    "passing": said.PASSING(),
    "ducking": said.DUCKING(),
    "discarding": said.DISCARDING(),
    "the-queen": said.THE_QUEEN(),
    "smoking-out": said.SMOKING_OUT(),
    "getting-off-lead": said.GETTING_OFF_LEAD(),
    "stopping-moons": said.STOPPING_MOONS(),
    "shooting-moons": said.SHOOTING_MOONS(),
    "scoreboard": said.SCOREBOARD(),
    "bonuses": said.BONUSES(),
    "partners": said.PARTNERS(),
}
_BY_CAUSE: dict[str, Theme] = {
    "lets-moon": "stopping-moons",
    "loses-moon": "shooting-moons",
    "ends-behind": "scoreboard",
    "spares-rival": "scoreboard",
    "takes-kitty": "ducking",
    "misses-bonus": "bonuses",
    "takes-a-trick": "bonuses",
    "feeds-partner": "partners",
}
_ABOUT_THE_LEAD = (causes.EXIT_GONE.id,)


def theme_of(view: View, best: Cards, cause: Cause | None) -> Theme:
    """What someone who missed `best` should practise."""
    at, named = Position(view), cause.id if cause else ""
    if view.phase == "pass":
        return "passing"
    if named in _BY_CAUSE:
        return _BY_CAUSE[named]
    is_heavy = named in ("takes-queen", "takes-card")
    if not view.trick:
        if is_heavy:
            return "smoking-out" if at.smokes_out(best[0]) else "the-queen"
        return "getting-off-lead"
    if not at.follows(best[0]):
        return "getting-off-lead" if cause and cause.why in _ABOUT_THE_LEAD else "discarding"
    if named != "takes-trick" and (at.wins(best[0]) or best[0] in at.heavy):
        return "the-queen" if is_heavy else "getting-off-lead"
    return "ducking"
