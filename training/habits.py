"""`python -m training.habits`: tune the playout heuristic by self-play, and print its habits.

Each round nudges every weight at once, plays the same deals with the nudge and with its opposite, and
moves toward the better (SPSA).
"""

import argparse

import numpy as np

from rickety_kate import Rules
from rickety_kate.bots.search.habits import HABITS
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import heuristic, playouts, state, worth
from rickety_kate.kernels.dice import new_dice

TABLES = [
    *map(Rules.preset, ("omnibus", "black-maria", "spot")),
    *(Rules(players=players) for players in (3, 5, 6)),
    Rules(values={"KS": 10, "AS": 10}, pass_count=2, no_trick_bonus=-5),
]
DEALS = 600
NUDGE = 0.25  # of each weight's size
RATE = 0.12


def mean_worth(env: BatchEnv, mine: np.ndarray, theirs: np.ndarray, seed: int) -> float:
    """The first mover's mean result, in a pack of 26, against the others."""
    rows, total = env._rows, 0.0
    for seat in np.unique(rows[:, state.TURN]):
        worlds, by_seat = rows[rows[:, state.TURN] == seat], np.tile(theirs, (state.SEATS, 1))
        by_seat[seat] = mine
        results = np.empty((1, len(worlds), worth.FIGURES), np.float32)
        scratch = np.empty(state.WIDTH, np.int64), np.zeros(state.SEATS, np.int64)
        playouts.play_out(env._law, worlds, np.zeros(1, np.int64), by_seat, *scratch, new_dice(seed), results)
        total += results[0, :, worth.WORTH].sum()
    return float(total / len(rows) * 26 / env.rules.penalty_points)


def tune(rounds: int, seed: int) -> np.ndarray:
    rng = np.random.default_rng(seed)
    envs = [BatchEnv(DEALS, rules, seed=seed) for rules in TABLES]
    habits = np.array(heuristic.in_order(HABITS))
    for number in range(rounds):
        env = envs[number % len(envs)]
        env.reset()
        nudge = NUDGE * (np.abs(habits) + 0.15) * rng.choice((-1, 1), len(habits))
        nudge[[heuristic.GUARD, heuristic.MOON_HAND]] /= 3
        gain = mean_worth(env, habits + nudge, habits, number) - mean_worth(
            env, habits - nudge, habits, number
        )
        habits += RATE * (1 - number / rounds) * np.clip(gain, -1, 1) * nudge
    return habits


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    tuned = tune(**vars(parser.parse_args()))
    for name in HABITS:
        print(f'    "{name}": {tuned[getattr(heuristic, name)]:.2f},')
