"""Trying choices in imagined deals, with the quick network in every seat and the judge to score them."""

from rickety_kate.core import laws
from rickety_kate.kernels import memory, state
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.layers import Layers, Scratch
from rickety_kate.kernels.policy import add_judgement, favourite
from rickety_kate.kernels.signatures import Dice, FloatTables, IntRows, Ints
from rickety_kate.kernels.state import GONE, OVER, PASSING, TURN
from rickety_kate.kernels.worth import report


@inner
def recalled(law: Array, row: Array, quick: Layers, scratch: Scratch) -> int:
    """The network's favourite. It is asked only if this position is new to the mover."""
    key = memory.key_of(law, row, memory.FAVOURITE)
    slot = key & memory.SLOTS - 1
    if scratch.keys[slot] != key:
        scratch.keys[slot], scratch.answers[slot] = key, favourite(law, row, quick, scratch)
    return int(scratch.answers[slot])


@kernel
def look_ahead(
    law: Ints,
    worlds: IntRows,
    options: Ints,
    tricks: int,
    quick: Layers,
    judge: Layers,
    scratch: Scratch,
    row: Ints,
    scores: Ints,
    dice: Dice,
    results: FloatTables,
) -> int:
    """Fill `results[option, world]` with the mover's report. Returns the work, in quick runs."""
    work, players = 0, law[laws.PLAYERS]
    for number in range(len(worlds)):
        world = worlds[number]
        me = world[TURN]
        if world[PASSING]:
            world[TURN] = (me + 1) % players
            while world[TURN] != me:
                state.pass_card(law, world, recalled(law, world, quick, scratch))
                work += 1
        horizon, luck = world[GONE].bit_count() + players * tricks, dice[0]
        for option in range(len(options)):
            dice[0] = luck
            state.branch(law, world, options[option], row)
            state.skip_forced(law, row, dice)
            while not row[OVER] and row[GONE].bit_count() < horizon:
                state.move(law, row, state.any_equal(law, row, recalled(law, row, quick, scratch), dice))
                state.skip_forced(law, row, dice)
                work += 1
            report(law, row, scores, me, results[option, number])
            work += 1
            if not row[OVER]:
                add_judgement(law, row, me, judge, scratch, results[option, number])
                work += len(judge.weights) // len(quick.weights)
    return work
