"""The inputs that every network reads: the rules, the position and the scoreboard, as the mover knows them.

An input is a byte, where ONE means 1.0. Points are scaled to a pack of 26. Seats go in six chairs counted
from the mover, so that at any table the left, the right and a partner keep theirs. After the first trick
clubs and diamonds are usually alike, so they are swapped into one order and each pattern is learnt once.
"""

import math

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.state import BEST, GONE, HAND, PASSED, PASSING, TAKEN, TRICK, TURN
from rickety_kate.kernels.worth import pack_scale, win_chance

ONE = 16
MOST = 127
CHAIRS = 6
POSITION = 128
RARITIES = 270
SCOREBOARD = 288
SHARED_INPUTS = 384

USUAL_PENALTIES = laws.ALL_HEARTS | laws.QUEEN_ALONE
MINOR_SUITS = (1 << 26) - 1
HEAVY = 4  # points, in a pack of 26


@inner
def chair(law: Array, place: int) -> int:
    """For the seat so many places to the mover's left."""
    players = law[laws.PLAYERS]
    return place if 2 * place < players else 3 if 2 * place == players else CHAIRS - players + place


@inner
def seat_at(law: Array, row: Array, place: int) -> int:
    seat = row[TURN] + place
    return seat if seat < law[laws.PLAYERS] else seat - law[laws.PLAYERS]


@inner
def chair_of(law: Array, row: Array, seat: int) -> int:
    return chair(law, seat - row[TURN] if seat >= row[TURN] else seat - row[TURN] + law[laws.PLAYERS])


@inner
def has_usual_values(law: Array) -> bool:
    usual = law[laws.SCORING] == law[laws.PENALTIES] == USUAL_PENALTIES
    return usual and law[laws.PENALTY_POINTS] == 26 and law[laws.VALUES + laws.QUEEN] == 13


@inner
def heavy_cards(law: Array) -> int:
    """The queen, or whatever the rules make as fearsome."""
    if has_usual_values(law):
        return laws.QUEEN_ALONE
    heavy, rest = 0, law[laws.PENALTIES]
    while rest:
        if 26 * law[laws.VALUES + laws.lowest(rest)] >= HEAVY * law[laws.PENALTY_POINTS]:
            heavy |= rest & -rest
        rest &= rest - 1
    return heavy


@inner
def bonus_cards(law: Array) -> int:
    return law[laws.SCORING] & ~law[laws.PENALTIES]


@inner
def to_byte(amount: float) -> int:
    return int(max(0.0, min(amount + 0.5, MOST)))


@inner
def weight_of(law: Array, cards: int, each: int) -> int:
    """The size of these cards' points, at `each` for a point."""
    return to_byte(each * abs(laws.points(law, cards)) / pack_scale(law)) if cards else 0


@inner
def is_swapped(law: Array, row: Array) -> bool:
    if row[GONE] == 0 or law[laws.SCORING] & MINOR_SUITS:
        return False
    if row[TRICK] and state.led_suit(row) <= laws.DIAMONDS:
        return state.led_suit(row) == laws.DIAMONDS
    hand: int = row[HAND + row[TURN]]
    clubs, diamonds = hand & laws.ONE_SUIT, hand >> 13 & laws.ONE_SUIT
    return diamonds.bit_count() * 8192 + diamonds > clubs.bit_count() * 8192 + clubs


@inner
def ordered(cards: int, swapped: bool) -> int:
    if not swapped:
        return cards
    return cards >> 26 << 26 | (cards & laws.ONE_SUIT) << 13 | cards >> 13 & laws.ONE_SUIT


@inner
def ordered_suit(suit: int, swapped: bool) -> int:
    return 1 - suit if swapped and suit < 2 else suit


@inner
def ordered_card(card: int, swapped: bool) -> int:
    return ordered_suit(card // 13, swapped) * 13 + card % 13


@inner
def put_bits(x: Array, at: int, bits: int) -> None:
    while bits:
        x[at + laws.lowest(bits)] = ONE
        bits &= bits - 1


@inner
def put_count(x: Array, at: int, count: int) -> None:
    for place in range(count):
        x[at + place] = ONE


@inner
def put_rules(law: Array, x: Array) -> None:
    """128 inputs on how the rules differ from the default, for which all are zero."""
    players, moon, worth = law[laws.PLAYERS], law[laws.MOON], max(1, law[laws.MOON_WORTH])
    x[0] = ONE * (players == 3)
    x[1] = ONE * (players == 5)
    x[2] = ONE * (players == 6)
    x[3] = ONE * (law[laws.SIDES] < players)
    x[4] = ONE * law[laws.SHARED_MOON]
    x[5] = ONE * (moon == laws.MOON_NONE)
    x[6] = ONE * (moon == laws.MOON_SUBTRACT)
    x[7] = ONE * (moon == laws.MOON_CHOOSE or moon == laws.MOON_ADD_UNLESS)
    x[8] = to_byte(ONE * min(3.0, law[laws.SUN_WORTH] / worth - 1))
    x[9] = to_byte(ONE * (1 - law[laws.SUN_WORTH] / worth))
    x[10] = to_byte(-3 * law[laws.NO_TRICK_BONUS] / pack_scale(law))
    x[11] = ONE * (law[laws.BARRED] == 0)
    x[12] = ONE * (law[laws.BREAKERS] & laws.QUEEN_ALONE != 0)
    x[13] = ONE * (law[laws.BREAKERS] == 0)
    x[14] = ONE * (law[laws.QUEEN_FORCED] == 0)
    x[15] = ONE * (law[laws.OPENER_FORCED] == 0)
    x[16] = ONE * (law[laws.OPENER] == 0)
    x[17] = ONE * (law[laws.LANDING] == laws.LANDING_HALVES)
    x[17 + law[laws.PASS_COUNT]] = ONE * (law[laws.PASS_COUNT] != 3)
    x[23] = ONE * (law[laws.QUEEN_WAITS] != 0)
    if has_usual_values(law):
        return
    x[22] = ONE
    rest = law[laws.SCORING] | USUAL_PENALTIES
    while rest:
        card = laws.lowest(rest)
        rest &= rest - 1
        usual = 13 if card == laws.QUEEN else USUAL_PENALTIES >> card & 1
        more = law[laws.VALUES + card] / pack_scale(law) - usual
        x[24 + 52 * (more < 0) + card] = to_byte(8 * math.sqrt(abs(more)))


@inner
def put_trick(law: Array, row: Array, x: Array, at: int, swapped: bool) -> None:
    """38 inputs on the cards on the table."""
    suit, best, hand, trick = state.led_suit(row), row[BEST], row[HAND + row[TURN]], row[TRICK]
    under = laws.suit_cards(suit) & (1 << best) - 1
    over = laws.suit_cards(suit) & ~under
    out = state.unseen(law, row)
    x[at + ordered_suit(suit, swapped)] = ONE
    x[at + 4 + best % 13] = ONE
    x[at + 16 + chair_of(law, row, row[state.BEST_SEAT])] = ONE
    x[at + 22] = ONE * (trick & laws.QUEEN_ALONE != 0)
    x[at + 23] = 8 * (trick & laws.ALL_HEARTS).bit_count()
    x[at + 24] = ONE * (trick & law[laws.PENALTIES] != 0)
    x[at + 25] = weight_of(law, trick & law[laws.PENALTIES], 2)
    x[at + 26] = weight_of(law, trick & bonus_cards(law), 2)
    x[at + 27] = 4 * (out & over).bit_count()
    x[at + 28] = 4 * (out & under).bit_count()
    x[at + 29] = ONE * (out & over == 0)
    x[at + 30] = ONE * (out & under == 0)
    x[at + 31] = ONE * (hand & over != 0)
    x[at + 32] = ONE * (hand & under != 0)
    x[at + 33] = ONE * (hand & (over | under) == 0)
    x[at + 34] = weight_of(law, out & under & law[laws.PENALTIES], 1)
    x[at + 35] = weight_of(law, out & (over | under) & bonus_cards(law), 2)
    x[at + 36] = ONE * (laws.partner(law, row[TURN]) == row[state.BEST_SEAT])
    x[at + 37] = ONE * (over & laws.QUEEN_ALONE == 0 and suit == laws.SPADES)


@inner
def seen_taken(row: Array, seat: int) -> int:
    """What the mover knows a seat to have taken."""
    cards: int = row[TAKEN + seat] | (state.kitty_of(row, seat) if seat == row[TURN] else 0)
    return cards


@inner
def put_takings(law: Array, row: Array, x: Array, at: int) -> None:
    """54 inputs on what each seat has taken, and what is left."""
    penalties, gone, takers = law[laws.PENALTIES], row[GONE] | state.kitty_of(row, row[TURN]), 0
    for place in range(law[laws.PLAYERS]):
        seat, here = seat_at(law, row, place), at + 8 * chair(law, place)
        taken = ours = seen_taken(row, seat)
        if law[laws.SHARED_MOON]:
            ours |= seen_taken(row, laws.partner(law, seat))
        x[here] = ONE * (taken & laws.QUEEN_ALONE != 0)
        x[here + 1] = 3 * (taken & laws.ALL_HEARTS).bit_count()
        x[here + 2] = ONE * (taken & penalties != 0)
        x[here + 3] = ONE * (ours & penalties != 0 and ours & penalties == gone & penalties)
        x[here + 4] = weight_of(law, taken & penalties, 1)
        x[here + 5] = weight_of(law, taken & bonus_cards(law), 2)
        x[here + 6] = ONE * (taken == 0 and law[laws.NO_TRICK_BONUS] != 0)
        x[here + 7] = ONE * (ours == gone and law[laws.SUN_WORTH] != law[laws.MOON_WORTH])
        takers += taken & penalties != 0
    x[at + 48 + min(takers, 2)] = ONE
    x[at + 51] = 2 * (laws.ALL_HEARTS & ~gone).bit_count()
    x[at + 52] = weight_of(law, penalties & ~gone, 1)
    x[at + 53] = weight_of(law, bonus_cards(law) & ~gone, 2)


@inner
def put_position(law: Array, row: Array, x: Array, swapped: bool) -> None:
    at, players = POSITION, law[laws.PLAYERS]
    x[at + chair(law, row[state.OFFSET])] = ONE
    if row[PASSING]:
        x[at + 5 + law[laws.PASS_COUNT] - row[PASSED + row[TURN]].bit_count()] = ONE
        if law[laws.OPENER] == 0:
            x[at + 10 + chair_of(law, row, (row[state.DEALER] + 1) % players)] = ONE
        return
    held, on_table = row[HAND + row[TURN]].bit_count(), row[TRICK].bit_count()
    x[at + 15 + held] = ONE
    x[at + 33] = 2 * held
    x[at + 34 + min(on_table, 2)] = ONE
    x[at + 37 + players - 1 - on_table] = ONE
    x[at + 43] = ONE * laws.hearts_broken(law, row[GONE] | row[TRICK])
    x[at + 44] = ONE * ((row[GONE] | row[TRICK] | state.kitty_of(row, row[TURN])) & laws.QUEEN_ALONE == 0)
    x[at + 45] = ONE * swapped
    x[at + 46] = ONE * (row[GONE] == 0)
    if row[TRICK]:
        put_trick(law, row, x, at + 48, swapped)
    put_takings(law, row, x, at + 88)


@inner
def running_total(law: Array, row: Array, seat: int) -> int:
    """The side's total with the points that it has taken so far."""
    taken = seen_taken(row, seat) | seen_taken(row, laws.partner(law, seat))
    return laws.side_sum(law, row[state.TOTAL :], seat) + laws.points(law, taken)


@inner
def put_scoreboard(law: Array, row: Array, x: Array) -> None:
    """16 inputs for each side: its chances, its room below the target, and its gap to the mover's."""
    scale, mine = pack_scale(law), running_total(law, row, row[TURN])
    # With no deal played the scores are not read, so any array will do.
    my_chance, least = win_chance(law, row, row, 0, row[TURN]), mine
    for side in range(law[laws.SIDES]):
        least = min(least, running_total(law, row, side))
    moon = law[laws.MOON_WORTH] * law[laws.PLAYERS] // law[laws.SIDES]
    for place in range(law[laws.SIDES]):
        seat, at = seat_at(law, row, place), SCOREBOARD + 16 * chair(law, place)
        total, chance = running_total(law, row, seat), win_chance(law, row, row, 0, seat)
        room = (law[laws.TARGET] - total) / scale if law[laws.TARGET] else 99.0
        if row[state.DEALS_LEFT]:
            room = 9.0 * row[state.DEALS_LEFT] - 9
        x[at] = to_byte(2 * ONE * chance)
        x[at + 1] = to_byte(2 * ONE * min(1.0, chance / (1.001 - my_chance))) if place else ONE
        put_count(x, at + 2, int(room <= 26) + int(room <= 13) + int(room <= 4) + int(room <= 0))
        x[at + 6] = to_byte(min(32.0, (48 - room) * 2 / 3))
        x[at + 7] = ONE * (total == least)
        x[at + 8] = to_byte(min(40.0, (total - least) / scale / 2))
        x[at + 9] = to_byte(min(26.0, (total - mine) / scale))
        x[at + 10] = to_byte(min(26.0, (mine - total) / scale))
        x[at + 11] = ONE * (laws.side_sum(law, row[state.TOTAL :], seat) + moon >= law[laws.TARGET] > 0)
        # The last few points below the target, and whether those still to be taken could fill them.
        x[at + 12] = to_byte(min(32.0, 4 * (9 - room)))
        x[at + 13] = ONE * (room * scale <= laws.points(law, law[laws.PENALTIES] & ~row[GONE]))
        x[at + 14] = ONE * (0 < room * scale <= laws.points(law, row[TRICK]))
        x[at + 15] = ONE * (row[state.DEALS_LEFT] == 1 and place == 0)
        if law[laws.REBATE]:
            short = (law[laws.REBATE] - 1 - (total - 1) % law[laws.REBATE]) / scale
            x[RARITIES + 12 + chair(law, place)] = to_byte(
                ONE * law[laws.REBATE] / 50 / scale * 2 / (1 + short / 3)
            )


@inner
def put_rarities(law: Array, row: Array, x: Array) -> None:
    """12 inputs on the moon's worth, landing on the target and the kitty. Six on the rebate follow."""
    at, worth = RARITIES, (1 + law[laws.MOON_WORTH]) / (1 + law[laws.PENALTY_POINTS])
    if worth != 1:
        x[at + (worth < 1)] = to_byte(ONE * abs(math.sqrt(worth) - 1) * 2)
    x[at + 2] = ONE * (law[laws.LANDING] == laws.LANDING_ZEROES)
    x[at + 3] = ONE * (law[laws.LANDING] == laws.LANDING_WINS)
    if row[state.KITTY_TAKER]:
        x[at + 6 + chair_of(law, row, laws.lowest(row[state.KITTY_TAKER]))] = ONE
    elif law[laws.KITTY]:
        x[at + 3 + law[laws.KITTY]] = ONE


@inner
def put_shared(law: Array, row: Array, x: Array, swapped: bool) -> None:
    """Into zeros."""
    put_rules(law, x)
    put_position(law, row, x, swapped)
    put_rarities(law, row, x)
    if row[state.MINDS_SCORES]:
        put_scoreboard(law, row, x)
