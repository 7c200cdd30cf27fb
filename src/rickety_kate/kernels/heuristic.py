"""A quick way to choose a card under any rules, for playouts. It reads no hand but the mover's.

`habits` holds the weights named below; `training/habits.py` tunes them.
"""

from collections.abc import Mapping

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.dice import chance
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.state import BEST, GONE, HAND, PASSING, TAKEN, TRICK, TURN

HIGH_CARD = 0  # shedding a card that would win tricks
LOW_CARD = 1  # keeping one that can duck
GUARD = 2  # what each lower card in the suit leaves of a risk
SHORT_SUIT = 3
OWN_PENALTY = 4
OWN_HEAVY = 5  # a heavy card is the queen, or whatever the rules make as fearsome
CATCHES_HEAVY = 6
GUARDS_HEAVY = 7
GUARDS_PASSED_HEAVY = 8
OWN_BONUS = 9
CATCHES_BONUS = 10
BONUS_FALLS = 11
HEAVY_FALLS = 12
HEAVY_THROWN = 13
PENALTY_THROWN = 14
PENALTY_FOLLOWS = 15
ON_LEAD = 16
STUCK_ON_LEAD = 17
SMOKE = 18
LEADS_LONG_SUIT = 19
FIRST_TRICK_TAKEN = 20
STOPS_MOON = 21
KEEPS_STOPPERS = 22
MOON_HAND = 23  # how high a hand must be to set out for the moon
MOON_UNDER_WAY = 24

WHIM = 0.01  # of the points at stake, so that equal choices vary


def in_order(habits: Mapping[str, float]) -> list[float]:
    return [habits[name] for name in sorted(habits, key=globals().__getitem__)]


@inner
def power(base: float, times: int) -> float:
    result = 1.0
    while times:
        if times & 1:
            result *= base
        base *= base
        times >>= 1
    return result


@inner
def heavy_cards(law: Array) -> int:
    heavy, cards = 0, law[laws.PENALTIES]
    least = law[laws.PENALTY_POINTS] * min(2 / max(1, cards.bit_count()), 0.25)
    for card in range(52):
        if cards >> card & 1 and law[laws.VALUES + card] >= least:
            heavy |= 1 << card
    return heavy


@inner
def relief(law: Array, row: Array, habits: Array, heavy: int, unit: float, card: int) -> float:
    """The points saved later by being rid of a card. `unit` is what a usual trick costs."""
    suit, lower = laws.suit_cards(card // 13), (1 << card) - 1
    mine, out = row[HAND + row[TURN]] & suit, state.unseen(law, row) & suit
    value = law[laws.VALUES + card]
    if out == 0:
        return -habits[LOW_CARD] * unit + (habits[OWN_BONUS] * value if value < 0 else 0.0)
    height = (out & lower).bit_count() / out.bit_count()
    risk = power(habits[GUARD], (mine & lower & ~heavy).bit_count())
    saved: float = unit * (habits[HIGH_CARD] * height - habits[LOW_CARD] * (1 - height) ** 4) * (1 + risk)
    saved += unit * habits[SHORT_SUIT] / mine.bit_count()
    if heavy >> card & 1:
        saved += habits[OWN_HEAVY] * value * (0.3 + risk)
    else:
        saved += habits[OWN_PENALTY] * value * height if value > 0 else habits[OWN_BONUS] * value
        above = heavy & suit & ~lower
        if above and mine >> laws.lowest(above) and above & (mine | out):
            saved -= habits[GUARDS_HEAVY] * laws.points(law, above & (mine | out)) / mine.bit_count()
        if above and row[PASSING]:
            saved -= habits[GUARDS_PASSED_HEAVY] * laws.points(law, above) / mine.bit_count()
    saved += habits[CATCHES_HEAVY] * laws.points(law, out & lower & heavy) * risk
    return saved + habits[CATCHES_BONUS] * laws.points(law, out & lower & ~law[laws.PENALTIES])


@inner
def winning_cost(law: Array, row: Array, habits: Array, heavy: int, card: int) -> tuple[float, float]:
    """For a card that leads the trick so far: its chance of holding, and the points it would draw."""
    players, suit = law[laws.PLAYERS], card // 13
    later = players - 1 - row[TRICK].bit_count()
    holders, followers, seat = 0, 0, row[TURN]
    for step in range(players - 1):
        seat = seat + 1 if seat + 1 < players else 0
        if not row[state.VOIDS] >> seat * 4 + suit & 1:
            holders += 1
            followers += step < later
    unseen = state.unseen(law, row)
    out = unseen & laws.suit_cards(suit)
    under = out & (1 << card) - 1
    share = 1 / max(1, holders)
    void = power(1 - share, out.bit_count())
    holds = power(1 - power(1 - share, under.bit_count()) + void, followers)
    drawn: float = habits[HEAVY_FALLS] * laws.points(law, under & heavy)
    drawn += habits[BONUS_FALLS] * laws.points(law, under & ~law[laws.PENALTIES])
    drawn *= followers * share
    if under & law[laws.PENALTIES] & ~heavy:
        typical = law[laws.VALUES + laws.highest(under & law[laws.PENALTIES] & ~heavy)]
        drawn += habits[PENALTY_FOLLOWS] * typical * followers * (1 - void)
    elsewhere = unseen & ~out & law[laws.PENALTIES]
    if elsewhere and (row[GONE] or not law[laws.BARRED]):
        thrown = habits[HEAVY_THROWN] * laws.points(law, elsewhere & heavy) / (players - 1)
        if elsewhere & ~heavy:
            thrown += habits[PENALTY_THROWN] * law[laws.VALUES + laws.highest(elsewhere & ~heavy)]
        drawn += thrown * (later - followers + followers * void)
    return holds, drawn


@inner
def sole_taker(law: Array, row: Array) -> int:
    """The seat that has every penalty so far; the mover if there are none; otherwise NOBODY."""
    taken = row[GONE] & law[laws.PENALTIES]
    if law[laws.MOON] == laws.MOON_NONE or taken == law[laws.PENALTIES]:
        return laws.NOBODY
    for seat in range(law[laws.PLAYERS]):
        if row[TAKEN + seat] & taken == taken and (taken or seat == row[TURN]):
            return seat
    return laws.NOBODY


@inner
def hand_height(law: Array, row: Array) -> float:
    """The mean share of the unseen cards in its suit that a card in the mover's hand beats."""
    hand = rest = row[HAND + row[TURN]]
    total = 0.0
    while rest:
        out = state.unseen(law, row) & laws.suit_cards(laws.lowest(rest) // 13)
        total += ((out & (rest & -rest) - 1).bit_count() + 0.5) / (out.bit_count() + 0.5)
        rest &= rest - 1
    height: float = total / hand.bit_count()
    return height


@inner
def shooting_cost(law: Array, row: Array, card: int) -> float:
    """Lose the losers while the tricks are clean, and win the rest."""
    out = state.unseen(law, row) & laws.suit_cards(card // 13)
    beaten, penalty = (out >> card).bit_count(), law[laws.PENALTIES] >> card & 1
    if row[TRICK] == 0:
        return 20.0 * (beaten > 0) * (1 + penalty) + beaten + out.bit_count() / 20 + 5 * penalty
    if not laws.beats(card, row[BEST]):
        return 50.0 + 50 * penalty - beaten
    if row[TRICK].bit_count() == law[laws.PLAYERS] - 1:
        return card % 13 - 20.0 * penalty
    return float(beaten) + 20 * penalty * (beaten > 0)


@inner
def stuck_on_lead(law: Array, row: Array, heavy: int, card: int) -> float:
    """From 0 to 1, how hard the mover would find it to lose the lead once `card` has gone."""
    stuck = 1.0
    for suit in range(4):
        mine = row[HAND + row[TURN]] & laws.suit_cards(suit) & ~heavy & ~(1 << card)
        out = state.unseen(law, row) & laws.suit_cards(suit)
        if mine and out:
            stuck = min(stuck, (out & (mine & -mine) - 1).bit_count() / out.bit_count())
    return stuck * stuck


@inner
def choose(law: Array, row: Array, habits: Array, heavy: int, shooting: bool, dice: Array) -> int:
    """The mover's card, to play or to pass. With `shooting` it goes for the moon while it can."""
    options = state.legal(law, row)
    if options & (options - 1) == 0:
        return laws.lowest(options)
    me, penalties = row[TURN], law[laws.PENALTIES]
    hand, live = row[HAND + me], penalties & ~row[GONE]
    left = laws.points(law, live)
    unit = left / (hand.bit_count() + 3)
    taker = laws.NOBODY if row[PASSING] else sole_taker(law, row)
    progress = (
        1 - (live.bit_count() / max(1, penalties.bit_count()) + left / max(1, law[laws.PENALTY_POINTS])) / 2
    )
    if taker == me and not shooting:
        shooting = hand_height(law, row) + habits[MOON_UNDER_WAY] * progress > habits[MOON_HAND]
    threat = progress * progress if taker not in (me, laws.NOBODY) else 0.0
    on_table = laws.points(law, row[TRICK])
    best, least = 0, 1e30
    while options:
        card = laws.lowest(options)
        options &= options - 1
        if shooting and taker == me:
            cost = shooting_cost(law, row, card)
        else:
            cost = WHIM * left * chance(dice)
            cost -= (1 - habits[KEEPS_STOPPERS] * threat) * relief(law, row, habits, heavy, unit, card)
            holds = drawn = 0.0
            if not row[PASSING] and (row[TRICK] == 0 or laws.beats(card, row[BEST])):
                holds, drawn = winning_cost(law, row, habits, heavy, card)
                ahead = habits[ON_LEAD] * unit + habits[STUCK_ON_LEAD] * left * stuck_on_lead(
                    law, row, heavy, card
                )
                if row[TAKEN + me] == 0:
                    ahead -= habits[FIRST_TRICK_TAKEN] * law[laws.NO_TRICK_BONUS] / hand.bit_count()
                cost += holds * (on_table + law[laws.VALUES + card] + drawn + ahead)
                if row[TRICK] == 0:
                    suit = laws.suit_cards(card // 13)
                    cost -= habits[LEADS_LONG_SUIT] * unit * (hand & suit).bit_count() / 4
                    above = state.unseen(law, row) & suit & heavy >> card << card
                    if above and (hand & suit) >> laws.lowest(above) == 0:
                        cost -= habits[SMOKE] * laws.points(law, above)
            if threat:
                stops = holds * min(1.0, drawn / max(unit, 0.1))
                if (row[TRICK] | 1 << card) & penalties:
                    has_lost = row[TRICK] & row[state.PLAYED + taker] and row[state.BEST_SEAT] != taker
                    stops = 1.0 if has_lost else holds - 0.1 * (penalties >> card & 1)
                cost -= habits[STOPS_MOON] * threat * law[laws.PENALTY_POINTS] * stops
        if cost < least:
            best, least = card, cost
    return best
