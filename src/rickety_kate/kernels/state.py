"""A deal as one row of integers, and the moves on it. The laws decide what is legal and who wins."""

from rickety_kate.core import laws
from rickety_kate.kernels.dice import any_card
from rickety_kate.kernels.jit import Array, inner

SEATS = 6
# One set of cards for each seat.
HAND = 0
PLAYED = 6
TAKEN = 12
PASSED = 18
LED = 24
SHED = 30  # played off suit
UNLIKELY = 36  # cards that the seat would probably have played instead, had it held them
# One number for each seat.
TOTAL = 42
# Single numbers.
TURN = 48
PASSING = 49
OFFSET = 50  # how far to the left the pass goes
DEALER = 51
TRICK = 52  # the cards on the table
BEST = 53  # the card that is taking them
BEST_SEAT = 54
GONE = 55  # the cards in finished tricks
VOIDS = 56  # bit seat * 4 + suit
DEALS_LEFT = 57  # this one included; 0 in a game to a target
MINDS_SCORES = 58
OVER = 59
KITTY = 60  # its cards, which only its taker may read. They join TAKEN with the last trick
KITTY_TAKER = 61  # as a bit, so none is 0
WIDTH = 62


@inner
def led_suit(row: Array) -> int:
    return row[BEST] // 13 if row[TRICK] else laws.NO_SUIT


@inner
def legal(law: Array, row: Array) -> int:
    hand: int = row[HAND + row[TURN]]
    return hand if row[PASSING] else laws.legal_cards(law, hand, led_suit(row), row[GONE])


@inner
def kitty_of(row: Array, seat: int) -> int:
    """The kitty, if this seat has taken it."""
    cards: int = row[KITTY] if row[KITTY_TAKER] >> seat & 1 else 0
    return cards


@inner
def unseen(law: Array, row: Array) -> int:
    """The cards that the seat to move cannot see. It reads no other hand."""
    cards: int = law[laws.PACK] & ~(row[HAND + row[TURN]] | row[GONE] | row[TRICK])
    return cards & ~kitty_of(row, row[TURN])


@inner
def choices(law: Array, row: Array) -> int:
    """The legal cards, with each run of touching cards of one value standing as its lowest."""
    cards = legal(law, row)
    if row[PASSING]:
        return cards
    walls = unseen(law, row) | (1 << row[BEST] if row[TRICK] else 0)
    last = laws.lowest(cards)
    distinct = 1 << last
    cards &= cards - 1
    while cards:
        card = laws.lowest(cards)
        cards &= cards - 1
        if (
            card // 13 != last // 13
            or walls & ((1 << card) - (1 << last))
            or law[laws.VALUES + card] != law[laws.VALUES + last]
            or (1 << card | 1 << last) & laws.QUEEN_ALONE
        ):
            distinct |= 1 << card
        last = card
    return distinct


@inner
def equals(law: Array, row: Array, choice: int) -> int:
    """The run of cards that one of `choices` stands for."""
    later = choices(law, row) >> choice + 1 << choice + 1
    return legal(law, row) >> choice << choice & (later & -later) - 1


@inner
def any_equal(law: Array, row: Array, choice: int, dice: Array) -> int:
    """Any card of a choice's run, so that the card gives nothing more away."""
    return any_card(dice, equals(law, row, choice))


@inner
def ruled_out(law: Array, row: Array, hand: int, cards: int, card: int) -> int:
    """Those of `cards` that, beside `hand`, would have made a play illegal. So the mover holds none."""
    out = 0
    while cards:
        bit = cards & -cards
        cards ^= bit
        if not laws.legal_cards(law, hand | bit, led_suit(row), row[GONE]) >> card & 1:
            out |= bit
    return out


@inner
def open_play(law: Array, row: Array) -> None:
    players = law[laws.PLAYERS]
    row[PASSING] = 0
    row[TURN] = (row[DEALER] + 1) % players
    opener = laws.opening_card(law, ~row[KITTY])
    for seat in range(players):
        row[HAND + seat] |= row[PASSED + (seat - row[OFFSET]) % players]
        if row[HAND + seat] & opener:
            row[TURN] = seat


@inner
def pass_card(law: Array, row: Array, card: int) -> None:
    """Seats pick their passes one card at a time, each in turn."""
    seat = row[TURN]
    row[HAND + seat] &= ~(1 << card)
    row[PASSED + seat] |= 1 << card
    for _ in range(law[laws.PLAYERS]):
        if row[PASSED + seat].bit_count() < law[laws.PASS_COUNT]:
            row[TURN] = seat
            return
        seat = (seat + 1) % law[laws.PLAYERS]
    open_play(law, row)


@inner
def play_card(law: Array, row: Array, card: int) -> None:
    seat = row[TURN]
    row[HAND + seat] &= ~(1 << card)
    if row[TRICK] == 0 or laws.beats(card, row[BEST]):
        row[BEST] = card
        row[BEST_SEAT] = seat
    row[TRICK] |= 1 << card
    if row[TRICK].bit_count() < law[laws.PLAYERS]:
        row[TURN] = seat + 1 if seat + 1 < law[laws.PLAYERS] else 0
        return
    row[TURN] = row[BEST_SEAT]
    row[TAKEN + row[TURN]] |= row[TRICK]
    row[GONE] |= row[TRICK]
    row[OVER] = laws.is_played_out(law, row[GONE])
    if law[laws.KITTY]:
        if row[KITTY_TAKER] == 0 and laws.wins_kitty(law, row[TRICK], row[GONE]):
            row[KITTY_TAKER] = 1 << row[TURN]
        if row[OVER]:
            row[TAKEN + laws.lowest(row[KITTY_TAKER])] |= law[laws.PACK] & ~row[GONE]
    row[TRICK] = 0


@inner
def note_play(law: Array, row: Array, card: int) -> None:
    """Remember what a card about to be played tells the table."""
    seat, suit, bit = row[TURN], card // 13, 1 << card
    own_suit = laws.suit_cards(suit)
    row[PLAYED + seat] |= bit
    if row[TRICK] == 0:
        row[LED + seat] |= bit
    elif suit != led_suit(row):
        row[SHED + seat] |= bit
        row[VOIDS] |= 1 << seat * 4 + led_suit(row)
        row[UNLIKELY + seat] |= own_suit & -bit | (laws.QUEEN_ALONE if row[GONE] else 0)
    elif card < row[BEST]:
        row[UNLIKELY + seat] |= (1 << row[BEST]) - bit
    elif row[TRICK] & law[laws.PENALTIES] or (row[GONE] and row[TRICK].bit_count() < law[laws.PLAYERS] - 1):
        row[UNLIKELY + seat] |= own_suit & (1 << row[BEST]) - 1


@inner
def move(law: Array, row: Array, card: int) -> None:
    if row[PASSING]:
        pass_card(law, row, card)
    else:
        note_play(law, row, card)
        play_card(law, row, card)


@inner
def settle(law: Array, row: Array) -> None:
    """End the deal if the rest cannot matter."""
    if row[TRICK] == 0 and not row[PASSING] and laws.is_settled(law, row[TAKEN:]):
        row[OVER] = 1


@inner
def skip_forced(law: Array, row: Array, dice: Array) -> None:
    """Go on to the next real choice, or to the end."""
    settle(law, row)
    while not row[OVER]:
        distinct = choices(law, row)
        if distinct & (distinct - 1):
            return
        move(law, row, any_card(dice, legal(law, row)))
        settle(law, row)


@inner
def deal_cards(law: Array, row: Array, offset: int, dealer: int, dice: Array) -> None:
    for place in range(WIDTH):
        row[place] = 0
    pack = law[laws.PACK]
    for seat in range(law[laws.PLAYERS]):
        for _ in range(law[laws.HAND_SIZE]):
            bit = 1 << any_card(dice, pack)
            row[HAND + seat] |= bit
            pack &= ~bit
    row[KITTY] = pack
    row[OFFSET] = offset
    row[DEALER] = dealer
    row[PASSING] = 1
    if offset == 0:
        open_play(law, row)


@inner
def copy_row(source: Array, target: Array) -> None:
    for place in range(WIDTH):
        target[place] = source[place]


@inner
def branch(law: Array, world: Array, cards: int, row: Array) -> None:
    """Set `row` to the world after its mover has played a card, or passed several."""
    copy_row(world, row)
    cards &= laws.FULL_PACK
    while cards:
        move(law, row, laws.lowest(cards))
        cards &= cards - 1
