"""Random numbers (SplitMix64) whose state the caller holds, so seeded work repeats on any thread."""

import numpy as np

from rickety_kate.core import laws
from rickety_kate.kernels.jit import Array, inner

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)


def new_dice(*seeds: int) -> Array:
    """Dice for the kernels. With no seed they come from the operating system."""
    entropy = [seed % 2**64 for seed in seeds] or None
    return np.random.SeedSequence(entropy).generate_state(1, np.uint64)


@inner
def roll(dice: Array) -> int:
    """31 random bits."""
    dice[0] += _STEP
    mixed = (dice[0] ^ dice[0] >> np.uint64(30)) * _FIRST
    mixed = (mixed ^ mixed >> np.uint64(27)) * _SECOND
    bits: Array = np.int64(mixed >> np.uint64(33))
    return bits


@inner
def below(dice: Array, limit: int) -> int:
    return roll(dice) * limit >> 31


@inner
def chance(dice: Array) -> float:
    return roll(dice) / 2147483648.0


@inner
def any_card(dice: Array, cards: int) -> int:
    if cards & (cards - 1):
        for _ in range(below(dice, cards.bit_count())):
            cards &= cards - 1
    return laws.lowest(cards)
