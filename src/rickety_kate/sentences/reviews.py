"""A deal's review in a line, the daily deal's line to share, and the themes that mistakes fall under."""

from collections.abc import Iterable

from rickety_kate.sentences import Card, Message, Subject

say = Subject(__name__)

NO_CHOICES = say("no-choices")


@say.with_parts("no-mistakes")
def NO_MISTAKES(*, decisions: float) -> None: ...
@say.with_parts("only-inaccuracies")
def ONLY_INACCURACIES(*, decisions: float, slips: float) -> None: ...
@say.with_parts("mistakes")
def MISTAKES(*, mistakes: float, decisions: float) -> None: ...
@say.with_parts("mistakes-cost")
def MISTAKES_COST(*, mistakes: float, decisions: float, cost: float) -> None: ...


# One choice. The pass is trick 0.
@say.with_parts("costliest")
def COSTLIEST(*, cards: Iterable[Card], trick: float) -> None: ...
@say.with_parts("harm-card")
def HARM_CARD(*, cards: Iterable[Card], trick: float, card: Card, better: float, worse: float) -> None: ...
@say.with_parts("harm-lets-moon")
def HARM_LETS_MOON(*, cards: Iterable[Card], trick: float, better: float, worse: float) -> None: ...
@say.with_parts("harm-loses-moon")
def HARM_LOSES_MOON(*, cards: Iterable[Card], trick: float, better: float, worse: float) -> None: ...
@say.with_parts("harm-game")
def HARM_GAME(*, cards: Iterable[Card], trick: float, better: float, worse: float) -> None: ...
@say.with_parts("harm-points")
def HARM_POINTS(*, cards: Iterable[Card], trick: float, cost: float) -> None: ...
@say.with_parts("well-played")
def WELL_PLAYED(*, cards: Iterable[Card], trick: float) -> None: ...


# `rickety-kate review`.
@say.with_parts("heading")
def HEADING(*, name: str, seat: float) -> None: ...
@say.with_parts("deal-scored")
def DEAL_SCORED(*, deal: float, score: float) -> None: ...
@say.with_parts("deal-unfinished")
def DEAL_UNFINISHED(*, deal: float) -> None: ...
@say.with_parts("graded-pass")
def GRADED_PASS(*, cards: Iterable[Card], grade: str) -> None: ...
@say.with_parts("graded-card")
def GRADED_CARD(*, trick: float, cards: Iterable[Card], grade: str) -> None: ...
@say.with_parts("none-in-all")
def NONE_IN_ALL(*, deals: float) -> None: ...
@say.with_parts("in-all")
def IN_ALL(*, mistakes: float, deals: float, cost: float) -> None: ...
@say.with_parts("for-the-game")
def FOR_THE_GAME(*, mistakes: float) -> None: ...


# The daily deal's line to share, and the items of its list.
@say.with_parts("share")
def SHARE(*, day: str, items: Iterable[Message], squares: str) -> None: ...
@say.with_parts("scored")
def SCORED(*, score: float) -> None: ...
@say.with_parts("edge")
def EDGE(*, edge: float) -> None: ...
@say.with_parts("average")
def AVERAGE(*, score: float) -> None: ...
@say.with_parts("par")
def PAR(*, score: float) -> None: ...


LATE = say("late")
SHOT = say("shot")
SHOT_AGAINST = say("shot-against")

# Themes.
PASSING = say("passing")
DUCKING = say("ducking")
DISCARDING = say("discarding")
THE_QUEEN = say("the-queen")
SMOKING_OUT = say("smoking-out")
GETTING_OFF_LEAD = say("getting-off-lead")
STOPPING_MOONS = say("stopping-moons")
SHOOTING_MOONS = say("shooting-moons")
SCOREBOARD = say("scoreboard")
BONUSES = say("bonuses")
PARTNERS = say("partners")
