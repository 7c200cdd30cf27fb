"""The two trained networks, run on NumPy.

The player sees what one seat knows; it scores that seat's choices and guesses where the hidden cards lie.
The judge sees four hands and predicts how the deal will end. In play it is only shown imagined hands.
"""

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.weights import WEIGHTS
from rickety_kate.core import Rules
from rickety_kate.kernels import features, policy, sparse, state, worth

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]


def network_applies(rules: Rules) -> bool:
    """Whether the deal is scored as the networks learnt it. Passing and leading rules may differ."""
    usual = rules.players == 4 and not rules.removed and not rules.values
    return usual and rules.moon != "none" and not rules.no_trick_bonus


class Layers:
    """An input layer, residual blocks of two layers, and an output layer."""

    def __init__(self, arrays: Mapping[str, Any], name: str) -> None:
        count = sum(key.startswith(f"{name}.weight") for key in arrays)
        self.weights = [
            np.ascontiguousarray(arrays[f"{name}.weight.{i}"].T, np.float32) for i in range(count)
        ]
        self.biases = [np.asarray(arrays[f"{name}.bias.{i}"], np.float32) for i in range(count)]
        self.weights[0] /= features.ONE

    def __call__(self, inputs: NDArray[np.uint8], outputs: int | None = None) -> Floats:
        """The first so many outputs for each row of inputs."""
        weights, biases = self.weights, self.biases
        stream: Floats = inputs.astype(np.float32) @ weights[0]
        stream += biases[0]
        for layer in range(1, len(weights) - 1, 2):
            hidden = np.maximum(stream, 0) @ weights[layer]
            hidden += biases[layer]
            stream += np.maximum(hidden, 0, out=hidden) @ weights[layer + 1]
            stream += biases[layer + 1]
        result: Floats = np.maximum(stream, 0, out=stream) @ weights[-1][:, :outputs]
        result += biases[-1][:outputs]
        return result

    @cached_property
    def packed(self) -> tuple[NDArray[np.uint32], Floats]:
        """The weights as `kernels.sparse` reads them, the input layer's last, and the biases."""
        width = -(-max(len(self.biases[0]), features.POLICY_OUTPUTS) // sparse.STRIP) * sparse.STRIP
        inner = (len(self.weights) - 1) * width
        rows = np.zeros((inner + len(self.weights[0]), width), np.float32)
        biases = np.zeros((len(self.biases), width), np.float32)
        for layer, (weight, bias) in enumerate(zip(self.weights, self.biases, strict=True)):
            first, units = (layer - 1) * width if layer else inner, min(width, len(bias))
            rows[first : first + len(weight), :units] = weight[:, :units]
            biases[layer, :units] = bias[:units]
        high, low = rows.view(np.uint32).reshape(len(rows), -1, 2, sparse.WORDS).transpose(2, 1, 0, 3)
        rounded = (low + 0x8000) >> 16
        # The high half is read with the low half still attached, so round it with that in mind.
        strips = aligned(high.shape, np.uint32)
        sign, size = high & 0x80000000, np.maximum(high & 0x7FFFFFFF, 0x10000000)
        strips[...] = sign | (size + 0x8000 - rounded) & 0x7FFF0000 | rounded
        return strips, biases


class Network:
    def __init__(self, arrays: Mapping[str, Any]) -> None:
        self.player = Layers(arrays, "player")
        self.judge = Layers(arrays, "judge")

    def choices(self, law: Ints, rows: Ints, which: Ints) -> tuple[Ints, Floats]:
        """For each chosen row, the distinct choices (padded with -1) and the policy's odds on each."""
        inputs, cards, traits = player_inputs(law, rows, which)
        odds = np.empty(cards.shape, np.float32)
        policy.choice_odds(self.player(inputs, features.POLICY_OUTPUTS), cards, traits, odds)
        return cards, odds

    def favourites(self, law: Ints, rows: Ints, which: Ints) -> Ints:
        cards, odds = self.choices(law, rows, which)
        best: Ints = cards[np.arange(len(which)), odds.argmax(axis=1)]
        return best

    def beliefs(self, law: Ints, row: Ints) -> Floats:
        """By card, the chance that each of the next three seats holds it, were it hidden."""
        inputs, _, _ = player_inputs(law, row[None], np.zeros(1, np.int64))
        scores = self.player(inputs)[0, features.POLICY_OUTPUTS :][: 52 * 3].reshape(4, 13, 3)
        if inputs[0, features.SWAPPED]:
            scores = scores[[1, 0, 2, 3]]
        odds: Floats = np.exp(scores - scores.max(axis=2, keepdims=True)).reshape(52, 3)
        odds /= odds.sum(axis=1, keepdims=True)
        return odds


def aligned(shape: tuple[int, ...], kind: type[Any]) -> NDArray[Any]:
    """Zeros that start on a cache line, so that no vector straddles two."""
    size = int(np.prod(shape)) * np.dtype(kind).itemsize
    memory = np.zeros(size + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return np.ndarray(shape, kind, memory, start)


def player_inputs(law: Ints, rows: Ints, which: Ints) -> tuple[NDArray[np.uint8], Ints, NDArray[np.uint8]]:
    inputs = np.empty((len(which), features.PLAYER_INPUTS), np.uint8)
    cards = np.empty((len(which), features.MOST_CHOICES), np.int64)
    traits = np.empty((*cards.shape, features.TRAITS), np.uint8)
    features.player_inputs(law, rows, which, inputs, cards, traits)
    return inputs, cards, traits


def judge_inputs(law: Ints, rows: Ints, which: Ints) -> NDArray[np.uint8]:
    inputs = np.empty((len(which), features.JUDGE_INPUTS), np.uint8)
    features.judge_inputs(law, rows, which, inputs)
    return inputs


def tally(law: Ints, rows: Ints) -> Floats:
    """Each seat's worth and score as things stand, shaped (rows, 2, seats)."""
    out = np.zeros((len(rows), 2, law[0]), np.float32)
    worth.tally(law, rows, np.zeros(state.SEATS, np.int64), out)
    return out


@cache
def load_network(path: Path = WEIGHTS) -> Network:
    with np.load(path, allow_pickle=False) as arrays:
        return Network(dict(arrays))
