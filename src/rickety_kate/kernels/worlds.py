"""From what one seat has seen to whole deals that fit it."""

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.dice import chance
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.signatures import Dice, DoubleRows, Doubles, IntRows, Ints
from rickety_kate.kernels.state import HAND, PASSED, PLAYED, TURN


@kernel
def replay(law: Ints, row: Ints, plays: IntRows, possible: Ints) -> None:
    """Make the plays (seat, card) on a row that holds only the cards known to have been in each hand.

    A card is struck from a seat's `possible` set if holding it would have made one of its plays illegal.
    """
    for index in range(len(plays)):
        seat, card = plays[index, 0], plays[index, 1]
        row[TURN] = seat
        possible[seat] &= ~state.ruled_out(law, row, row[HAND + seat], possible[seat], card)
        state.note_play(law, row, card)
        state.play_card(law, row, card)


@kernel
def list_runs(law: Ints, row: Ints, runs: Ints) -> None:
    """For each distinct choice, the cards that it stands for."""
    for card in range(52):
        if state.choices(law, row) >> card & 1:
            runs[card] = state.equals(law, row, card)


@kernel
def count_ways(room: Ints, strides: Ints, odds: DoubleRows, ways: Doubles) -> None:
    """For every amount of room left in the hands, the weighted number of ways to fill it.

    An index into `ways` has one digit for each seat. With n places left, the cards to deal are the first
    n rows of `odds`, which hold each seat's weight for that card.
    """
    ways[0], digits, left = 1.0, 0, 0
    for index in range(1, len(ways)):
        # Counting, a byte to a digit, is far quicker than dividing.
        seat = 0
        while digits >> 8 * seat & 255 == room[seat]:
            digits, left, seat = digits & ~(255 << 8 * seat), left - room[seat], seat + 1
        digits, left, total = digits + (1 << 8 * seat), left + 1, 0.0
        for seat in range(len(room)):
            if digits >> 8 * seat & 255:
                total += odds[left - 1, seat] * ways[index - strides[seat]]
        ways[index] = total


@inner
def pass_appeal(law: Array, card: int) -> float:
    """Roughly how much likelier than a two a card is to have been passed."""
    if card // 13 == laws.SPADES and law[laws.VALUES + laws.QUEEN] > 0:
        return 30.0 if card >= laws.QUEEN else 0.3
    return 1.0 + (card % 13) ** 2 / 12


@inner
def imagine_pass(law: Array, row: Array, seat: int, dice: Array) -> None:
    """Give a seat a pass to remember, out of the cards that its receiver has held."""
    receiver = (seat + row[state.OFFSET]) % law[laws.PLAYERS]
    cards = row[HAND + receiver] | row[PLAYED + receiver]
    for _ in range(law[laws.PASS_COUNT]):
        total, pick, rest = 0.0, 0, cards & ~row[PASSED + seat]
        while rest:
            appeal = pass_appeal(law, laws.lowest(rest))
            total += appeal
            if chance(dice) * total < appeal:
                pick = rest & -rest
            rest &= rest - 1
        row[PASSED + seat] |= pick


@inner
def holding(law: Array, holder: int) -> int:
    return HAND + holder if holder < law[laws.PLAYERS] else state.KITTY


@kernel
def draw_worlds(
    law: Ints,
    known: Ints,
    hidden: Ints,
    room: Ints,
    strides: Ints,
    odds: DoubleRows,
    ways: Doubles,
    dice: Dice,
    worlds: IntRows,
) -> None:
    """Fill each world with the known row, and the hidden cards dealt in proportion to their odds.

    A kitty has the place in `room` after the seats'.
    """
    for number in range(len(worlds)):
        row, index = worlds[number], len(ways) - 1
        state.copy_row(known, row)
        for place in range(len(hidden) - 1, -1, -1):
            left, holder = chance(dice) * ways[index], 0
            for seat in range(len(room)):
                at = holding(law, seat)
                if left >= 0 and (row[at] ^ known[at]).bit_count() < room[seat]:
                    share = odds[place, seat] * ways[index - strides[seat]]
                    if share > 0:
                        holder = seat
                        left -= share
            row[holding(law, holder)] |= 1 << hidden[place]
            index -= strides[holder]
        if row[state.OFFSET] and not row[state.PASSING]:
            for seat in range(law[laws.PLAYERS]):
                if row[PASSED + seat] == 0:
                    imagine_pass(law, row, seat, dice)
