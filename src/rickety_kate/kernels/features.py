"""The networks' inputs, for four players and the usual points.

Seats count from the one to move. After the first trick clubs and diamonds are alike, so they are swapped
into one order and the networks learn each pattern once. An input is a byte, where ONE means 1.0.
"""

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.state import BEST, GONE, HAND, PASSED, PASSING, TAKEN, TRICK, TURN
from rickety_kate.kernels.worth import win_chance

ONE = 16
SWAPPED = 26  # the input that says clubs and diamonds have changed places
SHARED_INPUTS = 128
PLAYER_INPUTS = 800
JUDGE_INPUTS = 608

# The player network scores a card as the sum of one output for each of its TRAITS.
TRAITS = 6
MOST_CHOICES = 13
POLICY_OUTPUTS = 224
BELIEF_OUTPUTS = 160  # three possible holders for each card, padded


@inner
def is_swapped(row: Array) -> bool:
    if row[GONE] == 0:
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
def put_trick(law: Array, row: Array, x: Array, swapped: bool) -> None:
    """31 inputs on the cards on the table."""
    suit, best, hand = state.led_suit(row), row[BEST], row[HAND + row[TURN]]
    x[ordered_suit(suit, swapped)] = ONE
    x[4 + best % 13] = ONE
    x[16 + (row[state.BEST_SEAT] - row[TURN]) % 4] = ONE
    x[20] = ONE * (row[TRICK] & laws.QUEEN_ALONE != 0)
    x[21] = 8 * (row[TRICK] & laws.ALL_HEARTS).bit_count()
    x[22] = ONE * (row[TRICK] & law[laws.PENALTIES] != 0)
    under = laws.suit_cards(suit) & (1 << best) - 1
    over = laws.suit_cards(suit) & ~under
    out = state.unseen(law, row)
    x[23] = 4 * (out & over).bit_count()
    x[24] = 4 * (out & under).bit_count()
    x[25] = ONE * (out & over == 0)
    x[26] = ONE * (out & under == 0)
    x[27] = ONE * (hand & over != 0)
    x[28] = ONE * (hand & under != 0)
    x[29] = ONE * (hand & (over | under) == 0)
    x[30] = ONE * (over & laws.QUEEN_ALONE == 0 and suit == laws.SPADES)


@inner
def put_scoreboard(law: Array, row: Array, x: Array) -> None:
    """48 inputs on the game: each seat's chances, its room below the target, and its gap to the mover."""
    me = row[TURN]
    my_total = row[state.TOTAL + me] + laws.points(law, row[TAKEN + me])
    # With no deal played the scores are not read, so any array will do.
    my_chance = win_chance(law, row, row, 0, me)
    least = my_total
    for seat in range(4):
        least = min(least, row[state.TOTAL + seat] + laws.points(law, row[TAKEN + seat]))
    for place in range(4):
        seat, at = (me + place) % 4, 12 * place
        total = row[state.TOTAL + seat] + laws.points(law, row[TAKEN + seat])
        chance = win_chance(law, row, row, 0, seat)
        room = law[laws.TARGET] - total if row[state.DEALS_LEFT] == 0 else 9 * row[state.DEALS_LEFT] - 9
        x[at] = int(2 * ONE * chance)
        x[at + 1] = int(2 * ONE * min(1.0, chance / (1.001 - my_chance))) if place else ONE
        put_count(x, at + 2, int(room <= 26) + int(room <= 13) + int(room <= 4) + int(room <= 0))
        x[at + 6] = max(0, min(32, (48 - room) * 2 // 3))
        x[at + 7] = ONE * (total == least)
        x[at + 8] = min(40, (total - least) // 2)
        x[at + 9] = max(0, min(26, total - my_total))
        x[at + 10] = max(0, min(26, my_total - total))
        x[at + 11] = ONE * (row[state.TOTAL + seat] + 26 >= law[laws.TARGET] > 0)


@inner
def put_shared(law: Array, row: Array, x: Array, swapped: bool) -> None:
    """What both networks see, all of it known to the seat to move."""
    for at in range(len(x)):
        x[at] = 0
    me = row[TURN]
    x[row[state.OFFSET]] = ONE
    if row[state.MINDS_SCORES]:
        put_scoreboard(law, row, x[80:])
    if row[PASSING]:
        x[3 + min(3, law[laws.PASS_COUNT] - row[PASSED + me].bit_count())] = ONE
        return
    tricks = row[GONE].bit_count() // 4
    x[7 + min(tricks, 11)] = ONE
    x[19] = 2 * tricks
    x[20 + row[TRICK].bit_count()] = ONE
    x[24] = ONE * laws.hearts_broken(law, row[GONE] | row[TRICK])
    x[25] = ONE * ((row[GONE] | row[TRICK]) & laws.QUEEN_ALONE == 0)
    x[SWAPPED] = ONE * swapped
    if row[TRICK]:
        put_trick(law, row, x[27:], swapped)
    every, takers = row[GONE] & law[laws.PENALTIES], 0
    for place in range(4):
        taken = row[TAKEN + (me + place) % 4] & law[laws.PENALTIES]
        x[58 + place] = ONE * (taken & laws.QUEEN_ALONE != 0)
        x[62 + place] = 3 * (taken & laws.ALL_HEARTS).bit_count()
        x[66 + place] = ONE * (taken != 0)
        x[70 + place] = ONE * (taken != 0 and taken == every)
        takers += taken != 0
    x[74 + min(takers, 2)] = ONE
    x[77] = 2 * (laws.ALL_HEARTS & ~row[GONE]).bit_count()


@inner
def put_player(law: Array, row: Array, x: Array) -> None:
    """Only what the seat to move may know: it reads no other hand, nor a pass it has not seen."""
    swapped, me = is_swapped(row), row[TURN]
    put_shared(law, row, x, swapped)
    hand, out = ordered(row[HAND + me], swapped), ordered(state.unseen(law, row), swapped)
    given = ordered(row[PASSED + me], swapped)
    got = 0 if row[PASSING] else ordered(row[PASSED + (me - row[state.OFFSET]) % 4], swapped)
    x[78] = ONE * (given & out & laws.QUEEN_ALONE != 0)
    x[79] = ONE * (got & hand & laws.QUEEN_ALONE != 0)
    at = SHARED_INPUTS
    for cards in (hand, out, given, got):
        put_bits(x, at, cards)
        at += 52
    for place in range(1, 4):
        seat = (me + place) % 4
        put_bits(x, at, ordered(row[state.PLAYED + seat], swapped))
        put_bits(x, at + 52, ordered(row[state.UNLIKELY + seat], swapped) & out)
        at += 104
        shed, led = ordered(row[state.SHED + seat], swapped), ordered(row[state.LED + seat], swapped)
        for suit in range(4):
            x[at] = ONE * (row[state.VOIDS] >> seat * 4 + ordered_suit(suit, swapped) & 1)
            x[at + 1] = 8 * (shed & laws.suit_cards(suit)).bit_count()
            x[at + 2] = 8 * (led & laws.suit_cards(suit)).bit_count()
            at += 3
    for suit in range(4):
        mine, theirs = hand & laws.suit_cards(suit), out & laws.suit_cards(suit)
        put_count(x, at, min(7, mine.bit_count()))
        put_count(x, at + 7, min(9, theirs.bit_count()))
        x[at + 16] = 12 * (given & theirs).bit_count()
        live = mine | theirs
        while mine:
            beneath = (live & (mine & -mine) - 1).bit_count()
            above = live.bit_count() - 1 - beneath
            if beneath < 6:
                x[at + 17 + beneath] = ONE
            if above < 6:
                x[at + 23 + above] = ONE
            mine &= mine - 1
        at += 29


@inner
def put_choices(law: Array, row: Array, cards: Array, traits: Array) -> None:
    """The distinct choices, ending with -1, and the policy outputs that sum to each one's score."""
    swapped, out = is_swapped(row), state.unseen(law, row)
    options = rest = state.choices(law, row)
    hand = row[HAND + row[TURN]]
    for slot in range(MOST_CHOICES):
        cards[slot] = -1
        if not rest:
            continue
        card = laws.lowest(rest)
        rest &= rest - 1
        own_suit, suit = laws.suit_cards(card // 13), ordered_suit(card // 13, swapped)
        lower = own_suit & (1 << card) - 1
        higher = own_suit & ~lower & ~(1 << card)
        role = 0
        if row[TRICK] and card // 13 == state.led_suit(row):
            under = (1 << row[BEST]) - 1
            ducks = card < row[BEST]
            role = 1 + (options & higher & under == 0) if ducks else 3 + (options & lower & ~under == 0)
        cards[slot] = card
        traits[slot, 0] = ordered_card(card, swapped) + 52 * row[PASSING]
        traits[slot, 1] = 104 + 6 * suit + min(5, (out & lower).bit_count())
        traits[slot, 2] = 128 + 6 * suit + min(5, (out & higher).bit_count())
        traits[slot, 3] = 152 + 4 * suit + (options & lower == 0) + 2 * (options & higher == 0)
        traits[slot, 4] = 168 + role
        length, beneath = (hand & own_suit).bit_count(), (hand & lower).bit_count()
        traits[slot, 5] = 176 + 12 * suit + 3 * (min(4, length) - 1) + min(2, beneath)


@inner
def put_judge(law: Array, row: Array, x: Array) -> None:
    """All four hands, each card placed among those still alive in its suit."""
    swapped, me = is_swapped(row), row[TURN]
    put_shared(law, row, x, swapped)
    alive = ordered(law[laws.PACK] & ~(row[GONE] | row[TRICK]), swapped)
    passed = ordered(row[PASSED] | row[PASSED + 1] | row[PASSED + 2] | row[PASSED + 3], swapped) & alive
    put_bits(x, SHARED_INPUTS, passed)
    at = SHARED_INPUTS + 52
    for place in range(4):
        seat = (me + place) % 4
        hand = row[HAND + seat]
        if row[PASSING]:
            hand |= row[PASSED + (seat - row[state.OFFSET]) % 4]
            x[at] = ONE * (row[PASSED + seat].bit_count() == law[laws.PASS_COUNT])
        elif row[TRICK] and place + row[TRICK].bit_count() < 4:
            following = hand & laws.suit_cards(state.led_suit(row))
            x[at + 1] = ONE * (following >> row[BEST] != 0)
            x[at + 2] = ONE * (following & (1 << row[BEST]) - 1 != 0)
            x[at + 3] = ONE * (following == 0)
        if alive & laws.QUEEN_ALONE:
            guards = (hand & laws.suit_cards(laws.SPADES) & laws.QUEEN_ALONE - 1).bit_count()
            put_bits(x, at + 4, hand >> laws.QUEEN)
            put_count(x, at + 7, min(4, guards))
        at += 11
        hand = ordered(hand, swapped)
        for suit in range(4):
            mine, live = hand & laws.suit_cards(suit), alive & laws.suit_cards(suit)
            put_count(x, at, min(5, mine.bit_count()))
            x[at + 5] = ONE * (row[state.VOIDS] >> seat * 4 + ordered_suit(suit, swapped) & 1)
            while mine:
                beneath = (live & (mine & -mine) - 1).bit_count()
                x[at + 6 + beneath] = ONE
                if live.bit_count() - beneath <= 5:
                    x[at + 18 + live.bit_count() - beneath] = ONE
                mine &= mine - 1
            at += 24


@kernel
def player_inputs(law: Array, rows: Array, which: Array, x: Array, cards: Array, traits: Array) -> None:
    for index in range(len(which)):
        put_player(law, rows[which[index]], x[index])
        put_choices(law, rows[which[index]], cards[index], traits[index])


@kernel
def judge_inputs(law: Array, rows: Array, which: Array, x: Array) -> None:
    for index in range(len(which)):
        put_judge(law, rows[which[index]], x[index])
