"""Self-play's inner loops: scoreboards for new deals, and the gradients of the player network's losses."""

import math

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.features import (
    MOST_CHOICES,
    POLICY_OUTPUTS,
    TRAITS,
    is_swapped,
    ordered,
)
from rickety_kate.kernels.jit import Array, kernel
from rickety_kate.kernels.worth import worth


@kernel
def final_worth(law: Array, rows: Array, scores: Array, out: Array) -> None:
    """Each seat's worth and score, given the scores that the rows' deals ended with."""
    for index in range(len(rows)):
        for seat in range(4):
            out[index, 0, seat] = worth(law, rows[index], scores[index], seat)
            out[index, 1, seat] = scores[index, seat]


@kernel
def policy_gradient(
    odds: Array, traits: Array, slots: Array, advantages: Array, bonus: float, gradient: Array
) -> float:
    """Add the gradient of the policy loss, with an entropy bonus. Returns the mean entropy."""
    mean = 0.0
    for index in range(len(odds)):
        entropy, count = 0.0, 0
        while count < MOST_CHOICES and odds[index, count] > 0:
            entropy -= odds[index, count] * math.log(odds[index, count])
            count += 1
        mean += entropy / len(odds)
        for slot in range(count):
            chance = odds[index, slot]
            slope = advantages[index] * (chance - (slot == slots[index]))
            slope += bonus * chance * (math.log(chance) + entropy)
            for trait in range(TRAITS):
                gradient[index, traits[index, slot, trait]] += slope
    return mean


@kernel
def belief_gradient(rows: Array, outputs: Array, weight: float, gradient: Array) -> float:
    """Add the gradient of the loss in placing the hidden cards. Returns the true holder's mean odds."""
    right, guesses = 0.0, 1
    for index in range(len(rows)):
        row, output, slopes = rows[index], outputs[index], gradient[index]
        if row[state.PASSING]:
            continue
        me, swapped = row[state.TURN], is_swapped(row)
        for place in range(3):
            cards = ordered(row[state.HAND + (me + 1 + place) % 4] & ~row[state.PASSED + me], swapped)
            while cards:
                at = POLICY_OUTPUTS + 3 * laws.lowest(cards)
                cards &= cards - 1
                second = math.exp(min(30.0, output[at + 1] - output[at]))
                third = math.exp(min(30.0, output[at + 2] - output[at]))
                share = weight / (1 + second + third)
                slopes[at] += share
                slopes[at + 1] += share * second
                slopes[at + 2] += share * third
                right += slopes[at + place] / weight
                guesses += 1
                slopes[at + place] -= weight
    return right / guesses
