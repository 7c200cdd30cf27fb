"""Remembering the quick network's answers: many imagined deals look alike to the seat that is to move."""

import numpy as np

from rickety_kate.core import laws
from rickety_kate.kernels import state
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.state import HAND, KITTY, PASSED, SEATS, TURN

_ODD = np.uint64(0x9E3779B97F4A7C15)
SLOTS = 4096
FAVOURITE = 52  # the question that is about no one card


@inner
def key_of(law: Array, row: Array, question: int) -> int:
    """64 bits for a question and all that the mover knows. Its last bits name a slot."""
    me = row[TURN]
    passed = row[PASSED + me], row[PASSED + (me - row[state.OFFSET]) % law[laws.PLAYERS]]
    key = 0
    for word in (question + 1, row[HAND + me], passed[0], passed[1], state.kitty_of(row, me)):
        key = _mixed(key, word)
    for place in range(HAND + SEATS, state.WIDTH):
        if place != KITTY and not PASSED <= place < PASSED + SEATS:
            key = _mixed(key, row[place])
    return key


@inner
def _mixed(key: int, word: int) -> int:
    product = np.uint64(key ^ word) * _ODD
    mixed: Array = np.int64(product ^ product >> np.uint64(29))
    return mixed
