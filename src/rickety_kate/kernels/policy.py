"""What the networks say about one position."""

from rickety_kate.core import laws
from rickety_kate.kernels import features, outlook, state
from rickety_kate.kernels.features import POINTS_PER_UNIT, POLICY_OUTPUTS, TRAITS
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.layers import Layers, Scratch, clear, forward, output
from rickety_kate.kernels.signatures import Dice, DoubleRows, IntRows, Ints
from rickety_kate.kernels.worth import SCORE, WORTH, pack_scale


@inner
def run_player(law: Array, row: Array, net: Layers, scratch: Scratch) -> float:
    clear(scratch.inputs, features.PLAYER_INPUTS)
    features.put_player(law, row, scratch.inputs)
    return forward(net, scratch)


@inner
def merit(outputs: Array, traits: Array, slot: int) -> float:
    """A choice's log-odds are the sum of its traits'."""
    total = 0.0
    for trait in range(TRAITS):
        total += outputs[traits[slot, trait]]
    return total


@inner
def weigh_choices(law: Array, row: Array, net: Layers, scratch: Scratch) -> int:
    """Leave the distinct choices in `scratch.cards` and their log-odds in `merits`. Returns how many."""
    count, wanted, listed = features.put_choices(law, row, scratch.cards, scratch.traits), scratch.wanted, 0
    # Neighbours often share a trait. A branch on that would be guessed wrong too often to save any time.
    for trait in range(TRAITS):
        before = -1
        for slot in range(count):
            wanted[listed] = number = scratch.traits[slot, trait]
            listed, before = listed + (number != before), number
    step = run_player(law, row, net, scratch)
    for at in range(listed):
        scratch.outputs[wanted[at]] = output(net, scratch.inputs, step, wanted[at])
    for slot in range(count):
        scratch.merits[slot] = merit(scratch.outputs, scratch.traits, slot)
    return count


@inner
def favourite(law: Array, row: Array, net: Layers, scratch: Scratch) -> int:
    best = 0
    for slot in range(weigh_choices(law, row, net, scratch)):
        if scratch.merits[slot] > scratch.merits[best]:
            best = slot
    return scratch.cards[best]


@inner
def add_judgement(law: Array, row: Array, seat: int, judge: Layers, scratch: Scratch, result: Array) -> None:
    """Add to a seat's report what the rest of the deal will bring."""
    clear(scratch.inputs, features.JUDGE_INPUTS)
    features.put_judge(law, row, scratch.inputs)
    step = forward(judge, scratch)
    unit, chair = POINTS_PER_UNIT * pack_scale(law), outlook.chair_of(law, row, seat)
    result[WORTH] += unit * output(judge, scratch.inputs, step, chair)
    result[SCORE] += unit * output(judge, scratch.inputs, step, outlook.CHAIRS + chair)


@kernel
def weigh_all(law: Ints, rows: IntRows, net: Layers, scratch: Scratch, merits: DoubleRows) -> None:
    """By row and card, the log-odds of each distinct choice, up to a constant. Other cards are left."""
    for index in range(len(rows)):
        for slot in range(weigh_choices(law, rows[index], net, scratch)):
            merits[index, scratch.cards[slot]] = scratch.merits[slot]


@kernel
def favourites(law: Ints, rows: IntRows, net: Layers, scratch: Scratch, dice: Dice, moves: Ints) -> None:
    """Each mover's card, as a set; none where the deal is over."""
    for index in range(len(rows)):
        row, moves[index] = rows[index], 0
        if not row[state.OVER]:
            distinct = state.choices(law, row)
            card = favourite(law, row, net, scratch) if distinct & distinct - 1 else laws.lowest(distinct)
            moves[index] = 1 << state.any_equal(law, row, card, dice)


@kernel
def beliefs(law: Ints, row: Ints, player: Layers, scratch: Scratch, merits: DoubleRows) -> None:
    """By card, the log-odds that each other seat holds it, and then a kitty, up to a constant."""
    step, swapped = run_player(law, row, player, scratch), outlook.is_swapped(law, row)
    for place in range(1, merits.shape[1]):
        chair, seat = features.KITTY_CHAIR, place
        if place < law[laws.PLAYERS]:
            chair, seat = outlook.chair(law, place), outlook.seat_at(law, row, place)
        at = POLICY_OUTPUTS + 52 * (chair - 1)
        for card in range(52):
            merits[card, seat] = output(
                player, scratch.inputs, step, at + outlook.ordered_card(card, swapped)
            )
