"""A player's statistics: how each game went for them, and the sums over the games that count."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from statistics import fmean
from typing import Any, NamedTuple

from rickety_kate.bots.levels import LEVELS
from rickety_kate.core.cards import QUEEN_OF_SPADES
from rickety_kate.core.deal import Deal
from rickety_kate.core.game import Game
from rickety_kate.core.rules import PRESETS, Rules

REAL_KINDS = ("solo", "friends")
OPPONENTS = (*LEVELS, "mixed", "friends")
HOUSE_RULES = "house"
# A run on the moon: every penalty so far, in this many tricks, worth this share of the moon.
RUN_TRICKS = 3
RUN_SHARE = 1 / 3
TREND_POINTS = 30


class DealResult(NamedTuple):
    number: int
    score: int
    others: float  # the other seats' mean score
    queen: bool  # took Q♠ and paid for her
    shot: bool
    stopped: bool


@dataclass(frozen=True)
class GameResult:
    """One seat's finished deals, and its place if the game is over."""

    rules: str  # a preset's name, or HOUSE_RULES
    opponents: str  # one of OPPONENTS
    totals: tuple[int, ...]
    place: int | None
    deals: tuple[DealResult, ...]
    shuffle: str  # the same for games that open with the same hands

    @classmethod
    def of(cls, game: Game, seat: int, bots: Sequence[str | None]) -> "GameResult":
        totals = game.totals
        return cls(
            rules=_rules_name(game.rules),
            opponents=_opponents([level for other, level in enumerate(bots) if other != seat]),
            totals=totals,
            place=1 + sum(total < totals[seat] for total in totals) if game.is_over else None,
            deals=tuple(_deal_result(deal, seat) for deal in game.deals if deal.is_over),
            shuffle=sha256(repr(game.deals[0].dealt).encode()).hexdigest()[:16],
        )

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "GameResult":
        deals = tuple(DealResult(*deal) for deal in data["deals"])
        return cls(**{**data, "totals": tuple(data["totals"]), "deals": deals})


@dataclass(frozen=True)
class Played:
    """A game in someone's history, and the circumstances that decide whether it counts."""

    id: str
    kind: str
    started: float
    result: GameResult
    aided: bool = False
    covered: bool = False  # a bot made some of the player's moves
    points_lost: Mapping[int, float] = field(default_factory=dict)  # by deal number, where graded


def moon_stopper(deal: Deal) -> int | None:
    """The seat that ended someone's run on the moon, by taking a penalty card itself."""
    rules = deal.rules
    if rules.moon == "none":
        return None
    runner, tricks, worth = None, 0, 0
    for trick in deal.tricks:
        penalties = sum(max(rules.value(card), 0) for card in trick.cards)
        if not penalties:
            continue
        if runner not in (None, trick.winner):
            return trick.winner if tricks >= RUN_TRICKS and worth >= RUN_SHARE * rules.moon_worth else None
        runner, tricks, worth = trick.winner, tricks + 1, worth + penalties
    return None


def left_out(games: Iterable[Played]) -> dict[str, str]:
    """Why each game that does not count is left out, by its id."""
    reasons: dict[str, str] = {}
    shuffles: set[str] = set()
    for game in sorted(games, key=lambda game: (game.started, game.id)):
        if game.kind not in REAL_KINDS:
            reasons[game.id] = "uploaded" if game.kind == "uploaded" else "practice"
        elif game.aided or game.covered:
            reasons[game.id] = "aided" if game.aided else "covered"
        elif game.result.shuffle in shuffles:
            reasons[game.id] = "repeated"
        # Uploading the record of a game does not make the game itself a repeat.
        if game.kind in REAL_KINDS:
            shuffles.add(game.result.shuffle)
    return reasons


def summarise(history: Sequence[Played], rules: str | None = None) -> dict[str, Any]:
    """The statistics page's figures, as plain data, for all rules or for one set of them."""
    reasons = left_out(history)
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
        "ungraded": [
            {"game": game.id, "deal": deal.number}
            for game, deal in reversed(deals)
            if deal.number not in game.points_lost
        ],
    }


def _deal_result(deal: Deal, seat: int) -> DealResult:
    scores, shot = deal.scores, deal.shooter == seat
    return DealResult(
        number=deal.deal_number,
        score=scores[seat],
        others=round((sum(scores) - scores[seat]) / (len(scores) - 1), 3),
        queen=QUEEN_OF_SPADES in deal.taken[seat] and deal.rules.value(QUEEN_OF_SPADES) > 0 and not shot,
        shot=shot,
        stopped=moon_stopper(deal) == seat,
    )


def _rules_name(rules: Rules) -> str:
    """The preset that these rules are, however long the game."""
    length = {"target": rules.target, "deals": rules.deals}
    return next((name for name in PRESETS if Rules.preset(name, **length) == rules), HOUSE_RULES)


def _opponents(levels: Sequence[str | None]) -> str:
    if not levels or None in levels:
        return "friends"
    return next((level for level in LEVELS if set(levels) == {level}), "mixed")


def _standing(games: Sequence[Played]) -> dict[str, Any]:
    # The deals of an unfinished game count, so that walking away does not bury a bad one.
    scores = [deal.score for game in games for deal in game.result.deals]
    places = Counter(game.result.place for game in games)
    seats = max((len(game.result.totals) for game in games if game.result.place), default=0)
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


def _trend(dated: Sequence[tuple[float, float]]) -> list[dict[str, Any]]:
    """Means over runs of consecutive deals, of nearly equal length and few enough to chart."""
    count = min(len(dated), TREND_POINTS)
    runs = [dated[len(dated) * run // count : len(dated) * (run + 1) // count] for run in range(count)]
    return [{"time": run[-1][0], "deals": len(run), "mean": _mean([v for _, v in run])} for run in runs]
