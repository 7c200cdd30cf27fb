"""Many deals moved on together, and how they ended."""

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.jit import kernel
from rickety_kate.kernels.signatures import FloatRows, IntRows, Ints
from rickety_kate.kernels.worth import chance_after, fill_scores, worth


@kernel
def advance(law: Ints, rows: IntRows, moves: Ints) -> None:
    """In each row play a card, or pass several, given as a set."""
    for index in range(len(rows)):
        state.branch(law, rows[index], moves[index], rows[index])


@kernel
def sum_up(law: Ints, rows: IntRows, seat: int, scores: IntRows, fates: FloatRows) -> None:
    """Each finished row's scores; and the seat's worth, its chance of the game and whether that has ended."""
    for index in range(len(rows)):
        row, score = rows[index], scores[index]
        fill_scores(law, row, score)
        fates[index, 0] = worth(law, row, score, seat)
        fates[index, 1] = chance_after(law, row, score, seat)
        fates[index, 2] = laws.winners(law, row[state.TOTAL :], score, row[state.DEALS_LEFT] == 1) != 0
