"""Playing strength on the bots' scale: where a player's points lost to mistakes fall among each level's."""

import json
import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean, pvariance
from typing import TypedDict

SCALE = Path(__file__).with_name("scale.json")  # written by `python -m benchmarks.coach_grades --save`
LEAST_DEALS = 3
MOST_LOST = 26.0  # in one deal, so that one thrown game does not outweigh a season
# The variance of a deal's loss over its mean. A few clean deals cannot show it, so it has a floor.
LEAST_SPREAD = 4.0


class Strength(TypedDict):
    levels: list[str]  # weakest first; a place of 1.5 is halfway between the second and the third
    place: float
    low: float  # the 95% interval
    high: float
    deals: int


@cache
def bots_losses() -> dict[str, float]:
    """What each level loses to mistakes in a deal of 26 points, the weakest first."""
    losses: dict[str, float] = json.loads(SCALE.read_text(encoding="utf-8"))["lost"]
    return losses


def strength(losses: Sequence[float]) -> Strength | None:
    """From the points lost in each graded deal, scaled to a pack of 26."""
    if len(losses) < LEAST_DEALS:
        return None
    losses = [min(lost, MOST_LOST) for lost in losses]
    mean = fmean(losses)
    # Losses come in lumps, as counts do, so their square root has an even spread.
    spread = max(LEAST_SPREAD, pvariance(losses) / mean if mean else 0)
    root, margin = math.sqrt(mean), 1.96 * math.sqrt(spread / len(losses)) / 2
    place, low, high = (_place(each) for each in (root, root + margin, root - margin))
    return Strength(levels=[*bots_losses()], place=place, low=low, high=high, deals=len(losses))


def _place(root: float) -> float:
    roots = [math.sqrt(lost) for lost in bots_losses().values()]
    for place, (weaker, stronger) in enumerate(pairwise(roots)):
        if root > stronger:
            return round(place + max(0.0, (weaker - root) / (weaker - stronger)), 2)
    return len(roots) - 1.0
