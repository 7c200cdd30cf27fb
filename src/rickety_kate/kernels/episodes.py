"""The batched environment's loops where bots have seats, or where deals follow one another in a game."""

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.dice import below
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.signatures import BoolRows, Dice, IntRows, Ints
from rickety_kate.kernels.state import DEALER, DEALS_LEFT, TOTAL
from rickety_kate.kernels.worth import fill_scores


@kernel
def move_on(law: Ints, rows: IntRows, which: Ints, moves: Ints, bots: int, skip: bool, dice: Dice) -> int:
    """In each of these rows make a move, given as a set that may be empty.

    Those that then wait for a seat in `bots` are left at the front of `which`. Returns how many they are.
    """
    waiting = 0
    for place in range(len(which)):
        row = rows[which[place]]
        if moves[place]:
            state.move(law, row, laws.lowest(moves[place]))
        if skip:
            state.skip_forced(law, row, dice)
        if not row[state.OVER] and bots >> row[state.TURN] & 1:
            which[waiting] = which[place]
            waiting += 1
    return waiting


@kernel
def score(law: Ints, rows: IntRows, which: Ints, scores: IntRows, totals: IntRows, winners: BoolRows) -> None:
    """For each finished row: its scores, the totals after them, and who has won. It moves DEALS_LEFT on."""
    for index in which:
        row, scored = rows[index], scores[index]
        fill_scores(law, row, scored)
        is_last = row[DEALS_LEFT] == 1
        won = laws.winners(law, row[TOTAL:], scored, is_last)
        for seat in range(law[laws.PLAYERS]):
            totals[index, seat] = laws.seat_total(law, row[TOTAL:], scored, seat)
            winners[index, seat] = won >> seat & 1
        if laws.reaches_the_end(law, row[TOTAL:], scored, is_last):
            row[DEALS_LEFT] = 1  # any deal that follows is to break a tie
        elif row[DEALS_LEFT]:
            row[DEALS_LEFT] -= 1


@kernel
def deal_singly(law: Ints, rows: IntRows, which: Ints, offsets: Ints, dice: Dice) -> None:
    for index in which:
        offset = offsets[below(dice, len(offsets))]
        state.deal_cards(law, rows[index], offset, below(dice, law[laws.PLAYERS]), dice)


@inner
def minds_scores(law: Array, row: Array) -> bool:
    """As the strong levels do: once a side is ahead, or where this deal can end the game."""
    first = laws.side_sum(law, row[TOTAL:], 0)
    for side in range(1, law[laws.SIDES]):
        if laws.side_sum(law, row[TOTAL:], side) != first:
            return True
    return row[DEALS_LEFT] == 1 or 0 < law[laws.TARGET] <= first + laws.most_added(law)


@kernel
def deal_in_games(
    law: Ints, rows: IntRows, which: Ints, numbers: Ints, totals: IntRows, offsets: Ints, dice: Dice
) -> None:
    """Give each row the deal of that number in its game. It keeps its DEALS_LEFT."""
    for index in which:
        row, left = rows[index], rows[index, DEALS_LEFT]
        dealer = (row[DEALER] + 1) % law[laws.PLAYERS]
        state.deal_cards(law, row, offsets[(numbers[index] - 1) % len(offsets)], dealer, dice)
        for seat in range(law[laws.PLAYERS]):
            row[TOTAL + seat] = totals[index, seat]
        row[DEALS_LEFT] = left
        row[state.MINDS_SCORES] = minds_scores(law, row)
