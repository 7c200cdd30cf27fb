"""What the networks say about one position."""

from rickety_kate.core import laws
from rickety_kate.kernels import features, outlook, state
from rickety_kate.kernels.features import BELIEF_OUTPUTS, POINTS_PER_UNIT, POLICY_OUTPUTS, TRAITS
from rickety_kate.kernels.jit import Array, inner, kernel
from rickety_kate.kernels.layers import Layers, Scratch, clear, forward
from rickety_kate.kernels.worth import SCORE, WORTH, pack_scale


@inner
def run_player(law: Array, row: Array, net: Layers, wanted: int, scratch: Scratch) -> None:
    clear(scratch.inputs, features.PLAYER_INPUTS)
    features.put_player(law, row, scratch.inputs)
    forward(net, wanted, scratch)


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
    run_player(law, row, net, POLICY_OUTPUTS, scratch)
    count = features.put_choices(law, row, scratch.cards, scratch.traits)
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
    forward(judge, 2 * outlook.CHAIRS, scratch)
    unit, chair = POINTS_PER_UNIT * pack_scale(law), outlook.chair_of(law, row, seat)
    result[WORTH] += unit * scratch.outputs[chair]
    result[SCORE] += unit * scratch.outputs[outlook.CHAIRS + chair]


@kernel
def weigh_all(law: Array, rows: Array, net: Layers, scratch: Scratch, merits: Array) -> None:
    """By row and card, the log-odds of each distinct choice, up to a constant. Other cards are left."""
    for index in range(len(rows)):
        for slot in range(weigh_choices(law, rows[index], net, scratch)):
            merits[index, scratch.cards[slot]] = scratch.merits[slot]


@kernel
def favourites(law: Array, rows: Array, net: Layers, scratch: Scratch, dice: Array, moves: Array) -> None:
    """Each mover's card, as a set; none where the deal is over."""
    for index in range(len(rows)):
        row, moves[index] = rows[index], 0
        if not row[state.OVER]:
            distinct = state.choices(law, row)
            card = favourite(law, row, net, scratch) if distinct & distinct - 1 else laws.lowest(distinct)
            moves[index] = 1 << state.any_equal(law, row, card, dice)


@kernel
def beliefs(law: Array, row: Array, player: Layers, scratch: Scratch, merits: Array) -> None:
    """By card, the log-odds that each other seat holds it, and then a kitty, up to a constant."""
    run_player(law, row, player, POLICY_OUTPUTS + BELIEF_OUTPUTS, scratch)
    swapped = outlook.is_swapped(law, row)
    for place in range(1, merits.shape[1]):
        chair, seat = features.KITTY_CHAIR, place
        if place < law[laws.PLAYERS]:
            chair, seat = outlook.chair(law, place), outlook.seat_at(law, row, place)
        at = POLICY_OUTPUTS + 52 * (chair - 1)
        for card in range(52):
            merits[card, seat] = scratch.outputs[at + outlook.ordered_card(card, swapped)]
