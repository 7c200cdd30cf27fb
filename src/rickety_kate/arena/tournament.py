"""A round robin: every pair of bots plays the same deals in duplicate, and each bot gets a rating."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from rickety_kate.arena.match import Maker, Match, MatchFailure, has_outside_python, name_of
from rickety_kate.arena.results import Estimate, Result, as_columns
from rickety_kate.arena.running import play_match
from rickety_kate.bots.outside.engine import MOVE_TIMEOUT
from rickety_kate.core import Rules
from rickety_kate.formats.text import quote

USUAL_DEALS = 200


class Rating(NamedTuple):
    """In points a deal, above the mean of the field. Two ratings differ by the gap to expect between them."""

    name: str
    points: Estimate
    lead: Estimate | None  # over the bot rated next; None for the last


@dataclass(frozen=True)
class Tournament:
    ratings: tuple[Rating, ...]  # the best first
    matches: Mapping[tuple[str, str], Result]  # by the two names, in the order that the bots were given

    def gap(self, a: str, b: str) -> Estimate:
        """How many fewer points a deal `a` took than `b`, when they met."""
        if (a, b) in self.matches:
            return self.matches[a, b].gap
        theirs = self.matches[b, a].gap
        return Estimate(0 - theirs.mean, theirs.margin, theirs.count)

    def to_json(self) -> dict[str, Any]:
        return {
            "ratings": [
                {"name": name, "rating": points.to_json(), "lead": lead and lead.to_json()}
                for name, points, lead in self.ratings
            ],
            "matches": [{"names": list(names), **result.to_json()} for names, result in self.matches.items()],
        }

    def __str__(self) -> str:
        match, names = next(iter(self.matches.values())).match, [rating.name for rating in self.ratings]
        deals = f"{match.deals:,} deal{'s' * (match.deals > 1)}"
        ranks = [
            [name, f"{points:+.2f}", f"{lead:+.2f}" if lead else ""] for name, points, lead in self.ratings
        ]
        gaps = [[a, *("" if a == b else f"{self.gap(a, b):+.2f}" for b in names)] for a in names]
        lines = [
            f"Round robin of {len(names)} bots: {deals} in duplicate for each pair, seed {match.seed}",
            "",
            *as_columns([["", "Rating", "Lead over the next"], *ranks]),
            "",
            *as_columns([["Gap against", *names], *gaps]),
            "",
            "A rating is the points a deal by which a bot beats the field's mean; each ± is a 95% interval.",
        ]
        for (name, _, lead), below in zip(self.ratings, names[1:], strict=False):
            if lead and lead.low <= 0:
                lines.append(f"{name} and {below} are too close to call on {deals}.")
        return "\n".join(line.rstrip() for line in lines)


def round_robin(
    bots: Iterable[str | Maker],
    *,
    deals: int = USUAL_DEALS,
    seed: int = 0,
    rules: Rules | None = None,
    timeout: float | None = MOVE_TIMEOUT,
    jobs: int = 1,
    isolate: bool = False,
    scheduler: str | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    records: str | os.PathLike[str] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Tournament:
    """Play a `Match` between every two bots. The options are those of `Match` and `run`.

    `checkpoint` and `records` are folders, in which a pair goes by its places in `bots`, such as `1-3`.
    """
    field = [bots] if isinstance(bots, str) else list(bots)
    if len(field) < 2:
        raise ValueError(f"a round robin needs a list of two bots or more, not {len(field)}")
    # Every bot is loaded before any plays, so that a misspelt name costs no time.
    matches = {
        (i, j): Match(field[i], field[j], deals=deals, seed=seed, rules=rules or Rules(), timeout=timeout)
        for i, j in combinations(range(len(field)), 2)
    }
    makers = [matches[0, 1].makers[0], *(matches[0, j].makers[1] for j in range(1, len(field)))]
    names = _distinct([name_of(maker) for maker in makers])
    if checkpoint is not None:
        try:
            os.makedirs(checkpoint, exist_ok=True)
        except OSError as error:
            raise MatchFailure(f"Cannot make the folder {quote(checkpoint, 200)}: {error.strerror}") from None
    # Least squares makes a rating the bot's gaps, summed and divided by the size of the field. Taken deal by
    # deal, its interval allows for the luck that the pairs share by holding the same cards.
    by_deal, results = [[0.0] * deals for _ in field], {}
    for played, ((i, j), match) in enumerate(matches.items()):
        tally = play_match(
            match,
            jobs=jobs,
            isolate=isolate and has_outside_python(match),
            scheduler=scheduler,
            checkpoint=None if checkpoint is None else Path(checkpoint, f"{i + 1}-{j + 1}.jsonl"),
            records=None if records is None else Path(records, f"{i + 1}-{j + 1}"),
            progress=progress and partial(_tell, progress, played * deals),
        )
        results[names[i], names[j]] = tally.result()
        for deal, gap in enumerate(tally.gaps):
            by_deal[i][deal] += gap / len(field)
            by_deal[j][deal] -= gap / len(field)
    return Tournament(_ratings(names, by_deal), results)


def _tell(progress: Callable[[int], object], before: int, done: int) -> None:
    progress(before + done)


def _distinct(names: Sequence[str]) -> list[str]:
    return [name if names.count(name) == 1 else f"{name} ({place})" for place, name in enumerate(names, 1)]


def _ratings(names: Sequence[str], by_deal: Sequence[Sequence[float]]) -> tuple[Rating, ...]:
    ranked = sorted(zip(names, by_deal, strict=True), key=lambda pair: -sum(pair[1]))
    ratings = []
    for (name, own), below in zip(ranked, [*(theirs for _, theirs in ranked[1:]), None], strict=True):
        lead = Estimate.of([a - b for a, b in zip(own, below, strict=True)]) if below else None
        ratings.append(Rating(name, Estimate.of(own), lead))
    return tuple(ratings)
