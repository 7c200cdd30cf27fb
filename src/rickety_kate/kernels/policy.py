"""From the player network's outputs to a card."""

import math

from rickety_kate.kernels import state
from rickety_kate.kernels.dice import any_card, chance
from rickety_kate.kernels.features import MOST_CHOICES, TRAITS
from rickety_kate.kernels.jit import Array, kernel


@kernel
def choice_odds(outputs: Array, cards: Array, traits: Array, odds: Array) -> None:
    """The policy's probability for each choice."""
    for index in range(len(outputs)):
        top, count = -1e30, 0
        while count < MOST_CHOICES and cards[index, count] >= 0:
            score = 0.0
            for trait in range(TRAITS):
                score += outputs[index, traits[index, count, trait]]
            odds[index, count] = score
            top = max(top, score)
            count += 1
        total = 0.0
        for slot in range(count):
            odds[index, slot] = math.exp(max(-40.0, odds[index, slot] - top))
            total += odds[index, slot]
        for slot in range(MOST_CHOICES):
            odds[index, slot] = odds[index, slot] / total if slot < count else 0.0


@kernel
def draw_choices(odds: Array, dice: Array, slots: Array) -> None:
    for index in range(len(odds)):
        left, slot = chance(dice) - odds[index, 0], 0
        while left > 0 and slot + 1 < MOST_CHOICES and odds[index, slot + 1] > 0:
            slot += 1
            left -= odds[index, slot]
        slots[index] = slot


@kernel
def vary_choices(law: Array, rows: Array, which: Array, cards: Array, dice: Array) -> None:
    """Swap each choice for any card of its run, so that the card gives nothing more away."""
    for index in range(len(which)):
        cards[index] = any_card(dice, state.equals(law, rows[which[index]], cards[index]))


@kernel
def advance(law: Array, rows: Array, which: Array, cards: Array, dice: Array) -> None:
    """Make a move in each chosen row, then every forced move after it."""
    for index in range(len(which)):
        state.move(law, rows[which[index]], cards[index])
        state.skip_forced(law, rows[which[index]], dice)
