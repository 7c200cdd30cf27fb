"""`python -m training`: self-play from random weights, or from any that you give it."""

import argparse
from pathlib import Path

import torch

from training.curve import draw_curve
from training.run import Plan, save_weights, train


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    option = parser.add_argument
    option("--folder", type=Path, default=Path("training/runs/default"), help="a run found here is resumed")
    option("--moves", type=int, default=180_000_000, help="decisions to learn from")
    option("--start-from", type=Path, help="weights to go on from, in place of random ones")
    option("--width", type=int, default=256, help="units in a layer")
    option("--blocks", type=int, default=2, help="residual blocks")
    option("--deals", type=int, default=1024, help="deals played at once")
    option("--steps", type=int, default=8, help="moves in each deal between updates")
    option("--rate", type=float, default=0.01, help="peak learning rate")
    option("--entropy", type=float, nargs=2, default=(0.06, 0.01), help="entropy bonus, first and last")
    option("--seed", type=int, default=1, help="for the first weights and the deals")
    option("--threads", type=int, default=1, help="CPU threads")
    option("--curve-deals", type=int, default=2000, help="deals behind each point of the learning curve")
    given = vars(parser.parse_args())
    torch.set_num_threads(given.pop("threads"))
    curve_deals = given.pop("curve_deals")
    plan = Plan(**given)
    try:
        weights = train(plan)
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command goes on from the last checkpoint.") from None
    save_weights(weights, plan.folder / "weights.npz")
    draw_curve(plan.folder, curve_deals)
    print(f"The weights and the learning curve are in {plan.folder}")


if __name__ == "__main__":
    main()
