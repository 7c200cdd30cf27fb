"""`python -m training`: self-play from random weights, or from any that you give it."""

import argparse
from pathlib import Path

import torch

from rickety_kate.bots.weights import WEIGHTS
from training.run import Plan, train
from training.vectors import PLACES


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    option = parser.add_argument
    option("--folder", type=Path, default=Path("training/runs/default"), help="a run found here is resumed")
    option("--minutes", type=float, default=21, help="the length of the whole run")
    option("--start-from", type=Path, help="weights to go on from, in place of random ones")
    option("--widen", action="store_true", help="grow those into the wide networks, which need a GPU")
    option("--kind", choices=WEIGHTS, default="usual", help="the kind of game to learn")
    option("--exploit", type=Path, help="learn to beat these weights, under the default rules")
    option("--moon-bonus", type=float, default=0, help="points that the exploiter is paid extra for a moon")
    option("--spar-with", type=Path, help="weights that take one seat in some of the deals")
    option("--deals", type=int, default=4096 if torch.cuda.is_available() else 1024, help="for each thread")
    option("--steps", type=int, default=32, help="moves in each deal between updates")
    option("--rate", type=float, default=0.004, help="peak learning rate")
    option("--entropy", type=float, nargs=2, default=(0.03, 0.008), help="entropy bonus, first and last")
    option("--player-lambda", type=float, default=0.6, help="near 0, a move is valued by the judge alone")
    option("--seed", type=int, default=1, help="for the first weights and the deals")
    option("--threads", type=int, default=1, help="CPU threads, or streams on a GPU")
    plan = Plan(**vars(parser.parse_args()))
    if min(plan.deals, plan.steps, plan.threads) < 1:
        parser.error("--deals, --steps and --threads must be at least 1")
    if plan.deals > PLACES and not torch.cuda.is_available():
        parser.error(f"on a CPU, --deals can be at most {PLACES}; use --threads or --steps for more")
    try:
        train(plan)
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command goes on from the last checkpoint.") from None
    print(f"The weights are in {plan.folder / 'weights.npz'}")


if __name__ == "__main__":
    main()
