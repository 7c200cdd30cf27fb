"""`python -m training.duel FIRST SECOND`: a quick duplicate match between two sets of weights."""

import argparse
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rickety_kate.arena.results import Estimate
from rickety_kate.bots.search.network import Floats, load_networks, new_scratch
from rickety_kate.core import Rules
from rickety_kate.core.rules import PRESETS
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import endings, policy, state
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.layers import Layers


class Duel(NamedTuple):
    """The first's gap, in points per deal per seat."""

    overall: Estimate
    by_seating: dict[tuple[int, ...], Estimate]


def duel(first: Layers, second: Layers, deals: int, seed: int, rules: Rules | None = None) -> Duel:
    """It plays every split of the table, since any one split would reward favours to certain seats."""
    rules = rules or Rules()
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
    overall = Estimate.of(np.mean([*gaps.values()], axis=0))
    return Duel(overall, {seats: Estimate.of(each) for seats, each in gaps.items()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, nargs=2)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--preset", choices=PRESETS, default="rickety-kate")
    parser.add_argument("--players", type=int, choices=range(3, 7), default=4)
    given = parser.parse_args()
    players = (load_networks(path).player for path in given.weights)
    table = Rules.preset(given.preset).changed(players=given.players)
    found = duel(*players, given.deals, 0, table)
    print(f"Points a deal to the first, over {given.deals:,} deals")
    for seating, gap in (*found.by_seating.items(), ("Overall", found.overall)):
        print(f"{seating}: {gap:+.2f}")
