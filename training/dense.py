"""A network's sums and slopes by PyTorch, for a GPU."""

import torch
from torch import Tensor

from training.model import ENDS, Weights, forward

BATCH_STEP = 2048


class DenseNetwork:
    """It is used as a `SparseNetwork` is, but learns from a whole round at once, making its sums again."""

    def __init__(self, weights: Weights, name: str, rows: int, runs: int) -> None:
        self.name, device = name, weights[f"{name}.bias.0"].device
        self._kind = kind = torch.bfloat16 if device.type == "cuda" else torch.float32
        # A copy, since another thread's update may come in the middle of a round.
        self._weights = {key: torch.empty_like(w, dtype=kind) for key, w in weights.items() if name in key}
        inputs, outputs = ENDS[name]
        self._inputs = torch.zeros((runs, rows, inputs), dtype=torch.uint8, device=device)
        self._slopes = torch.zeros((runs, rows, outputs), dtype=kind, device=device)
        self._learns = torch.zeros((runs, rows), dtype=torch.bool, device=device)

    def load(self, weights: Weights) -> None:
        torch._foreach_copy_(list(self._weights.values()), [weights[key] for key in self._weights])

    def run(self, number: int, inputs: Tensor, outputs: Tensor) -> None:
        self._inputs[number] = inputs
        outputs.copy_(forward(self._weights, self.name, inputs.to(self._kind)))

    def learn(self, number: int, output_slopes: Tensor, learns: Tensor) -> None:
        self._slopes[number], self._learns[number] = output_slopes, learns

    def slopes(self) -> Weights:
        # cuBLAS is slow to plan for a size that it has not met, so rows that do not learn make up the number.
        learns = self._learns.flatten()
        order = learns.byte().argsort(descending=True, stable=True)
        rows = order[: (int(learns.sum()) // BATCH_STEP + 1) * BATCH_STEP]
        weights = {key: weight.detach().requires_grad_() for key, weight in self._weights.items()}
        sums = forward(weights, self.name, self._inputs.flatten(0, 1)[rows].to(self._kind))
        wanted = self._slopes.flatten(0, 1)[rows] * learns[rows, None]
        found = torch.autograd.grad(sums, list(weights.values()), wanted)
        return {key: slope.float() for key, slope in zip(weights, found, strict=True)}
