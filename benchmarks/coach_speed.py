"""The processor time of a hint and of one seat's review. It exits with 1 if any is over its limit."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from statistics import fmean
from time import process_time

from benchmarks.coach_deals import played
from benchmarks.strength import TABLES
from rickety_kate import Rules, make_bot
from rickety_kate.bots.roster import warm_up
from rickety_kate.coach.analysis.hints import hint, warning
from rickety_kate.coach.analysis.review import choices_made, review_deal

LIMITS = {"expert's move": None, "hint": 300, "warning": None, "review": 3000}  # milliseconds
USUAL = ["rickety-kate", "omnibus", "black-maria"]


def timed(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def measure(rules: Rules, deals: int, seed: int) -> dict[str, list[float]]:
    """One seat of each deal. Its bot is drawn at random, since a worse player takes longer to review."""
    times: dict[str, list[float]] = {name: [] for name in LIMITS}
    expert = make_bot("expert", seed)
    for index in range(deals):
        print(f"deal {index + 1} of {deals}", end="\r", file=sys.stderr, flush=True)
        deal, _ = played(index, seed, rules)
        times["review"].append(timed(partial(review_deal, deal, 0)))
        for view, cards in choices_made(deal, 0):
            move = expert.pass_cards if view.phase == "pass" else expert.play
            times["expert's move"].append(timed(partial(move, view)))
            times["hint"].append(timed(partial(hint, view)))
            times["warning"].append(timed(partial(warning, view, cards)))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20, help="under each set of rules")
    parser.add_argument("--rules", nargs="+", choices=TABLES, default=USUAL)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    warm_up("expert")
    passed = True
    print(f"{'rules':<13} {'':<14} {'count':>6} {'mean ms':>8} {'worst ms':>9} {'limit':>6} {'x move':>7}")
    for table in options.rules:
        times = measure(TABLES[table], options.deals, options.seed)
        for name, limit in LIMITS.items():
            mean, worst = fmean(times[name]), max(times[name])
            passed &= limit is None or worst <= limit
            ratio = mean / fmean(times["expert's move"])
            figures = f"{len(times[name]):>6} {mean:>8.0f} {worst:>9.0f} {limit or '':>6} {ratio:>7.1f}"
            print(f"{table:<13} {name:<14} {figures}", flush=True)
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
