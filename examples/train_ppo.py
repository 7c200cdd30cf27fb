"""Train a small agent against random players with Stable-Baselines3, then measure it in the arena.

pip install 'rickety-kate[research]' sb3-contrib
python examples/train_ppo.py
"""

import argparse
from functools import partial

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from rickety_kate import Bot
from rickety_kate.arena import Match, run
from rickety_kate.env import env, observe

SEEN = 5 * 52  # the start of an observation: my hand, the pass and the trick. Less is quicker to learn.


class AgainstRandom(gymnasium.Env):
    """One seat of the PettingZoo environment. The other three choose at random."""

    def __init__(self):
        self.table = env()
        self.action_space = gymnasium.spaces.Discrete(52)
        self.observation_space = gymnasium.spaces.Box(0, 1, (SEEN,), np.int8)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        return self.next_turn()[0], {}

    def step(self, action):
        self.table.step(action)
        return self.next_turn()

    def next_turn(self):
        while self.table.agent_selection != "player_0":
            legal = np.flatnonzero(self.table.observe(self.table.agent_selection)["action_mask"])
            self.table.step(legal[self.np_random.integers(len(legal))])
        seen, reward, over, cut_short, info = self.table.last()
        self.mask = seen["action_mask"]
        return seen["observation"][:SEEN], reward / 10, over, cut_short, info

    def action_masks(self):
        return self.mask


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
        make_vec_env(AgainstRandom, n_envs=64, seed=options.seed),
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
