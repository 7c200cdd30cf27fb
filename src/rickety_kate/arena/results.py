"""The figures of a match. A round, with all its replays, is one observation."""

import math
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Any

from rickety_kate.arena.match import Match
from rickety_kate.arena.rounds import Round


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval. With one observation the margin is infinite."""

    mean: float
    margin: float
    count: int

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate":
        count, mean = len(values), fmean(values)
        if count < 2:
            return cls(mean, math.inf, count)
        variance = math.fsum((value - mean) ** 2 for value in values) / (count - 1)
        return cls(mean, _student(count - 1) * math.sqrt(variance / count), count)

    @classmethod
    def of_rate(cls, shares: Sequence[float]) -> "Estimate":
        """One win and one loss are added to the spread, so that a short clean sweep is not called certain."""
        margin = cls.of([*shares, 0.0, 1.0]).margin if len(shares) > 1 else math.inf
        return cls(fmean(shares), margin, len(shares))

    @property
    def low(self) -> float:
        return self.mean - self.margin

    @property
    def high(self) -> float:
        return self.mean + self.margin

    def to_json(self) -> dict[str, Any]:
        figures = {"mean": self.mean, "margin": self.margin, "low": self.low, "high": self.high}
        return {k: round(v, 4) if math.isfinite(v) else None for k, v in figures.items()} | {
            "count": self.count
        }

    def __format__(self, spec: str) -> str:
        spec = spec or ".2f"
        margin = f" ± {self.margin:{spec.lstrip('+')}}" if math.isfinite(self.margin) else ""
        return f"{self.mean:{spec}}{margin}"


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: tabled for few degrees of freedom, then Fisher's expansion."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


@dataclass(frozen=True)
class SideResult:
    name: str
    points: Estimate  # per deal per seat
    win_rate: Estimate | None  # in whole games
    moons: int
    moves: int  # passes, and plays that were not forced
    mean_ms: float
    p99_ms: float

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "points": self.points.to_json(),
            "win_rate": self.win_rate and self.win_rate.to_json(),
            "moons": self.moons,
            "time": {"moves": self.moves, "mean_ms": round(self.mean_ms, 3), "p99_ms": self.p99_ms},
        }


@dataclass(frozen=True)
class Result:
    """`gap` is B's points less A's, per deal per seat: above zero, A is the better."""

    match: Match
    a: SideResult
    b: SideResult
    gap: Estimate
    gap_without_moons: Estimate | None  # over the deals in which nobody shot in any replay
    played: int  # deals, counting replays

    @property
    def even_rate(self) -> float:
        """The share of games that A would win if the sides were equal."""
        return 1 / len(self.match.rules.sides) if self.match.mode == "solo" else 0.5

    @property
    def stronger(self) -> str | None:
        """The name of the side that the 95% interval favours, if it is clear."""
        measure, even = (self.a.win_rate, self.even_rate) if self.a.win_rate else (self.gap, 0.0)
        return self.a.name if measure.low > even else self.b.name if measure.high < even else None

    def to_json(self) -> dict[str, Any]:
        match = self.match
        return {
            "a": self.a.to_json(),
            "b": self.b.to_json(),
            "gap": self.gap.to_json(),
            "gap_without_moons": self.gap_without_moons and self.gap_without_moons.to_json(),
            "stronger": self.stronger,
            f"{match.unit}s": self.gap.count,
            "deals_played": self.played,
            "mode": match.mode,
            "seed": match.seed,
            "rules": match.rules.to_dict(),
        }

    def __str__(self) -> str:
        match, players, rounds = self.match, self.match.rules.players, self.gap.count
        a, b, calm = self.a.name, self.b.name, self.gap_without_moons
        few = match.seatings(0)[0].count(0)
        table = f"{few} v {players - few}" + " with partners" * (match.rules.partners != "none")
        count = f"{rounds:,} {match.unit}{'s' * (rounds > 1)}"
        title = f"{a} against {b}: {count} in duplicate, {table}, seed {match.seed}"
        way = "more" if self.gap.mean < 0 else "fewer"
        lines = [title, "", *self._table(), ""]
        lines.append(f"Gap {self.gap:+.2f}: {a} takes {abs(self.gap.mean):.2f} {way} points a deal than {b}.")
        if calm and calm.count < rounds:
            lines.append(f"Gap {calm:+.2f} on the {calm.count:,} without a moon.")
        if match.games:
            lines.append(f"If the sides were equal, {a} would win {self.even_rate:.0%} of the games.")
        verdict = f"{self.stronger} is stronger" if self.stronger else f"Too close to call on {count}"
        lines.append(f"{verdict}; each ± is a 95% interval." if rounds > 1 else f"{count} gives no interval.")
        return "\n".join(lines)

    def _table(self) -> list[str]:
        rows = [["", "Games won" * self.match.games, "Points a deal", "Moons", "ms a move", "99th pct"]]
        for side in (self.a, self.b):
            won = f"{side.win_rate:.1%}" if side.win_rate else ""
            times = f"{side.mean_ms:.2f}", f"{side.p99_ms:.2f}"
            rows.append([side.name, won, f"{side.points}", f"{side.moons}", *times])
        return as_columns(rows)


def as_columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Names on the left and figures on the right. An empty column is left out."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        name.ljust(first) + "".join(c.rjust(w + 3) for c, w in zip(cells, widths, strict=True) if w)
        for name, *cells in rows
    ]


class Tally:
    """Rounds as they come in, kept small enough for a match of millions."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._points, self._wins = (array("d"), array("d")), (array("d"), array("d"))
        self.gaps, self._calm_gaps = array("d"), array("d")
        self._micros = (Counter[int](), Counter[int]())
        self._moons = [0, 0]
        self._played = 0

    def __len__(self) -> int:
        return len(self.gaps)

    def add(self, outcome: Round) -> None:
        self.gaps.append(outcome.points[1] - outcome.points[0])
        if not any(outcome.moons) and not self._match.games:
            self._calm_gaps.append(self.gaps[-1])
        self._played += outcome.played
        for side in (0, 1):
            self._points[side].append(outcome.points[side])
            self._wins[side].append(outcome.wins[side])
            self._moons[side] += outcome.moons[side]
            self._micros[side].update(round(t, 3 - len(str(t))) for t in outcome.micros[side])

    def result(self) -> Result:
        calm = Estimate.of(self._calm_gaps) if self._calm_gaps else None
        return Result(self._match, self._side(0), self._side(1), Estimate.of(self.gaps), calm, self._played)

    def _side(self, side: int) -> SideResult:
        micros = self._micros[side]
        moves = micros.total()
        slower, p99 = moves, 0
        for p99 in sorted(micros):
            slower -= micros[p99]
            if slower * 100 <= moves:
                break
        return SideResult(
            name=self._match.names[side],
            points=Estimate.of(self._points[side]),
            win_rate=Estimate.of_rate(self._wins[side]) if self._match.games else None,
            moons=self._moons[side],
            moves=moves,
            mean_ms=sum(time * times for time, times in micros.items()) / max(1, moves) / 1000,
            p99_ms=p99 / 1000,
        )
