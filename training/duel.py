"""`python -m training.duel FIRST SECOND`: a quick duplicate match between two sets of weights."""

import argparse
from pathlib import Path

import numpy as np

from rickety_kate.bots.search.network import load_networks, new_scratch
from rickety_kate.core import Rules
from rickety_kate.core.rules import PRESETS
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import endings, policy, state
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.layers import Layers


def duel(
    first: Layers, second: Layers, deals: int, seed: int, rules: Rules | None = None
) -> tuple[float, float]:
    """The first's gap in points per deal per seat, in alternate seats, and its 95% margin."""
    rules = rules or Rules()
    env, dice, scratch = BatchEnv(deals, rules, seed=seed), new_dice(seed), new_scratch()
    law, gaps = env._law, np.zeros(deals)
    for side in (0, 1):
        rows = env._rows.copy()
        while not rows[:, state.OVER].all():
            moves, ours = np.zeros(deals, np.int64), rows[:, state.TURN] % 2 == side
            for net, which in ((first, ours), (second, ~ours)):
                chosen = moves[which]
                policy.favourites(law, rows[which], net, scratch, dice, chosen)
                moves[which] = chosen
            endings.advance(law, rows, moves)
        scores = np.zeros((deals, state.SEATS), np.int64)
        endings.sum_up(law, rows, 0, scores, np.zeros((deals, 3), np.float32))
        theirs, mine = (scores[:, seat : rules.players : 2].mean(axis=1) for seat in (1 - side, side))
        gaps += (theirs - mine) / 2
    return float(gaps.mean()), float(1.96 * gaps.std(ddof=1) / deals**0.5)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, nargs=2)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--preset", choices=PRESETS, default="rickety-kate")
    parser.add_argument("--players", type=int, choices=range(3, 7), default=4)
    given = parser.parse_args()
    players = (load_networks(path).player for path in given.weights)
    gap, margin = duel(*players, given.deals, 0, Rules.preset(given.preset).changed(players=given.players))
    print(f"{gap:+.2f} ± {margin:.2f} points a deal to the first, over {given.deals:,} deals")
