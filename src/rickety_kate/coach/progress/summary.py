"""The statistics page's figures: the sums over the games that count."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TypedDict

from rickety_kate.coach.analysis.themes import THEMES, Theme
from rickety_kate.coach.progress.statistics import OPPONENTS, Played, left_out
from rickety_kate.coach.teaching.puzzles.mistakes import Mistake
from rickety_kate.sentences import Said

TREND_POINTS = 30
THEMES_LISTED = 3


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


class CostlyTheme(TypedDict):
    id: Theme
    name: Said
    mistakes: int
    points: float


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
    themes: list[CostlyTheme]  # the costliest first


def summarise(
    history: Sequence[Played],
    rules: str | None = None,
    *,
    with_aided: bool = False,
    mistakes: Iterable[Mistake] = (),
) -> Statistics:
    """For all rules or for one set of them."""
    reasons = left_out(history, with_aided=with_aided)
    counted = sorted((game for game in history if game.id not in reasons), key=lambda game: game.started)
    games = [game for game in counted if rules in (None, game.result.rules)]
    deals = [(game, deal) for game in games for deal in game.result.deals]
    graded = [
        (game, game.points_lost[deal.number]) for game, deal in deals if deal.number in game.points_lost
    ]
    return {
        **_standing(games),
        "rule_sets": [name for name, _ in Counter(game.result.rules for game in counted).most_common()],
        "left_out": dict(Counter(reasons.values())),
        "queens": sum(deal.queen for _, deal in deals),
        "moons_shot": sum(deal.shot for _, deal in deals),
        "moons_stopped": sum(deal.stopped for _, deal in deals),
        "others_per_deal": _mean([deal.others for _, deal in deals]),
        "graded": len(graded),
        "lost_per_deal": _mean([lost for _, lost in graded]),
        "by_opponents": [
            {"opponents": name, **_standing(against)}
            for name in OPPONENTS
            if (against := [game for game in games if game.result.opponents == name])
        ],
        "points_trend": _trend([(game.started, deal.score) for game, deal in deals]),
        "others_trend": _trend([(game.started, deal.others) for game, deal in deals]),
        "lost_trend": _trend([(game.started, lost) for game, lost in graded]),
        "themes": _themes(games, mistakes),
        "ungraded": [
            {"game": game.id, "deal": deal.number}
            for game, deal in reversed(deals)
            if deal.number not in game.points_lost
        ],
    }


def _themes(games: Sequence[Played], mistakes: Iterable[Mistake]) -> list[CostlyTheme]:
    graded = {(game.id, deal) for game in games for deal in game.points_lost}
    costs: dict[Theme, list[float]] = defaultdict(list)
    for mistake in mistakes:
        if (mistake.game, mistake.deal) in graded:
            costs[mistake.theme].append(mistake.cost)
    return [
        {"id": theme, "name": THEMES[theme].said(), "mistakes": len(each), "points": round(sum(each), 1)}
        for theme, each in sorted(costs.items(), key=lambda pair: -sum(pair[1]))[:THEMES_LISTED]
    ]


def _standing(games: Sequence[Played]) -> Results:
    # The deals of an unfinished game count, so that walking away does not bury a bad one.
    scores = [deal.score for game in games for deal in game.result.deals]
    places = Counter(game.result.place for game in games)
    seats = max(
        (game.result.sides or len(game.result.totals) for game in games if game.result.place), default=0
    )
    return {
        "games": len(games) - places[None],
        "unfinished": places[None],
        "wins": places[1],
        "places": [places[place] for place in range(1, seats + 1)],
        "deals": len(scores),
        "points_per_deal": _mean(scores),
    }


def _mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 2) if values else None


def _trend(dated: Sequence[tuple[float, float]]) -> list[TrendPoint]:
    """Means over runs of consecutive deals, of nearly equal length and few enough to chart."""
    count = min(len(dated), TREND_POINTS)
    runs = [dated[len(dated) * run // count : len(dated) * (run + 1) // count] for run in range(count)]
    return [
        {"time": run[-1][0], "deals": len(run), "mean": round(fmean(v for _, v in run), 2)} for run in runs
    ]
