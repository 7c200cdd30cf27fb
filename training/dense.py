"""A network's sums and slopes by PyTorch, for a GPU."""

import torch
from torch import Tensor

from training.model import Weights, forward


class DenseNetwork:
    """It is used as a `SparseNetwork` is."""

    def __init__(self, weights: Weights, name: str, rows: int) -> None:
        self.name, self._runs = name, dict[int, Tensor]()

    def load(self, weights: Weights) -> None:
        """A copy, since another thread's update may come in the middle of this round."""
        own = (key for key in weights if key.startswith(self.name))
        self._weights = {key: weights[key].detach().clone().requires_grad_() for key in own}

    def run(self, number: int, inputs: Tensor, outputs: Tensor) -> None:
        with torch.autocast("cuda", torch.bfloat16, enabled=inputs.is_cuda, cache_enabled=False):
            self._runs[number] = forward(self._weights, self.name, inputs).float()
        outputs.copy_(self._runs[number].detach())

    def learn(self, number: int, output_slopes: Tensor, learns: Tensor) -> None:
        self._runs.pop(number).backward(output_slopes * learns[:, None])

    def slopes(self) -> Weights:
        return {key: weight.grad for key, weight in self._weights.items()}
