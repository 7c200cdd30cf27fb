"""A layer that skips zeros, for CPUs without bfloat16. Four in five inputs and units are zero."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numba
import numpy as np
import torch
from torch import Tensor

from rickety_kate.core import laws
from rickety_kate.kernels.jit import Array
from rickety_kate.kernels.vectors import STRIP
from training.vectors import add_float_rows, positive

BLOCK = 128  # rows whose slopes stay in the cache together
compiled = numba.njit(fastmath=True, error_model="numpy", nogil=True, _nrt=False)
_helpers = ThreadPoolExecutor()

T = TypeVar("T")


@compiled
def _add_rows(sums: Array, matrix: Array, places: Array, values: Array, counts: Array) -> None:
    """Add to each row of `sums` the matrix's rows at its places, times its values."""
    whole = sums.shape[1] // STRIP * STRIP
    for column in range(0, whole, STRIP):
        for row in range(len(sums)):
            add_float_rows(matrix, places[row], values[row], counts[row], sums[row], column)
    for column in range(whole, sums.shape[1]):
        for row in range(len(sums)):
            for at in range(counts[row]):
                sums[row, column] += values[row, at] * matrix[places[row, at], column]


@compiled
def _find_positive(x: Array, places: Array, values: Array, counts: Array) -> None:
    whole = x.shape[1] // STRIP * STRIP
    for row in range(len(x)):
        count = np.uint64(0)
        for first in range(0, whole, STRIP):
            bits = positive(x[row], first)
            while bits:
                place = np.uint64(first + laws.lowest(bits))
                places[row, count], values[row, count] = place, x[row, place]
                bits, count = bits & (bits - 1), count + np.uint64(1)
        for column in range(whole, x.shape[1]):
            places[row, count], values[row, count] = column, x[row, column]
            count += np.uint64(x[row, column] > 0)
        counts[row] = count


@compiled
def _matrix_slopes(
    slopes: Array, places: Array, values: Array, counts: Array, lists: Array, out: Array
) -> None:
    rows, sizes, found = lists
    for first in range(0, len(slopes), BLOCK):
        found[:] = 0
        for row in range(first, min(first + BLOCK, len(slopes))):
            for at in range(counts[row]):
                place = places[row, at]
                rows[place, found[place]], sizes[place, found[place]] = row, values[row, at]
                found[place] += 1
        _add_rows(out, slopes, rows, sizes, found)


@compiled
def _input_slopes(slopes: Array, matrix: Array, places: Array, counts: Array, out: Array) -> None:
    for row in range(len(slopes)):
        slope, last = slopes[row], counts[row] - 1
        for at in range(0, counts[row], 4):
            i, j = places[row, at], places[row, min(at + 1, last)]
            k, m = places[row, min(at + 2, last)], places[row, min(at + 3, last)]
            a, b, c, d = matrix[i], matrix[j], matrix[k], matrix[m]
            p = q = r = s = np.float32(0)
            for unit in range(len(slope)):
                p += slope[unit] * a[unit]
                q += slope[unit] * b[unit]
                r += slope[unit] * c[unit]
                s += slope[unit] * d[unit]
            out[row, i], out[row, j], out[row, k], out[row, m] = p, q, r, s


def _in_parts(rows: int, work: Callable[[slice], T]) -> list[T]:
    """Share the rows among as many threads as PyTorch has."""
    size = -(-rows // torch.get_num_threads())
    others = [_helpers.submit(work, slice(first, first + size)) for first in range(size, rows, size)]
    return [work(slice(size)), *(other.result() for other in others)]


class SparseLayer(torch.autograd.Function):
    """`linear(x.relu(), weight, bias)` in float32. It is fastest if the weight is stored column by column."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        ctx.matrix = weight.detach().T.contiguous().numpy()
        ctx.lit = np.empty(x.shape, np.uint16), np.empty(x.shape, np.float32), np.empty(len(x), np.int64)
        given, first, sums = x.detach().numpy(), bias.detach().numpy(), torch.empty(len(x), len(bias)).numpy()

        def work(rows: slice) -> None:
            lit, sums[rows] = [each[rows] for each in ctx.lit], first
            _find_positive(given[rows], *lit)
            _add_rows(sums[rows], ctx.matrix, *lit)

        _in_parts(len(x), work)
        return torch.from_numpy(sums)

    @staticmethod
    def backward(ctx: Any, slopes: Tensor) -> tuple[Tensor | None, Tensor, Tensor]:
        given, inputs = slopes.contiguous().numpy(), len(ctx.matrix)
        for_x = torch.zeros(len(given), inputs) if ctx.needs_input_grad[0] else None

        def work(rows: slice) -> Array:
            places, values, counts = (each[rows] for each in ctx.lit)
            shape = inputs, BLOCK + 8  # a power of two would crowd the cache's sets
            lists = np.empty(shape, np.uint32), np.empty(shape, np.float32), np.empty(inputs, np.uint32)
            for_matrix = np.zeros_like(ctx.matrix)
            _matrix_slopes(given[rows], places, values, counts, lists, for_matrix)
            if for_x is not None:
                _input_slopes(given[rows], ctx.matrix, places, counts, for_x.numpy()[rows])
            return for_matrix

        return for_x, torch.from_numpy(sum(_in_parts(len(given), work))).T, slopes.sum(0)
