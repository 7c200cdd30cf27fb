"""Playing imagined deals to their end without the networks."""

from rickety_kate.core import laws
from rickety_kate.kernels import heuristic, state
from rickety_kate.kernels.dice import any_card
from rickety_kate.kernels.jit import kernel
from rickety_kate.kernels.signatures import Dice, DoubleRows, Doubles, FloatTables, IntRows, Ints
from rickety_kate.kernels.state import OVER, PASSING, TURN
from rickety_kate.kernels.worth import fill_scores, report

SHOOTING = 1 << 52  # beside an option's cards: follow it up by going for the moon


@kernel
def play_out(
    law: Ints,
    worlds: IntRows,
    options: Ints,
    by_seat: DoubleRows,
    row: Ints,
    scores: Ints,
    dice: Dice,
    results: FloatTables,
) -> int:
    """Fill `results[option, world]` with the mover's report. Returns the cards chosen.

    Each seat plays by its own row of `habits`.
    """
    heavy, work = heuristic.heavy_cards(law), 0
    for number in range(len(worlds)):
        world = worlds[number]
        me = world[TURN]
        if world[PASSING]:
            world[TURN] = (me + 1) % law[laws.PLAYERS]
            while world[TURN] != me:
                state.pass_card(
                    law, world, heuristic.choose(law, world, by_seat[world[TURN]], heavy, False, dice)
                )
                work += 1
        luck = dice[0]
        for option in range(len(options)):
            dice[0] = luck
            state.branch(law, world, options[option], row)
            state.settle(law, row)
            while not row[OVER]:
                shooting = row[TURN] == me and options[option] >= SHOOTING
                state.move(law, row, heuristic.choose(law, row, by_seat[row[TURN]], heavy, shooting, dice))
                state.settle(law, row)
                work += 1
            report(law, row, scores, me, results[option, number])
            work += 1
    return work


@kernel
def favourites(law: Ints, rows: IntRows, habits: Doubles, dice: Dice, moves: Ints) -> None:
    """Each mover's card, as a set; none where the deal is over."""
    heavy = heuristic.heavy_cards(law)
    for index in range(len(rows)):
        row = rows[index]
        moves[index] = 0 if row[OVER] else 1 << heuristic.choose(law, row, habits, heavy, False, dice)


@kernel
def reliefs(law: Ints, row: Ints, habits: Doubles, out: Doubles) -> None:
    """By card, how glad the mover would be to pass it."""
    heavy, unit = heuristic.heavy_cards(law), law[laws.PENALTY_POINTS] / (law[laws.HAND_SIZE] + 3)
    for card in range(52):
        if row[state.HAND + row[TURN]] >> card & 1:
            out[card] = heuristic.relief(law, row, habits, heavy, unit, card)


@kernel
def play_at_random(law: Ints, start: Ints, row: Ints, dice: Dice, scores: IntRows) -> None:
    """For each row of `scores`, play every card left in `start` at random."""
    for number in range(len(scores)):
        state.copy_row(start, row)
        while not row[OVER]:
            state.play_card(law, row, any_card(dice, state.legal(law, row)))
        fill_scores(law, row, scores[number])
