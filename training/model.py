"""The networks in PyTorch, and their optimiser."""

import math
from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import linear

from rickety_kate.kernels import features

Weights = dict[str, Tensor]
SHAPES = {
    "player": (features.PLAYER_INPUTS, features.POLICY_OUTPUTS + features.BELIEF_OUTPUTS),
    "judge": (features.JUDGE_INPUTS, 8),
}


def new_weights(width: int, blocks: int) -> Weights:
    weights = {}
    for name, (inputs, outputs) in SHAPES.items():
        sizes = [inputs, *[width] * (2 * blocks + 1), outputs]
        for layer in range(len(sizes) - 1):
            spread = (0.03 if layer == len(sizes) - 2 else 0.6) / math.sqrt(sizes[layer])
            weights[f"{name}.weight.{layer}"] = torch.randn(sizes[layer + 1], sizes[layer]) * spread
            weights[f"{name}.bias.{layer}"] = torch.zeros(sizes[layer + 1])
    return weights


def to_arrays(weights: Weights) -> dict[str, np.ndarray]:
    return {key: value.detach().cpu().numpy().astype(np.float16) for key, value in weights.items()}


def from_arrays(arrays: Mapping[str, np.ndarray]) -> Weights:
    return {key: torch.tensor(value, dtype=torch.float32) for key, value in arrays.items()}


def last_layer(weights: Weights) -> int:
    return len(weights) // (2 * len(SHAPES)) - 1


def forward(weights: Weights, name: str, inputs: np.ndarray) -> Tensor:
    """The same sums as `rickety_kate.bots.network.Layers`."""

    def layer(number: int, x: Tensor) -> Tensor:
        return linear(x, weights[f"{name}.weight.{number}"], weights[f"{name}.bias.{number}"])

    like = weights[f"{name}.bias.0"]
    stream = layer(0, torch.from_numpy(inputs).to(like.device).to(like.dtype).mul_(1 / features.ONE))
    for number in range(1, last_layer(weights), 2):
        stream = layer(number + 1, layer(number, stream.relu()).relu_()).add_(stream)
    return layer(last_layer(weights), stream.relu())


class Optimiser:
    """Muon for the inner matrices, which keeps their units alive at a high rate; Adam for the rest."""

    def __init__(self, weights: Weights, rate: float) -> None:
        last = last_layer(weights)
        inner = [w for key, w in weights.items() if w.ndim == 2 and not key.endswith(f".{last}")]
        outer = [w for w in weights.values() if all(w is not other for other in inner)]
        self.weights = weights
        self.parts = [
            torch.optim.Muon(inner, lr=rate, weight_decay=0.02, momentum=0.9, ns_steps=4),
            torch.optim.Adam(outer, lr=rate / 6, betas=(0.9, 0.99), fused=True),
        ]

    def step(self, gradients: Weights, share: float) -> None:
        """Move the weights, at a share of the full rate."""
        for key, weight in self.weights.items():
            weight.grad = gradients[key].float()
        for part in self.parts:
            part.param_groups[0]["lr"] = part.defaults["lr"] * share
            part.step()
