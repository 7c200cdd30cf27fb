"""Muon for the inner matrices, which keeps their units alive at a high rate; Adam for the rest."""

import torch
from torch import Tensor

from training.model import Weights, last_layer

MOMENTUM = 0.9
WEIGHT_DECAY = 0.02
QUINTIC = (3.4445, -4.775, 2.0315)  # pushes every singular value towards 1


class Muon(torch.optim.Optimizer):
    """PyTorch's own always works in bfloat16, which is 40 times slower on a CPU without it."""

    def __init__(self, matrices: list[Tensor], rate: float, precision: torch.dtype) -> None:
        super().__init__(matrices, {"lr": rate})
        self.precision = precision

    def step(self) -> None:
        group = self.param_groups[0]
        for matrix in group["params"]:
            trend = self.state[matrix].setdefault("trend", torch.zeros_like(matrix))
            trend.lerp_(matrix.grad, 1 - MOMENTUM)
            change = _levelled(matrix.grad.lerp(trend, MOMENTUM).to(self.precision))
            matrix.mul_(1 - group["lr"] * WEIGHT_DECAY).sub_(change, alpha=group["lr"])


def _levelled(matrix: Tensor) -> Tensor:
    """Four Newton-Schulz steps towards the nearest orthogonal matrix."""
    first, third, fifth = QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = matrix.addmm(square.addmm(square, square, beta=third, alpha=fifth), matrix, beta=first)
    return matrix


class Optimiser:
    def __init__(self, weights: Weights, rate: float, precision: torch.dtype) -> None:
        last = last_layer(weights)
        inner = [w for key, w in weights.items() if w.ndim == 2 and not key.endswith(f".{last}")]
        outer = [w for w in weights.values() if all(w is not other for other in inner)]
        self.weights = weights
        self.parts = [
            Muon(inner, rate, precision),
            torch.optim.Adam(outer, lr=rate / 6, betas=(0.9, 0.99), fused=True),
        ]

    def step(self, gradients: Weights, share: float) -> None:
        """Move the weights, at a share of the full rate."""
        for key, weight in self.weights.items():
            weight.grad = gradients[key].float().contiguous()
        for part in self.parts:
            part.param_groups[0]["lr"] = part.defaults["lr"] * share
            part.step()
