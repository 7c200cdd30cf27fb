"""How well an imagined deal explains the cards that the other seats have played."""

from rickety_kate.core import laws
from rickety_kate.kernels import memory, state
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.layers import Layers, Scratch
from rickety_kate.kernels.policy import weigh_choices
from rickety_kate.kernels.signatures import Doubles, IntRows, Ints
from rickety_kate.kernels.state import HAND, PLAYED, TURN

MOST_SURPRISE = 16.0  # in log-odds, for one play: anyone can have a reason of their own, or slip


@inner
def surprise_at(law: Array, row: Array, card: int, net: Layers, scratch: Scratch) -> float:
    """How far, in log-odds, the network puts a card behind its favourite."""
    count = weigh_choices(law, row, net, scratch)
    best = played = scratch.merits[0]
    for slot in range(count):
        best = max(best, scratch.merits[slot])
        # Choices come lowest first, each standing for the run above it.
        if scratch.cards[slot] <= card:
            played = scratch.merits[slot]
    surprise: float = min(best - played, MOST_SURPRISE)
    return surprise


@kernel
def add_surprises(
    law: Ints,
    worlds: IntRows,
    opening: Ints,
    plays: IntRows,
    net: Layers,
    scratch: Scratch,
    row: Ints,
    surprises: Doubles,
) -> int:
    """Replay each world from the `opening` row, adding up the other seats' surprises. Returns the runs."""
    work = 0
    for number in range(len(worlds)):
        world = worlds[number]
        state.copy_row(opening, row)
        row[state.KITTY] = world[state.KITTY]
        for seat in range(law[laws.PLAYERS]):
            row[HAND + seat] = world[HAND + seat] | world[PLAYED + seat]
            row[state.PASSED + seat] = world[state.PASSED + seat]
        for index in range(len(plays)):
            row[TURN], card = plays[index, 0], plays[index, 1]
            if row[TURN] != world[TURN] and state.choices(law, row).bit_count() > 1:
                key = memory.key_of(law, row, card)
                slot = key & memory.SLOTS - 1
                if scratch.keys[slot] != key:
                    scratch.keys[slot], scratch.answers[slot] = key, surprise_at(law, row, card, net, scratch)
                surprises[number] += scratch.answers[slot]
                work += 1
            state.move(law, row, card)
    return work
