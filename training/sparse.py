"""A network's sums and slopes on a CPU, skipping every zero. Most inputs and most units are zero."""

from collections import defaultdict
from typing import NamedTuple

import numba
import numpy as np
import torch
from torch import Tensor

from rickety_kate.kernels.jit import Array
from rickety_kate.kernels.outlook import ONE
from rickety_kate.kernels.vectors import STRIP
from training.model import Weights, last_layer
from training.vectors import LANES, PLACES, WIDE, add_strip, add_wide, dot_strip, dot_wide, list_positive

compiled = numba.njit(error_model="numpy", nogil=True, _nrt=False)


class Lit(NamedTuple):
    """A layer's inputs that are above zero. Row r has the entries from `starts[r]` to `starts[r + 1]`."""

    entries: Array
    starts: Array


@compiled
def _find_lit(x: Array, lit: Lit) -> None:
    count = 0
    for row in range(len(x)):
        for at in range(0, x.shape[1], LANES):
            count = list_positive(x[row], at, lit.entries, count)
        lit.starts[row + 1] = count


@compiled
def _pack(x: Array, pairs: Array) -> None:
    """From the bits of floats to the layout of `vectors`."""
    half = STRIP // 2
    for strip in range(len(pairs) // half):
        given, words = x[STRIP * strip :], pairs[half * strip :]
        for at in range(half):
            low = np.uint32(given[half + at] + 0x8000) >> np.uint32(16)
            words[at] = np.uint32(max(given[at] & 0x7FFFFFFF, 0x8000) + 0x8000 - low) & 0x7FFF0000 | (
                given[at] & 0x80000000 | low
            )


@compiled
def _add_rows(matrix: Array, entries: Array, first: int, last: int, sums: Array) -> None:
    whole = len(sums) // WIDE * WIDE
    for at in range(0, whole, WIDE):
        add_wide(matrix, entries, first, last, sums, at, sums)
    for at in range(whole, len(sums), STRIP):
        add_strip(matrix, entries, first, last, sums, at, sums)


@compiled
def _layer(matrix: Array, bias: Array, lit: Lit, adds: bool, out: Array) -> None:
    for row in range(len(out)):
        sums = out[row]
        for unit in range(len(sums)):
            sums[unit] = sums[unit] + bias[unit] if adds else bias[unit]
        _add_rows(matrix, lit.entries, lit.starts[row], lit.starts[row + 1], sums)


@compiled
def _input_slopes(matrix: Array, slopes: Array, lit: Lit, rows: Array, out: Array) -> None:
    whole = slopes.shape[1] // WIDE * WIDE
    for row in range(len(out)):
        first, last = lit.starts[rows[row]], lit.starts[rows[row] + 1]
        for at in range(0, whole, WIDE):
            dot_wide(matrix, lit.entries, first, last, slopes[row], at, out[row])
        for at in range(whole, slopes.shape[1], STRIP):
            dot_strip(matrix, lit.entries, first, last, slopes[row], at, out[row])


@compiled
def _weight_slopes(
    slopes: Array, pairs: Array, lit: Lit, rows: Array, lists: Lit, for_matrix: Array, for_bias: Array
) -> None:
    """The entries are sorted by place first, so that each row of the matrix is summed in registers."""
    room = np.uint32(len(pairs) + LANES)  # a power of two would crowd the cache's sets
    for place in range(len(for_matrix)):
        lists.starts[place] = place * room
    for row in range(len(slopes)):
        slope = slopes[row]
        for unit in range(len(slope)):
            for_bias[unit] += slope[unit]
        for entry in lit.entries[lit.starts[rows[row]] : lit.starts[rows[row] + 1]]:
            place = np.uint32(entry & PLACES - 1)
            spot = np.uint64(lists.starts[place])
            lists.entries[spot], lists.starts[place] = entry - place + row, spot + np.uint64(1)
    for place in range(len(for_matrix)):
        if lists.starts[place] > place * room:
            _add_rows(pairs, lists.entries, place * room, lists.starts[place], for_matrix[place])


def _room(*shape: int, kind: torch.dtype = torch.float32) -> Array:
    """PyTorch's memory starts on a cache line, and NumPy's does not."""
    return torch.empty(shape, dtype=kind).numpy()


def _packed(x: Array, room: Array) -> Array:
    _pack(x.ravel().view(np.uint32), room[: x.size // 2])
    return room[: x.size // 2].reshape(len(x), x.shape[1] // 2)


class SparseNetwork:
    """Makes the sums of `model.forward`, for so many rows at a time."""

    def __init__(self, weights: Weights, name: str, rows: int) -> None:
        if rows > PLACES:
            raise ValueError(f"a thread can play at most {PLACES} deals at once, not {rows}")
        self.name = name
        shapes = [weights[f"{name}.weight.{layer}"].T.shape for layer in range(last_layer(weights, name) + 1)]
        most = max(map(max, shapes))

        def lit(inputs: int, starts: int) -> Lit:
            return Lit(_room((rows + LANES) * inputs, kind=torch.uint32), np.zeros(starts, np.int64))

        self._lit: dict[int, list[Lit]] = defaultdict(lambda: [lit(inputs, rows + 1) for inputs, _ in shapes])
        self._lists, self._pairs = lit(most, most), _room(rows * most, kind=torch.uint32)
        self._stream, self._inner = _room(rows, shapes[0][1]), _room(rows, shapes[0][1])
        self._slopes = [(_room(*shape), _room(shape[1])) for shape in shapes]
        self._rooms = [_room(shape.numel() // 2, kind=torch.uint32) for shape in shapes]

    def load(self, weights: Weights) -> None:
        """Take these weights, and forget the slopes."""
        self._layers = []
        for layer, room in enumerate(self._rooms):
            matrix = weights[f"{self.name}.weight.{layer}"].T.contiguous() / (1 if layer else ONE)
            bias = weights[f"{self.name}.bias.{layer}"].numpy().copy()
            self._layers.append((_packed(matrix.numpy(), room), bias))
            for slopes in self._slopes[layer]:
                slopes.fill(0)

    def run(self, number: int, inputs: Tensor, outputs: Tensor) -> None:
        x, last = inputs.numpy(), len(self._layers) - 1
        for layer, lit in enumerate(self._lit[number]):
            _find_lit(x, lit)
            x = outputs.numpy() if layer == last else self._inner if layer % 2 else self._stream
            _layer(*self._layers[layer], lit, layer > 0 and layer % 2 == 0, x)

    def learn(self, number: int, output_slopes: Tensor, learns: Tensor) -> None:
        """Add up the weights' slopes for some of that run's rows."""
        rows = np.flatnonzero(learns.numpy())
        slopes, stream, inner = (
            output_slopes.numpy()[rows],
            self._stream[: len(rows)],
            self._inner[: len(rows)],
        )
        stream.fill(0)
        for layer, lit in reversed([*enumerate(self._lit[number])]):
            _weight_slopes(slopes, _packed(slopes, self._pairs), lit, rows, self._lists, *self._slopes[layer])
            if layer:
                below = stream if layer % 2 else inner
                if below is inner:
                    below.fill(0)
                _input_slopes(self._layers[layer][0], slopes, lit, rows, below)
                slopes = below

    def slopes(self) -> Weights:
        found = {}
        for layer, (matrix, bias) in enumerate(self._slopes):
            found[f"{self.name}.weight.{layer}"] = torch.from_numpy(matrix).T / (1 if layer else ONE)
            found[f"{self.name}.bias.{layer}"] = torch.from_numpy(bias)
        return found
