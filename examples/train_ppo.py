"""Train a small agent against random players with Stable-Baselines3, then measure it in the arena.

./run --with research --with sb3-contrib python examples/train_ppo.py
"""

import argparse
from functools import partial

import numpy as np
import torch
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation, TransformReward
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from rickety_kate import Bot
from rickety_kate.arena import Match, run
from rickety_kate.env import gym_env, observe

SEEN = 5 * 52  # the start of an observation: my hand, the pass and the trick. Less is quicker to learn.


def against_random():
    table = gym_env(opponents="random")
    table = TransformObservation(table, lambda seen: seen[:SEEN], Box(0, 1, (SEEN,), np.int8))
    return TransformReward(table, lambda reward: reward / 10)


class Agent(Bot):
    """The trained policy, as a bot that can sit at any table."""

    def __init__(self, model):
        self.model = model

    def play(self, view):
        return self.choose(view)

    def pass_cards(self, view):
        picked = []
        while len(picked) < view.rules.pass_count:
            picked.append(self.choose(view, picked))
        return picked

    def choose(self, view, picked=()):
        seen, mask = observe(view, picked)
        action, _ = self.model.predict(seen[:SEEN], action_masks=mask, deterministic=True)
        return next(card for card in view.hand if card.number == action)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=200_000, help="decisions to learn from")
    parser.add_argument("--deals", type=int, default=500, help="deals in the final match")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="keep the model in this file")
    options = parser.parse_args()

    torch.set_num_threads(1)
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(against_random, n_envs=64, seed=options.seed),
        n_steps=64,
        batch_size=512,
        n_epochs=3,
        learning_rate=lambda left: 0.004 * left,
        gamma=1.0,
        gae_lambda=0.7,
        policy_kwargs={"net_arch": [128], "activation_fn": torch.nn.ReLU},
        seed=options.seed,
        verbose=1,
    )
    model.learn(options.steps, log_interval=10)
    if options.save:
        model.save(options.save)
    print(run(Match(partial(Agent, model), "random", deals=options.deals, seed=options.seed)))


if __name__ == "__main__":
    main()
