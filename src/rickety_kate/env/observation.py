"""A view as the arrays that both environments give, so that a trained agent can sit at any table."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from rickety_kate.core import View
from rickety_kate.core.cards import SUITS, read_cards, to_bits


def observe(view: View, picked: Iterable[str] = ()) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
    """The observation, laid out as `BatchEnv` documents, and the mask of the cards that may be chosen.

    A pass is chosen a card at a time: `picked` are those chosen so far.
    """
    players, passing = view.rules.players, view.phase == "pass"
    chosen = to_bits(read_cards(picked))
    hand = to_bits(view.hand) & ~chosen
    played, taken = [0] * players, [0] * players
    for seat, card in view.plays:
        played[seat] |= 1 << card.number
    for trick in view.tricks:
        taken[trick.winner] |= trick.bits
    if view.kitty_taker is not None:
        taken[view.kitty_taker] |= to_bits(view.kitty)
    winning, voids = view.winning, view.voids

    fields = [
        (hand, 52),
        (to_bits(view.passed) | chosen, 52),
        (to_bits(view.received), 52),
        (to_bits(card for _, card in view.trick), 52),
        (1 << winning.card.number if winning else 0, 52),
    ]
    for step in range(players):
        seat = (view.seat + step) % players
        fields += [(played[seat], 52), (taken[seat], 52), (sum(1 << SUITS.index(s) for s in voids[seat]), 4)]
    fields += [
        (1 << view.rules.pass_offset(view.direction), players),
        (passing, 1),
        (not passing and view.hearts_broken, 1),
    ]
    legal = hand if passing and not view.passed else to_bits(view.legal_cards())
    return _unpack(fields).view(np.int8), _unpack([(legal, 52)]).view(np.bool_)


def _unpack(fields: list[tuple[int, int]]) -> NDArray[np.uint8]:
    """Sets of bits, each with its width, as one row of zeros and ones."""
    bits = size = 0
    for value, width in fields:
        bits |= value << size
        size += width
    packed = np.frombuffer(bits.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little")
