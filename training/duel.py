"""`python -m training.duel FIRST SECOND`: a quick duplicate match between two sets of weights."""

import argparse
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.search.network import Floats, load_networks, new_scratch
from rickety_kate.core import Rules
from rickety_kate.core.rules import PRESETS
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import endings, policy, state
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.layers import Layers


def duel(
    first: Layers, second: Layers, deals: int, seed: int, rules: Rules | None = None
) -> tuple[float, float]:
    """The first's gap in points per deal per seat, and its 95% margin."""
    return _summary(np.mean([*gaps_by_seating(first, second, deals, seed, rules or Rules()).values()], 0))


def gaps_by_seating(
    first: Layers, second: Layers, deals: int, seed: int, rules: Rules
) -> dict[tuple[int, ...], Floats]:
    """Each deal's gap, for every split of the table. Any one split would reward favours to certain seats."""
    env, dice, scratch = BatchEnv(deals, rules, seed=seed), new_dice(seed), new_scratch()

    def gap(ours: NDArray[np.bool_]) -> Floats:
        rows = env._rows.copy()
        while not rows[:, state.OVER].all():
            moves, is_ours = np.zeros(deals, np.int64), ours[rows[:, state.TURN]]
            for net, which in ((first, is_ours), (second, ~is_ours)):
                chosen = moves[which]
                policy.favourites(env._law, rows[which], net, scratch, dice, chosen)
                moves[which] = chosen
            endings.advance(env._law, rows, moves)
        scores = np.zeros((deals, state.SEATS), np.int64)
        endings.sum_up(env._law, rows, 0, scores, np.zeros((deals, 3), np.float32))
        return scores[:, np.flatnonzero(~ours)].mean(axis=1) - scores[:, np.flatnonzero(ours)].mean(axis=1)

    gaps, (own, *others) = {}, rules.sides
    for allies in combinations(others, (len(others) - 1) // 2):
        ours = np.isin(range(rules.players), seats := sum(allies, own))
        gaps[seats] = (gap(ours) + gap(~ours)) / 2
    return gaps


def _summary(gaps: Floats) -> tuple[float, float]:
    return float(gaps.mean()), float(1.96 * gaps.std(ddof=1) / len(gaps) ** 0.5)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, nargs=2)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--preset", choices=PRESETS, default="rickety-kate")
    parser.add_argument("--players", type=int, choices=range(3, 7), default=4)
    given = parser.parse_args()
    players = (load_networks(path).player for path in given.weights)
    table = Rules.preset(given.preset).changed(players=given.players)
    found = gaps_by_seating(*players, given.deals, 0, table)
    print(f"Points a deal to the first, over {given.deals:,} deals")
    for seating, each in (*found.items(), ("Overall", np.mean([*found.values()], 0))):
        print("{}: {:+.2f} ± {:.2f}".format(seating, *_summary(each)))
