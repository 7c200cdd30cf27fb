"""`python -m training.chances`: the formula's chance of winning a game, against one learnt from self-play."""

import argparse

import numpy as np
import torch
from torch import Tensor

from rickety_kate.bots.search.network import networks_for, new_scratch
from rickety_kate.core import Rules, laws
from rickety_kate.core.rules import PRESETS
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import endings, policy, state
from rickety_kate.kernels.dice import new_dice


def scoreboards(rules: Rules, games: int) -> tuple[Tensor, Tensor, Tensor]:
    """By side, after each deal but a game's last: the total, the formula's chance, and the share won."""
    net, scratch, dice = networks_for(rules).player, new_scratch(), new_dice(1)
    sides, totals, live = len(rules.sides), np.zeros((games, state.SEATS), np.int64), np.arange(games)
    seen, won = [], np.zeros((games, sides))
    while len(live):
        env = BatchEnv(len(live), rules, seed=len(seen))
        rows, moves, scores = env._rows, np.zeros(len(live), np.int64), np.zeros_like(totals[live])
        rows[:, state.TOTAL : state.TOTAL + state.SEATS], rows[:, state.MINDS_SCORES] = totals[live], 1
        while not rows[:, state.OVER].all():
            policy.favourites(env._law, rows, net, scratch, dice, moves)
            endings.advance(env._law, rows, moves)
        fates = np.zeros((sides, len(live), 3), np.float32)
        for side in range(sides):
            endings.sum_up(env._law, rows, side, scores, fates[side])
        totals[live] += scores
        chances, goes_on = fates[..., 1].T, fates[0, :, 2] == 0
        won[live], live = chances, live[goes_on]
        by_side = [laws.side_sum(rules.law, totals[live].T, side) for side in range(sides)]
        seen.append((live, np.transpose(by_side), chances[goes_on]))
    numbers, boards, said = map(np.concatenate, zip(*seen, strict=True))
    order = numbers.argsort()
    boards, said, shares = (torch.tensor(each[order]).float() for each in (boards, said, won[numbers]))
    return boards, said, shares


def losses(rules: Rules, games: int) -> tuple[float, float, float]:
    """The log-loss of the formula and of a network that corrects it, and the best factor for its luck.

    The network learns from half of the games, and both are scored on the rest.
    """
    boards, said, shares = scoreboards(rules, games)
    boards, odds, half = boards / rules.target, said.clamp(min=1e-6).log(), len(boards) // 2
    ranked = boards.sort().values[:, None].expand(-1, boards.shape[1], -1)
    inputs = torch.cat([boards[..., None], odds[..., None] / 4, ranked], 2)
    net = torch.nn.Sequential(torch.nn.Linear(inputs.shape[2], 16), torch.nn.Tanh(), torch.nn.Linear(16, 1))
    optimiser, loss = torch.optim.Adam(net.parameters(), 0.02), torch.nn.functional.cross_entropy
    for _ in range(300):
        optimiser.zero_grad()
        loss(odds[:half] + net(inputs[:half])[..., 0], shares[:half]).backward()
        optimiser.step()
    learnt = odds[half:] + net(inputs[half:])[..., 0].detach()
    factor = min(np.arange(0.4, 2.5, 0.02).tolist(), key=lambda factor: loss(odds / factor, shares))
    return float(loss(odds[half:], shares[half:])), float(loss(learnt, shares[half:])), factor


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--preset", choices=PRESETS, default="rickety-kate")
    parser.add_argument("--players", type=int, choices=range(3, 7), default=4)
    given = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    found = losses(Rules.preset(given.preset, players=given.players), given.games)
    print("Log-loss: {:.4f} by the formula, {:.4f} by a network. Best luck: {:.2f} times".format(*found))
