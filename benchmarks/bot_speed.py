"""The bots' time and memory on one core, and compiled playouts beside OpenSpiel's."""

import argparse
import random
import time
from collections.abc import Callable

import numpy as np
import psutil
import pyspiel

from benchmarks.strength import TABLES
from rickety_kate import Rules
from rickety_kate.arena import Match, run
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import playouts, state
from rickety_kate.kernels.dice import new_dice


def best_rate(work: Callable[[], object], count: int) -> float:
    times = []
    for _ in range(7):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return count / min(times)


def playout_rates() -> tuple[float, float]:
    """Whole deals of 52 random legal cards a second: ours, and OpenSpiel's rollouts in C++."""
    env, scores = BatchEnv(1, Rules(pass_cycle=["hold"]), seed=1), np.zeros((100_000, 4), np.int64)
    row, dice = np.empty(state.WIDTH, np.int64), new_dice(1)
    ours = best_rate(lambda: playouts.play_at_random(env._law, env._rows[0], row, dice, scores), len(scores))

    deal = pyspiel.load_game("hearts", {"qs_breaks_hearts": False, "pass_cards": False}).new_initial_state()
    rng = random.Random(1)
    while deal.is_chance_node():
        deal.apply_action(rng.choice(deal.legal_actions()))
    # Python reaches the evaluator only through a search, and one simulation calls it once, at the root.
    rollouts = pyspiel.RandomRolloutEvaluator(10_000, 1)
    search = pyspiel.MCTSBot(deal.get_game(), rollouts, 1.0, 1, 100, False, 1, False)
    return ours, best_rate(lambda: search.mcts_search(deal), 10_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5, help="under each set of rules")
    deals = parser.parse_args().deals
    ours, theirs = playout_rates()
    print(f"Random playouts a second: {ours:,.0f} to OpenSpiel's {theirs:,.0f}, {ours / theirs:.1f} times")
    for name, rules in TABLES.items():
        result = run(Match("expert", "hard", deals=deals, seed=1, rules=rules))
        for side in (result.a, result.b):
            print(f"{name}, {side.name}: {side.mean_ms:.1f} ms a move, 99th percentile {side.p99_ms:.1f}")
    print(f"Memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
