"""The statistics over a player's games."""

from typing import TypedDict, cast

from rickety_kate.app.actions import action
from rickety_kate.app.caller import Caller
from rickety_kate.app.ports import Priority
from rickety_kate.coach.statistics import summarise

UNGRADED_LISTED = 50


class Results(TypedDict):
    games: int
    unfinished: int
    wins: int
    places: list[int]
    deals: int
    points_per_deal: float | None


class ResultsAgainst(Results):
    opponents: str


class TrendPoint(TypedDict):
    time: float
    deals: int
    mean: float


class UngradedDeal(TypedDict):
    game: str
    deal: int


class Statistics(Results):
    rule_sets: list[str]
    left_out: dict[str, int]
    queens: int
    moons_shot: int
    moons_stopped: int
    others_per_deal: float | None
    graded: int
    lost_per_deal: float | None
    by_opponents: list[ResultsAgainst]
    points_trend: list[TrendPoint]
    others_trend: list[TrendPoint]
    lost_trend: list[TrendPoint]
    ungraded: list[UngradedDeal]


@action("GET", "/api/learning/statistics")
async def statistics(me: Caller, rules: str | None = None) -> Statistics:
    played = await me.history.played(await me.history.games())
    figures = cast(Statistics, await me.host.work(Priority.PAGE, summarise, played, rules))
    return {**figures, "ungraded": figures["ungraded"][:UNGRADED_LISTED]}
