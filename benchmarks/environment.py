"""Random deals a second through the batched environment, beside OpenSpiel's `hearts` stepped from Python.

Both sides deal, pass and play every card, and give the mover's observation and legal cards at each step.
OpenSpiel's `hearts` has one tensor, its information state; the target is set against reading it with
`information_state_tensor()`. An observer that writes it into a NumPy buffer is far quicker, and is shown too.
A second table has one random agent against opponents, and whole games.
"""

import argparse
import random
import sys
import time
import tracemalloc
from functools import partial

import numpy as np
from numba import njit
from open_spiel.python.observation import make_observation
from pyspiel import IIGObservationType

from rickety_kate import Rules
from rickety_kate.bots.openspiel import game_for
from rickety_kate.env import BatchEnv

RULES = Rules()
STEPS = 64  # twelve cards passed and 52 played
SPEED_UP = 10
AGAINST_COMPILED = 1000  # deals a second
AT_ONCE = 1000
# Each has its options, and the deals that are played at once.
SETUPS = {
    "Games, no opponents": ({"games": True}, AT_ONCE),
    "heuristic": ({"opponents": "heuristic"}, AT_ONCE),
    "heuristic, games": ({"opponents": "heuristic", "games": True}, AT_ONCE),
    "network": ({"opponents": "network"}, AT_ONCE),
    "network, games": ({"opponents": "network", "games": True}, AT_ONCE),
    "medium, in Python": ({"opponents": "medium"}, 10),
}
FLAT = 1.5  # the most that the best size may be ahead of the worst


@njit
def random_legal(masks: np.ndarray, rolls: np.ndarray) -> np.ndarray:
    """Compiled, since choosing in NumPy would take as long as the environment does."""
    actions, legal = np.empty(len(masks), np.int64), np.empty(53, np.int64)
    for deal in range(len(masks)):
        count = 0
        for card in range(52):
            legal[count] = card
            count += masks[deal, card]
        actions[deal] = legal[int(rolls[deal] * count)]
    return actions


def our_rate(size: int, deals: int) -> float:
    env, rng, finished = BatchEnv(size, RULES, seed=0), np.random.default_rng(0), 0
    env.observe()  # so that its pages are in memory
    started = time.process_time()
    for _ in range(STEPS * max(1, deals // size)):
        _, masks = env.observe()
        finished += int(env.step(random_legal(masks, rng.random(size))).done.sum())
    return finished / (time.process_time() - started)


def setup_rate(options: dict[str, object], size: int, rounds: int = 5) -> float:
    """Making the environment is timed too, since the opponents may move first."""
    started = time.process_time()
    env, rng, finished = BatchEnv(size, RULES, seed=0, **options), np.random.default_rng(0), 0
    while finished < rounds * size:
        env.step(random_legal(env.observe()[1], rng.random(size)))
        finished += int(env.deal_outcome.done.sum())
    return finished / (time.process_time() - started)


def openspiel_rate(deals: int, buffered: bool) -> float:
    game, rng = game_for(RULES), random.Random(0)
    observation = make_observation(game, IIGObservationType(perfect_recall=True))
    started = time.process_time()
    for _ in range(deals):
        state = game.new_initial_state()
        for action in (rng.randint(1, 3), *rng.sample(range(52), 52)):
            state.apply_action(action)
        while not state.is_terminal():
            if buffered:
                observation.set_from(state, state.current_player())
            else:
                state.information_state_tensor()
            state.apply_action(rng.choice(state.legal_actions()))
    return deals / (time.process_time() - started)


def bytes_a_deal(size: int) -> float:
    """The peak, over making the environment and stepping it."""
    tracemalloc.start()
    env = BatchEnv(size, RULES, seed=0)
    for _ in range(3):
        env.step(env.observe()[1].argmax(axis=1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--sizes", type=int, nargs="+", default=[1_000, 10_000, 100_000], help="deals at once"
    )
    parser.add_argument("--deals", type=int, default=100_000, help="deals in one timing of a size")
    parser.add_argument("--baseline-deals", type=int, default=1_000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()

    our_rate(8, 8)  # compile
    contenders = {
        "OpenSpiel": partial(openspiel_rate, options.baseline_deals, buffered=False),
        "OpenSpiel, buffer": partial(openspiel_rate, options.baseline_deals, buffered=True),
        **{f"{size:,} at once": partial(our_rate, size, options.deals) for size in options.sizes},
    }
    timings = []
    for repeat in range(options.repeats):
        print(f"Timing {repeat + 1} of {options.repeats}", file=sys.stderr)
        timings.append([rate() for rate in contenders.values()])
    baseline, buffered, *medians = rates = np.median(timings, axis=0)
    memory = [bytes_a_deal(size) for size in options.sizes]

    print(f"{'':<18}{'Deals a second':>16}{'x OpenSpiel':>13}{'x buffer':>10}{'Bytes a deal':>14}")
    for name, rate, used in zip(contenders, rates, ["", "", *map(round, memory)], strict=True):
        print(f"{name:<18}{rate:>16,.0f}{rate / baseline:>13.1f}{rate / buffered:>10.1f}{used:>14}")

    for setup, _ in SETUPS.values():
        setup_rate(setup, 2, rounds=1)  # compile
    timings = [[setup_rate(*setup) for setup in SETUPS.values()] for _ in range(options.repeats)]
    by_setup = dict(zip(SETUPS, np.median(timings, axis=0), strict=True))
    print(f"\n{'':<22}{'Deals a second':>16}{'x medium':>10}")
    for name, rate in by_setup.items():
        print(f"{name:<22}{rate:>16,.0f}{rate / by_setup['medium, in Python']:>10.0f}")
    compiled = [rate for name, rate in by_setup.items() if name.startswith(("network", "heuristic"))]

    checks = {
        f"At least {AGAINST_COMPILED:,} a second against compiled opponents": min(compiled)
        >= AGAINST_COMPILED,
        f"At least {SPEED_UP} times OpenSpiel": min(medians) >= SPEED_UP * baseline,
        f"Throughput within a factor of {FLAT}": max(medians) <= FLAT * min(medians),
        f"Memory a deal within a factor of {FLAT}": max(memory) <= FLAT * min(memory),
    }
    for claim, holds in checks.items():
        print(f"{claim}: {'yes' if holds else 'NO'}")
    sys.exit(0 if all(checks.values()) else 1)


if __name__ == "__main__":
    main()
