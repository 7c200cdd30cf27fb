"""A choice's edge: its worth, less that of the network's own favourite in the same imagined deals.

The favourite is fixed before any deal is imagined, so chance favours neither, and a deal's edges add up to
what the seat gained or lost by its choices, whatever the cards did.
"""

from collections.abc import Sequence

import numpy as np

from rickety_kate.bots.search.guides import NetworkGuide
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.bots.search.network import networks_for
from rickety_kate.core import Card, View
from rickety_kate.core.cards import to_bits
from rickety_kate.kernels.worth import FIGURES, WORTH

WORLDS = 32
TRICKS = 4
PASSES_KEPT = 4  # after each card of a pass, on the way to the favourite
SEED = -1  # no bot's, so that none is judged in the very deals that it searched


def edge(view: View, cards: Sequence[Card]) -> float:
    """In points, of a pass or a card. It repeats exactly. The networks must know the rules."""
    known = Knowledge(view)
    guide, chosen = NetworkGuide(known, networks_for(view.rules)), to_bits(cards)
    if view.phase == "play":
        chosen = next(1 << lowest for lowest, run in known.runs().items() if cards[0] in run)
    favourite = next(iter(guide.options(PASSES_KEPT)))
    if chosen == favourite:
        return 0.0
    dice, results = known.dice(SEED), np.empty((2, WORLDS, FIGURES), np.float32)
    guide.try_out(
        guide.worlds().draw(WORLDS, dice), np.array([chosen, favourite], np.int64), TRICKS, dice, results
    )
    # Summed in Python, whose order is the same on every machine.
    return sum((results[0, :, WORTH] - results[1, :, WORTH]).tolist()) / WORLDS
