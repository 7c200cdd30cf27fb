"""What a deal's scores are worth to each seat: points against the others, and the chance of the game."""

import math

from rickety_kate.core import laws
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.state import DEALS_LEFT, MINDS_SCORES, OVER, TAKEN, TOTAL, kitty_of

# For a pack of 26 points: how fast the highest total climbs, and how much luck one deal holds.
CLIMB_PER_DEAL = 9.0
LUCK_PER_DEAL = 6.5
LUCK_WITH_PARTNERS = 14.8
# Points always count for something, so a bot that is far ahead or behind still plays sensibly.
POINTS_SHARE = 0.25
LEAST_STAKE = 0.08
COST_OF_LOSING = 5.0

# The figures in a report.
WORTH, SCORE, MOON, RIVAL_MOON, FIGURES = range(5)


@inner
def pack_scale(law: Array) -> float:
    """The points at stake in a deal, against the usual 26."""
    scale: float = max(law[laws.PENALTY_POINTS], 1) / 26
    return scale


@inner
def total_after(law: Array, row: Array, scores: Array, played: int, seat: int) -> int:
    """The total of the seat's side, once `played` (0 or 1) deals have scored."""
    return (
        laws.side_total(law, row[TOTAL:], scores, seat) if played else laws.side_sum(law, row[TOTAL:], seat)
    )


@inner
def luck_left(law: Array, row: Array, scores: Array, played: int) -> float:
    """The lead that multiplies a side's odds by e."""
    deals = max(1.0, row[DEALS_LEFT] - played)
    if row[DEALS_LEFT] == 0:
        top = total_after(law, row, scores, played, 0)
        for side in range(1, law[laws.SIDES]):
            top = max(top, total_after(law, row, scores, played, side))
        climb = CLIMB_PER_DEAL * pack_scale(law) * 4 / law[laws.SIDES]
        deals = max(1.0, 0.8 + (law[laws.TARGET] - top) / climb)
    luck = LUCK_PER_DEAL if law[laws.SIDES] == law[laws.PLAYERS] else LUCK_WITH_PARTNERS
    return luck * pack_scale(law) * math.sqrt(deals)


@inner
def win_chance(law: Array, row: Array, scores: Array, played: int, seat: int) -> float:
    """A seat's chance of winning a game that goes on."""
    luck, mine, odds = luck_left(law, row, scores, played), total_after(law, row, scores, played, seat), 0.0
    for side in range(law[laws.SIDES]):
        odds += math.exp(min(30.0, (mine - total_after(law, row, scores, played, side)) / luck))
    return 1 / odds


@inner
def chance_after(law: Array, row: Array, scores: Array, seat: int) -> float:
    """A seat's chance of the game once the deal has these scores. Tied sides share it."""
    winners = laws.winners(law, row[TOTAL:], scores, row[DEALS_LEFT] == 1)
    if not winners:
        return win_chance(law, row, scores, 1, seat)
    return (winners >> seat & 1) / (winners & (1 << law[laws.SIDES]) - 1).bit_count()


@inner
def fill_scores(law: Array, row: Array, scores: Array) -> None:
    """The deal's scores if it is over, or the points so far. A shooter never chooses to add and lose."""
    if not row[OVER]:
        for seat in range(law[laws.PLAYERS]):
            scores[seat] = laws.points(law, row[TAKEN + seat] | kitty_of(row, seat))
        return
    laws.score_deal(law, row[TAKEN:], row[TOTAL:], row[DEALS_LEFT] == 1, laws.MOON_ADD_UNLESS, scores)


@inner
def worth(law: Array, row: Array, scores: Array, seat: int) -> float:
    """The rivals' mean score less this side's; for a seat that minds the scoreboard, mostly its chances."""
    size, every = law[laws.PLAYERS] // law[laws.SIDES], 0
    for other in range(law[laws.PLAYERS]):
        every += scores[other]
    ours = laws.side_sum(law, scores, seat)
    gap: float = (every - ours) / (law[laws.PLAYERS] - size) - ours / size
    if not row[MINDS_SCORES]:
        return gap
    before, after = win_chance(law, row, scores, 0, seat), chance_after(law, row, scores, seat)
    # Dividing by the slope turns a chance back into points.
    gain = (after - before) * luck_left(law, row, scores, 0) / max(LEAST_STAKE, before * (1 - before))
    if after == 0:
        gain -= COST_OF_LOSING * pack_scale(law)
    return POINTS_SHARE * gap + (1 - POINTS_SHARE) * gain


@inner
def report(law: Array, row: Array, scores: Array, seat: int, result: Array) -> None:
    """A seat's worth and score as things stand, and whether its side or a rival has shot the moon."""
    fill_scores(law, row, scores)
    shooter = laws.shooter(law, row[TAKEN:])
    result[WORTH] = worth(law, row, scores, seat)
    result[SCORE] = scores[seat]
    is_ours = shooter == seat or shooter == laws.partner(law, seat)
    result[MOON] = is_ours
    result[RIVAL_MOON] = not is_ours and shooter != laws.NOBODY
