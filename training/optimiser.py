"""Muon for the inner matrices, which keeps their units alive at a high rate; Adam for the rest."""

from collections import defaultdict

import torch
from torch import Tensor

from training.model import Weights, last_layer

MOMENTUM = 0.9
WEIGHT_DECAY = 0.02
QUINTIC = (3.4445, -4.775, 2.0315)  # pushes every singular value towards 1


def _levelled(matrices: Tensor) -> Tensor:
    """Four Newton-Schulz steps towards the nearest orthogonal matrices."""
    first, third, fifth = QUINTIC
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(4):
        square = matrices @ matrices.mT
        matrices = matrices.baddbmm(
            square.baddbmm(square, square, beta=third, alpha=fifth), matrices, beta=first
        )
    return matrices


class Optimiser:
    """PyTorch's own Muon takes one matrix at a time, which leaves a GPU idle, and needs bfloat16."""

    def __init__(self, weights: Weights, rate: float, precision: torch.dtype) -> None:
        self.weights, self.rate, self.precision = dict(weights), rate, precision
        alike = defaultdict(list)
        for key, weight in weights.items():
            name, _, layer = key.split(".")
            if weight.ndim == 2 and int(layer) != last_layer(weights, name):
                alike[weight.shape].append(key)
        self._stacks = [(keys, torch.stack([weights[key] for key in keys])) for keys in alike.values()]
        self._trends = [torch.zeros_like(stack) for _, stack in self._stacks]
        inner = {key: matrix for keys, stack in self._stacks for key, matrix in zip(keys, stack, strict=True)}
        self.weights |= inner
        self._outer = [key for key in weights if key not in inner]
        self._adam = torch.optim.Adam([weights[key] for key in self._outer], betas=(0.9, 0.99), fused=True)

    def step(self, slopes: Weights, share: float) -> None:
        """Move the weights down the slopes, at a share of the full rate."""
        rate = self.rate * share
        for (keys, stack), trend in zip(self._stacks, self._trends, strict=True):
            slope = torch.stack([slopes[key] for key in keys])
            trend.lerp_(slope, 1 - MOMENTUM)
            change = _levelled(slope.lerp_(trend, MOMENTUM).to(self.precision))
            stack.mul_(1 - rate * WEIGHT_DECAY).sub_(change, alpha=rate)
        for key in self._outer:
            self.weights[key].grad = slopes[key].contiguous()
        self._adam.param_groups[0]["lr"] = rate / 6
        self._adam.step()

    def memory(self) -> dict:
        return {"trends": self._trends, "adam": self._adam.state_dict()}

    def remember(self, memory: dict) -> None:
        self._trends = memory["trends"]
        self._adam.load_state_dict(memory["adam"])
