"""The networks in PyTorch."""

import math
from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import linear

from rickety_kate.kernels import features
from training.sparse import SparseLayer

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


def working_copy(master: Weights, precision: torch.dtype) -> Weights:
    """Weights to play with and take gradients in, laid out as `forward` reads them fastest."""
    copies = {key: w.detach().to(precision, copy=True) for key, w in master.items()}
    return {
        key: (w.t().contiguous().t() if _skips_zeros(w) else w).requires_grad_() for key, w in copies.items()
    }


def _skips_zeros(weight: Tensor) -> bool:
    return weight.is_cpu and weight.dtype == torch.float32


def forward(weights: Weights, name: str, inputs: np.ndarray) -> Tensor:
    """The same sums as `rickety_kate.bots.search.network.Layers`."""
    like = weights[f"{name}.bias.0"]

    def layer(number: int, x: Tensor) -> Tensor:
        weight, bias = weights[f"{name}.weight.{number}"], weights[f"{name}.bias.{number}"]
        if _skips_zeros(like):
            return SparseLayer.apply(x, weight, bias)
        return linear(x.relu() if number else x, weight, bias)

    stream = layer(0, torch.from_numpy(inputs).to(like.device).to(like.dtype).mul_(1 / features.ONE))
    for number in range(1, last_layer(weights), 2):
        stream = layer(number + 1, layer(number, stream)).add_(stream)
    return layer(last_layer(weights), stream)
