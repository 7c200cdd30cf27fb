"""How a deal ends for one seat, as a whole number that proofs compare, and what it can still come to."""

from rickety_kate.core import laws
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.state import DEALS_LEFT, GONE, TAKEN, TOTAL
from rickety_kate.kernels.worth import fill_scores

# A verdict is the game's fate for the seat, in GAMEs, plus its side's lead in the deal's points.
GAME = 1 << 32
LOST, GOES_ON, WON = -GAME, 0, GAME
ANY_LEAD = GAME // 2  # beyond every lead


@inner
def lead(law: Array, ours: int, every: int) -> int:
    """In proportion to the rivals' mean score less our side's."""
    return every - law[laws.SIDES] * ours


@inner
def verdict(law: Array, row: Array, scores: Array, seat: int, for_moon: bool) -> int:
    """For a deal that is over. `for_moon` asks only whether the side has shot one, and not lost by it."""
    fill_scores(law, row, scores)
    winners = laws.winners(law, row[TOTAL:], scores, row[DEALS_LEFT] == 1)
    fate = GOES_ON if winners == 0 else WON if winners >> seat & 1 else LOST
    if for_moon:
        shooter = laws.shooter(law, row[TAKEN:])
        return int(fate != LOST and (shooter == seat or shooter == laws.partner(law, seat)))
    every = 0
    for other in range(law[laws.PLAYERS]):
        every += scores[other]
    return fate + lead(law, laws.side_sum(law, scores, seat), every)


@inner
def may_shoot(law: Array, row: Array, seat: int) -> bool:
    """Whether the seat's side could yet shoot the moon."""
    taken = row[GONE] & law[laws.PENALTIES]
    first = laws.toward_moon(law, row[TAKEN:], seat) & taken == taken
    second = row[TAKEN + laws.partner(law, seat)] & taken == taken
    return law[laws.MOON] != laws.MOON_NONE and law[laws.PENALTIES] != 0 and (first or second)


@inner
def score_range(law: Array, row: Array, seat: int, costs: int, bonuses: int) -> tuple[int, int]:
    """The least and most that a side can score without a moon, given the points still to be taken."""
    partner = laws.partner(law, seat)
    so_far = laws.points(law, row[TAKEN + seat] | row[TAKEN + partner])
    trickless = int(row[TAKEN + seat] == 0) + int(partner != seat and row[TAKEN + partner] == 0)
    return so_far + bonuses + trickless * law[laws.NO_TRICK_BONUS], so_far + costs


@inner
def fate_range(law: Array, row: Array, seat: int, costs: int, bonuses: int) -> tuple[int, int]:
    """The worst and best that the game can come to, where no moon is possible."""
    target, ours = law[laws.TARGET], laws.side_of(law, seat)
    must_end = may_end = row[DEALS_LEFT] == 1
    our_least = our_most = 0
    # Among the rivals: the two lowest of their least totals, and the lowest of their most.
    least, next_least, most, most_from = GAME, GAME, GAME, 0
    for side in range(law[laws.SIDES]):
        low, high = score_range(law, row, side, costs, bonuses)
        total = laws.side_sum(law, row[TOTAL:], side)
        low, high = total + low, total + high
        if law[laws.REBATE] and high > total and high >= law[laws.REBATE]:
            low -= law[laws.REBATE]
        if law[laws.LANDING] != laws.LANDING_ENDS and low <= target <= high:
            if law[laws.LANDING] == laws.LANDING_WINS:
                return LOST, WON
            low = min(low, target // 2 if law[laws.LANDING] == laws.LANDING_HALVES else 0)
        must_end, may_end = must_end or 0 < target <= low, may_end or 0 < target <= high
        if side == ours:
            our_least, our_most = low, high
            continue
        least, next_least = min(least, low), min(next_least, max(least, low))
        if high < most:
            most, most_from = high, low
    if not may_end:
        return GOES_ON, GOES_ON
    # Where ties play on, the game is sure to end only if one side is sure to be lowest.
    no_tie = law[laws.PLAY_ON] == 0 or most < (next_least if most_from == least else least)
    worst = LOST if our_most > least else WON if must_end and our_most < least else GOES_ON
    best = WON if our_least <= most else LOST if must_end and no_tie else GOES_ON
    return worst, best


@inner
def verdict_range(law: Array, row: Array, seat: int, for_moon: bool) -> tuple[int, int]:
    """Bounds on the verdict, from the finished tricks alone."""
    our_moon, their_moon = may_shoot(law, row, seat), False
    if for_moon:
        return 0, int(our_moon)
    left = law[laws.SCORING] & ~row[GONE]
    costs, bonuses = (
        laws.points(law, left & law[laws.PENALTIES]),
        laws.points(law, left & ~law[laws.PENALTIES]),
    )
    moon = laws.most_added(law)
    may_end, every, spared = row[DEALS_LEFT] == 1, laws.points(law, law[laws.SCORING]), 0
    for other in range(law[laws.PLAYERS]):
        their_moon |= laws.side_of(law, other) != laws.side_of(law, seat) and may_shoot(law, row, other)
        may_end |= 0 < law[laws.TARGET] <= laws.side_sum(law, row[TOTAL:], other) + moon
        spared += law[laws.NO_TRICK_BONUS] * (row[TAKEN + other] == 0)
    if our_moon or their_moon:
        worst, best = (LOST, WON) if may_end else (GOES_ON, GOES_ON)
    else:
        worst, best = fate_range(law, row, seat, costs, bonuses)
    least, most = score_range(law, row, seat, costs, bonuses)
    worst += 1 - ANY_LEAD if their_moon else lead(law, most, every + spared)
    best += ANY_LEAD - 1 if our_moon else lead(law, least, every)
    return worst, best
