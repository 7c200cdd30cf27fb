"""A training run: its schedule, checkpoints and progress."""

import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import torch

from rickety_kate.core import Rules
from training.deals import Deals
from training.model import SIZES, Sizes, Weights, new_weights, read_weights, save_weights, widened
from training.optimiser import Optimiser
from training.selfplay import FIGURES, SelfPlay
from training.tables import rules_for

CHECKPOINTS = 20  # in a run; and at least one a minute
WARM_UP_ROUNDS = 10


@dataclass(frozen=True)
class Plan:
    folder: Path
    minutes: float
    deals: int
    steps: int
    rate: float
    entropy: tuple[float, float]
    player_lambda: float
    seed: int
    start_from: Path | None = None
    widen: bool = False
    kind: str = "usual"
    exploit: Path | None = None
    sizes: Sizes = field(default_factory=SIZES.copy)


def precision_for(device: str) -> torch.dtype:
    """bfloat16 is several times faster where the hardware has it, and far slower where it has not."""
    native = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def train(plan: Plan) -> Weights:
    """Train until the plan's time is spent, going on from the folder's checkpoint if it has one."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    precision, checkpoint = precision_for(device), plan.folder / "checkpoint.pt"
    torch.manual_seed(plan.seed)
    plan.folder.mkdir(parents=True, exist_ok=True)
    saved = torch.load(checkpoint, map_location=device, weights_only=True) if checkpoint.exists() else None
    start = plan.start_from or plan.exploit
    first = saved["weights"] if saved else read_weights(start) if start else new_weights(plan.sizes)
    if plan.widen and not saved:
        first = widened(first, plan.sizes)
    optimiser = Optimiser({key: w.to(device) for key, w in first.items()}, plan.rate, precision)
    moves, spent = (saved["moves"], saved["seconds"]) if saved else (0, 0.0)
    if saved:
        optimiser.remember(saved["optimiser"])

    rng = Random(plan.seed + moves)
    tables = [Rules()] * plan.deals if plan.exploit else rules_for(plan.deals, rng, plan.kind)
    against = plan.exploit and {k: w.to(device, precision) for k, w in read_weights(plan.exploit).items()}
    table = SelfPlay(Deals(tables, plan.steps, plan.seed + moves, device), plan.player_lambda, against)
    print(f"Training on {device} from {moves:,} moves", flush=True)

    seconds, per_round, rounds = 60 * plan.minutes, plan.deals * plan.steps, 0
    saved_at, saved_moves = spent, moves
    while spent < seconds:
        began, done, rounds = time.monotonic(), spent / seconds, rounds + 1
        # Flat for a fifth of the run, then down to almost nothing: the decay brings much of the strength.
        share = min(1.0, rounds / WARM_UP_ROUNDS, max(0.01, (1 - done) / 0.8))
        bonus = plan.entropy[0] + (plan.entropy[1] - plan.entropy[0]) * done
        for loss in table.lessons(optimiser.working, bonus):
            loss.backward()
            optimiser.step(share)
        moves += per_round
        spent += time.monotonic() - began if rounds > 1 else 0  # the first is mostly compiling
        if spent - saved_at > min(60, seconds / CHECKPOINTS) or spent >= seconds:
            state = {"weights": optimiser.weights, "optimiser": optimiser.memory()}
            torch.save(state | {"moves": moves, "seconds": spent}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            speed = (moves - saved_moves) / (spent - saved_at)
            figures = zip(FIGURES, table.figures.tolist(), strict=True)
            print(
                f"{spent / 60:5.1f} min {moves / 1e6:7.1f}M  {speed:,.0f}/s ",
                *(f"{name} {value:.3f} " for name, value in figures),
                flush=True,
            )
            saved_at, saved_moves = spent, moves
    save_weights(optimiser.weights, plan.folder / "weights.npz")
    return optimiser.weights
