"""What a deal's scores are worth to each seat: points against the others, and the chance of the game."""

import math

from rickety_kate.core import laws
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.state import DEALS_LEFT, MINDS_SCORES, OVER, SEATS, TAKEN, TOTAL

# For a pack of 26 points: how fast the highest total climbs, and how much luck one deal holds.
CLIMB_PER_DEAL = 9.0
LUCK_PER_DEAL = 6.5
# Points always count for something, so a bot that is far ahead or behind still plays sensibly.
POINTS_SHARE = 0.25
LEAST_STAKE = 0.08
COST_OF_LOSING = 5.0

# The figures in a report.
WORTH, SCORE, MOON, RIVAL_MOON, FIGURES = range(5)


@inner
def pack_scale(law: Array) -> float:
    """The points at stake in a deal, against the usual 26."""
    scale: float = max(law[laws.MOON_WORTH], 1) / 26
    return scale


@inner
def luck_left(law: Array, row: Array, scores: Array, played: int) -> float:
    """The lead that multiplies a seat's odds by e, once `played` (0 or 1) deals have scored."""
    deals = max(1.0, row[DEALS_LEFT] - played)
    if row[DEALS_LEFT] == 0:
        top = laws.new_total(law, row[TOTAL], scores[0] * played)
        for seat in range(1, law[laws.PLAYERS]):
            top = max(top, laws.new_total(law, row[TOTAL + seat], scores[seat] * played))
        climb = CLIMB_PER_DEAL * pack_scale(law) * 4 / law[laws.PLAYERS]
        deals = max(1.0, 0.8 + (law[laws.TARGET] - top) / climb)
    return LUCK_PER_DEAL * pack_scale(law) * math.sqrt(deals)


@inner
def win_chance(law: Array, row: Array, scores: Array, played: int, seat: int) -> float:
    """A seat's chance of winning a game that goes on."""
    luck = luck_left(law, row, scores, played)
    mine = laws.new_total(law, row[TOTAL + seat], scores[seat] * played)
    odds = 0.0
    for other in range(law[laws.PLAYERS]):
        theirs = laws.new_total(law, row[TOTAL + other], scores[other] * played)
        odds += math.exp(min(30.0, (mine - theirs) / luck))
    return 1 / odds


@inner
def chance_after(law: Array, row: Array, scores: Array, seat: int) -> float:
    """A seat's chance of the game once the deal has these scores. Tied winners share it."""
    winners = laws.winners(law, row[TOTAL:], scores, row[DEALS_LEFT] == 1)
    return (winners >> seat & 1) / winners.bit_count() if winners else win_chance(law, row, scores, 1, seat)


@inner
def fill_scores(law: Array, row: Array, scores: Array) -> None:
    """The deal's scores if it is over, or the points so far. A shooter never chooses to add and lose."""
    if not row[OVER]:
        for seat in range(law[laws.PLAYERS]):
            scores[seat] = laws.points(law, row[TAKEN + seat])
        return
    laws.score_deal(law, row[TAKEN:], row[TOTAL:], row[DEALS_LEFT] == 1, laws.MOON_ADD_UNLESS, scores)


@inner
def worth(law: Array, row: Array, scores: Array, seat: int) -> float:
    """The others' mean score less this seat's; for a seat that minds the scoreboard, mostly its chances."""
    players = law[laws.PLAYERS]
    others = 0
    for other in range(players):
        others += scores[other]
    gap: float = (others - scores[seat]) / (players - 1) - scores[seat]
    if not row[MINDS_SCORES]:
        return gap
    before = win_chance(law, row, scores, 0, seat)
    winners = laws.winners(law, row[TOTAL:], scores, row[DEALS_LEFT] == 1)
    after = (winners >> seat & 1) / winners.bit_count() if winners else win_chance(law, row, scores, 1, seat)
    # Dividing by the slope turns a chance back into points.
    gain = (after - before) * luck_left(law, row, scores, 0) / max(LEAST_STAKE, before * (1 - before))
    if winners and not after:
        gain -= COST_OF_LOSING * pack_scale(law)
    return POINTS_SHARE * gap + (1 - POINTS_SHARE) * gain


@inner
def report(law: Array, row: Array, scores: Array, seat: int, result: Array) -> None:
    """A seat's worth and score as things stand, and whether it or a rival has shot the moon."""
    fill_scores(law, row, scores)
    shooter = laws.shooter(law, row[TAKEN:])
    result[WORTH] = worth(law, row, scores, seat)
    result[SCORE] = scores[seat]
    result[MOON] = shooter == seat
    result[RIVAL_MOON] = shooter != seat and shooter != laws.NOBODY


@kernel
def tally(law: Array, rows: Array, scratch: Array, out: Array) -> None:
    """For each row and seat, its worth (`out[:, 0]`) and its score (`out[:, 1]`) as things stand."""
    scores = scratch[:SEATS]
    for index in range(len(rows)):
        fill_scores(law, rows[index], scores)
        for seat in range(law[laws.PLAYERS]):
            out[index, 0, seat] = worth(law, rows[index], scores, seat)
            out[index, 1, seat] = scores[seat]
