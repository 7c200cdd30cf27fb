"""A quick duplicate match between two networks, all deals at once."""

import numpy as np

from rickety_kate import Rules
from rickety_kate.bots.search.network import Network, tally
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import policy, state
from rickety_kate.kernels.dice import new_dice


def duel(first: Network, second: Network, deals: int, seed: int) -> tuple[float, float]:
    """The first's gap in points per deal per seat, two against two, and its 95% margin."""
    env, dice = BatchEnv(deals, Rules(), seed=seed), new_dice(seed)
    law, gaps = env._law, np.zeros(deals)
    for side in (0, 1):
        rows = env._rows.copy()
        while len(live := np.flatnonzero(rows[:, state.OVER] == 0)):
            ours = rows[live, state.TURN] % 2 == side
            for net, which in ((first, live[ours]), (second, live[~ours])):
                cards = net.favourites(law, rows, which)
                policy.vary_choices(law, rows, which, cards, dice)
                policy.advance(law, rows, which, cards, dice)
        scores = tally(law, rows)[:, 1]
        gaps += (scores[:, 1 - side :: 2].mean(axis=1) - scores[:, side::2].mean(axis=1)) / 2
    return float(gaps.mean()), float(1.96 * gaps.std(ddof=1) / deals**0.5)
