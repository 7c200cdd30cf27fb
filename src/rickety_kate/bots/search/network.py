"""The three trained networks.

The player sees what one seat knows; it scores that seat's choices and guesses where the hidden cards lie.
The quick network is a small copy of its choices, to play imagined deals with. The judge sees every hand
and predicts how the deal will end. In play it is only shown imagined hands.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.weights import WEIGHTS, kind_of
from rickety_kate.core import Rules
from rickety_kate.kernels import features, memory
from rickety_kate.kernels.layers import SUMS, Layers, Scratch
from rickety_kate.kernels.vectors import STRIP

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

MOST_UNITS = max(features.PLAYER_INPUTS, features.JUDGE_INPUTS)


class Networks(NamedTuple):
    player: Layers
    quick: Layers
    judge: Layers


def networks_for(rules: Rules) -> Networks:
    return load_networks(WEIGHTS[kind_of(rules)])


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    with np.load(path, allow_pickle=False) as file:
        arrays = dict(file)
    version = int(arrays.pop("inputs_version", 1))
    if version != features.INPUTS_VERSION:
        raise ValueError(
            f"{path.name} was trained on version {version} of the inputs, "
            f"and this program has version {features.INPUTS_VERSION}"
        )
    return arrays


@cache
def load_networks(path: Path) -> Networks:
    arrays = read_arrays(path)
    player = _layers(arrays, "player")
    # A player that is small enough has no copy.
    return Networks(
        player, _layers(arrays, "quick") if "quick.bias.0" in arrays else player, _layers(arrays, "judge")
    )


def _layers(arrays: Mapping[str, NDArray[Any]], name: str) -> Layers:
    count = sum(key.startswith(f"{name}.weight") for key in arrays)
    weights, scales, biases = (
        [arrays[f"{name}.{part}.{layer}"] for layer in range(count)] for part in ("weight", "scale", "bias")
    )
    shapes, first_weight, first_unit = [], 0, 0
    for weight in weights:
        shapes.append((first_weight, first_unit, *weight.shape))
        first_weight, first_unit = first_weight + weight.size, first_unit + weight.shape[1]
    parts = [*map(SUMS.arranged, weights[:-1]), weights[-1].T.ravel().view(np.uint8)]
    joined = np.concatenate(parts, out=_aligned(first_weight, np.uint8))
    return Layers(joined, np.concatenate(scales), np.concatenate(biases), np.array(shapes, np.int64))


def new_scratch() -> Scratch:
    return Scratch(
        values=_aligned(3 * MOST_UNITS, np.float32).reshape(3, -1),
        inputs=_aligned(MOST_UNITS + STRIP, np.uint8),
        sums=_aligned(MOST_UNITS, np.int32),
        lists=np.zeros((3, MOST_UNITS + STRIP), np.uint16),
        wanted=np.empty(features.MOST_CHOICES * features.TRAITS, np.uint8),
        outputs=np.empty(features.POLICY_OUTPUTS, np.float32),
        cards=np.empty(features.MOST_CHOICES, np.int64),
        traits=np.empty((features.MOST_CHOICES, features.TRAITS), np.uint8),
        merits=np.empty(features.MOST_CHOICES, np.float64),
        keys=np.zeros(memory.SLOTS, np.int64),
        answers=np.zeros(memory.SLOTS, np.float64),
    )


def _aligned(count: int, kind: type[np.generic]) -> NDArray[Any]:
    """Zeros that start on a cache line, so that no vector straddles two."""
    size = count * np.dtype(kind).itemsize
    memory = np.zeros(size + STRIP, np.uint8)
    return memory[-memory.ctypes.data % STRIP :][:size].view(kind)
