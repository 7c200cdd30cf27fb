"""A training run: its schedule, checkpoints and progress."""

import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from training.model import Weights, from_arrays, new_weights, to_arrays
from training.optimiser import Optimiser
from training.selfplay import SelfPlay

SECONDS_BETWEEN_CHECKPOINTS = 60
MOVES_BETWEEN_SNAPSHOTS = 10_000_000
WARM_UP_ROUNDS = 30


@dataclass(frozen=True)
class Plan:
    folder: Path
    moves: int
    width: int
    blocks: int
    deals: int
    steps: int
    rate: float
    entropy: tuple[float, float]
    seed: int
    start_from: Path | None


def precision_for(device: str) -> torch.dtype:
    """bfloat16 is several times faster where the hardware has it, and far slower where it has not."""
    native = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def train(plan: Plan) -> Weights:
    """Train until the plan's moves are played, going on from the folder's checkpoint if it has one."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(plan.seed)
    plan.folder.mkdir(parents=True, exist_ok=True)
    checkpoint = plan.folder / "checkpoint.pt"
    saved = torch.load(checkpoint, map_location=device, weights_only=True) if checkpoint.exists() else None
    weights = {key: w.to(device) for key, w in (saved["weights"] if saved else _first_weights(plan)).items()}
    optimiser = Optimiser(weights, plan.rate, precision_for(device))
    moves = 0
    if saved:
        moves = saved["moves"]
        for part, memory in zip(optimiser.parts, saved["optimiser"], strict=True):
            part.load_state_dict(memory)
    table = SelfPlay(plan.deals, plan.steps, plan.seed + moves, precision_for(device))
    print(f"Training on {device} from {moves:,} of {plan.moves:,} moves", flush=True)

    per_round = plan.deals * plan.steps
    marked_time, marked_moves = time.monotonic(), moves
    while moves < plan.moves:
        done = moves / plan.moves
        # Flat for a fifth of the run, then down to almost nothing: the decay brings much of the strength.
        share = min(1.0, (moves / per_round + 1) / WARM_UP_ROUNDS, max(0.01, (1 - done) / 0.8))
        bonus = plan.entropy[0] + (plan.entropy[1] - plan.entropy[0]) * done
        optimiser.step(table.gradients(weights, bonus), share)
        moves += per_round
        if moves % MOVES_BETWEEN_SNAPSHOTS < per_round:
            save_weights(weights, plan.folder / f"snapshot-{moves:012d}.npz")
        seconds = time.monotonic() - marked_time
        if seconds > SECONDS_BETWEEN_CHECKPOINTS or moves >= plan.moves:
            memories = [part.state_dict() for part in optimiser.parts]
            torch.save(
                {"weights": weights, "optimiser": memories, "moves": moves}, checkpoint.with_suffix(".new")
            )
            checkpoint.with_suffix(".new").replace(checkpoint)
            speed = (moves - marked_moves) / seconds
            figures = "  ".join(f"{name} {value:.3f}" for name, value in table.figures.items())
            left = max(0, plan.moves - moves) / speed / 60
            print(f"{moves / 1e6:6.1f}M  {speed:,.0f}/s  {left:.0f} min left  {figures}", flush=True)
            marked_time, marked_moves = time.monotonic(), moves
    return weights


def save_weights(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, **to_arrays(weights))


def _first_weights(plan: Plan) -> Weights:
    if plan.start_from is None:
        return new_weights(plan.width, plan.blocks)
    with np.load(plan.start_from, allow_pickle=False) as arrays:
        return from_arrays(arrays)
