"""Each network's own inputs, after the shared ones of `outlook`, and what its outputs mean."""

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.outlook import (
    ONE,
    SHARED_INPUTS,
    bonus_cards,
    chair,
    has_usual_values,
    heavy_cards,
    is_swapped,
    ordered,
    ordered_card,
    ordered_suit,
    put_bits,
    put_count,
    put_shared,
    seat_at,
    weight_of,
)
from rickety_kate.kernels.state import BEST, GONE, HAND, PASSED, PASSING, TRICK, TURN

# Weights are refused unless they were trained on this layout. Raise it with any change here or in `outlook`.
INPUTS_VERSION = 2
PLAYER_INPUTS = 1344
JUDGE_INPUTS = 1280

# The player network scores a card as the sum of one output for each of its TRAITS.
TRAITS = 7
MOST_CHOICES = 17
POLICY_OUTPUTS = 256
BELIEF_OUTPUTS = 320  # 52 cards for each of the five other chairs and a kitty, padded
KITTY_CHAIR = 6
JUDGE_OUTPUTS = 64  # the worth still to come for each chair, then the score, padded
POINTS_PER_UNIT = 10.0  # of the judge's outputs, in a pack of 26


@inner
def put_suits(law: Array, x: Array, at: int, hand: int, out: int, given: int) -> None:
    """36 inputs for each suit, with the mover's cards placed among those still alive."""
    bonuses, heavy = bonus_cards(law), heavy_cards(law)
    for suit in range(4):
        mine, theirs = hand & laws.suit_cards(suit), out & laws.suit_cards(suit)
        put_count(x, at, min(7, mine.bit_count()))
        put_count(x, at + 7, min(10, theirs.bit_count()))
        x[at + 17] = 12 * (given & theirs).bit_count()
        x[at + 18] = weight_of(law, mine & heavy, 1)
        x[at + 19] = weight_of(law, theirs & heavy, 1)
        x[at + 20] = weight_of(law, mine & bonuses, 2)
        x[at + 21] = weight_of(law, theirs & bonuses, 2)
        live, prizes = mine | theirs, (mine | theirs) & (heavy | bonuses)
        if prizes:
            x[at + 22] = 6 * (mine & (prizes & -prizes) - 1).bit_count()
            x[at + 23] = 8 * (mine >> laws.lowest(prizes) + 1).bit_count()
        while mine:
            beneath = (live & (mine & -mine) - 1).bit_count()
            above = live.bit_count() - 1 - beneath
            if beneath < 6:
                x[at + 24 + beneath] = ONE
            if above < 6:
                x[at + 30 + above] = ONE
            mine &= mine - 1
        at += 36


@inner
def put_player(law: Array, row: Array, x: Array) -> None:
    """Only what the seat to move may know: it reads no other hand, nor a pass it has not seen."""
    swapped, me, players = is_swapped(law, row), row[TURN], law[laws.PLAYERS]
    put_shared(law, row, x, swapped)
    hand, out = ordered(row[HAND + me], swapped), ordered(state.unseen(law, row), swapped)
    given = ordered(row[PASSED + me], swapped)
    got = 0 if row[PASSING] else ordered(row[PASSED + (me - row[state.OFFSET]) % players], swapped)
    at = SHARED_INPUTS
    for cards in (hand, out, given, got):
        put_bits(x, at, cards)
        at += 52
    x[at] = ONE * (given & out & laws.QUEEN_ALONE != 0)
    x[at + 1] = ONE * (got & hand & laws.QUEEN_ALONE != 0)
    put_suits(law, x, at + 4, hand, out, given)
    for place in range(1, players):
        seat, here = seat_at(law, row, place), at + 148 + 120 * (chair(law, place) - 1)
        put_bits(x, here, ordered(row[state.PLAYED + seat], swapped))
        put_bits(x, here + 52, ordered(row[state.UNLIKELY + seat], swapped) & out)
        shed, led = ordered(row[state.SHED + seat], swapped), ordered(row[state.LED + seat], swapped)
        for suit in range(4):
            x[here + 104 + suit] = ONE * (row[state.VOIDS] >> seat * 4 + ordered_suit(suit, swapped) & 1)
            x[here + 108 + suit] = 8 * (shed & laws.suit_cards(suit)).bit_count()
            x[here + 112 + suit] = 8 * (led & laws.suit_cards(suit)).bit_count()
            if led & laws.suit_cards(suit):
                x[here + 116 + suit] = 2 * (laws.highest(led & laws.suit_cards(suit)) - 13 * suit)


@inner
def put_choices(law: Array, row: Array, cards: Array, traits: Array) -> int:
    """The distinct choices, and the policy outputs that sum to each one's score. Returns how many."""
    swapped, out, heavy = is_swapped(law, row), state.unseen(law, row), heavy_cards(law)
    options = rest = state.choices(law, row)
    hand = row[HAND + row[TURN]]
    for slot in range(options.bit_count()):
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
        value = law[laws.VALUES + card]
        kind = 3 if value < 0 else (value > 0) + (heavy >> card & 1)
        use = 0 if row[PASSING] else 1 if row[TRICK] == 0 else 2 + (role + 1) // 2
        length, beneath = (hand & own_suit).bit_count(), (hand & lower).bit_count()
        cards[slot] = card
        traits[slot, 0] = ordered_card(card, swapped) + 52 * row[PASSING]
        traits[slot, 1] = 104 + 6 * suit + min(5, (out & lower).bit_count())
        traits[slot, 2] = 128 + 6 * suit + min(5, (out & higher).bit_count())
        traits[slot, 3] = 152 + 4 * suit + (options & lower == 0) + 2 * (options & higher == 0)
        traits[slot, 4] = 168 + role
        traits[slot, 5] = 176 + 12 * suit + 3 * (min(4, length) - 1) + min(2, beneath)
        traits[slot, 6] = 224 + 4 * use + kind
    return options.bit_count()


@inner
def put_ranks(x: Array, at: int, cards: int, alive: int) -> None:
    """52 inputs: each card by its suit and the number of living cards beneath it."""
    while cards:
        suit = laws.lowest(cards) // 13
        x[at + 13 * suit + (alive & laws.suit_cards(suit) & (cards & -cards) - 1).bit_count()] = ONE
        cards &= cards - 1


@inner
def put_hand(law: Array, x: Array, at: int, hand: int, alive: int) -> None:
    """108 inputs on one hand."""
    bonuses = bonus_cards(law) & alive
    if alive & laws.QUEEN_ALONE:
        put_bits(x, at, hand >> laws.QUEEN)
        put_count(x, at + 3, min(4, (hand & laws.suit_cards(laws.SPADES) & laws.QUEEN_ALONE - 1).bit_count()))
    if bonuses:
        prize = laws.lowest(bonuses)
        x[at + 7] = weight_of(law, hand & bonuses, 2)
        x[at + 8] = 8 * ((hand & laws.suit_cards(prize // 13)) >> prize + 1).bit_count()
        x[at + 9] = 6 * (hand & laws.suit_cards(prize // 13) & (1 << prize) - 1).bit_count()
    if not has_usual_values(law):
        x[at + 10] = weight_of(law, hand & law[laws.PENALTIES] & laws.ALL_HEARTS, 2)
        x[at + 11] = weight_of(law, hand & law[laws.PENALTIES] & ~laws.ALL_HEARTS, 1)
    put_ranks(x, at + 12, hand, alive)
    for suit in range(4):
        mine, live = hand & laws.suit_cards(suit), alive & laws.suit_cards(suit)
        put_count(x, at + 64 + 11 * suit, min(6, mine.bit_count()))
        for above in range(min(5, live.bit_count())):
            top = 1 << laws.highest(live)
            x[at + 70 + 11 * suit + above] = ONE * (mine & top != 0)
            live ^= top


@inner
def put_kitty(law: Array, row: Array, x: Array, at: int) -> None:
    """7 inputs on what the kitty holds."""
    kitty = row[state.KITTY]
    put_bits(x, at, kitty >> laws.QUEEN)
    x[at + 3] = 8 * (kitty & laws.ALL_HEARTS).bit_count()
    x[at + 4] = ONE * (kitty & law[laws.PENALTIES] != 0)
    x[at + 5] = weight_of(law, kitty & law[laws.PENALTIES], 2)
    x[at + 6] = weight_of(law, kitty & bonus_cards(law), 2)


@inner
def put_judge(law: Array, row: Array, x: Array) -> None:
    """Every hand, each card placed among those still alive in its suit."""
    swapped, players = is_swapped(law, row), law[laws.PLAYERS]
    put_shared(law, row, x, swapped)
    alive = ordered(law[laws.PACK] & ~(row[GONE] | row[TRICK] | row[state.KITTY]), swapped)
    put_kitty(law, row, x, SHARED_INPUTS + 852)
    put_ranks(x, SHARED_INPUTS + 52, heavy_cards(law) & alive, alive)
    put_ranks(x, SHARED_INPUTS + 104, bonus_cards(law) & alive, alive)
    for place in range(players):
        seat, at = seat_at(law, row, place), SHARED_INPUTS + 156 + 116 * chair(law, place)
        hand = row[HAND + seat]
        put_bits(x, SHARED_INPUTS, ordered(row[PASSED + seat], swapped) & alive)
        if row[PASSING]:
            hand |= row[PASSED + (seat - row[state.OFFSET]) % players]
            x[at] = ONE * (row[PASSED + seat].bit_count() == law[laws.PASS_COUNT])
        elif row[TRICK] and place + row[TRICK].bit_count() < players:
            following = hand & laws.suit_cards(state.led_suit(row))
            x[at + 1] = ONE * (following >> row[BEST] != 0)
            x[at + 2] = ONE * (following & (1 << row[BEST]) - 1 != 0)
            x[at + 3] = ONE * (following == 0)
        for suit in range(4):
            x[at + 4 + suit] = ONE * (row[state.VOIDS] >> seat * 4 + ordered_suit(suit, swapped) & 1)
        put_hand(law, x, at + 8, ordered(hand, swapped), alive)
