"""A network's sums for one position, in whole numbers, skipping every zero.

Most inputs and most units are zero. Weights are bytes, and each layer's inputs are rounded to bytes, so
the sums are exact and every machine gets the same ones.
"""

from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from rickety_kate.kernels import sums_avx2, sums_avx512, sums_portable
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.outlook import MOST, ONE
from rickety_kate.kernels.signatures import (
    ByteRows,
    Bytes,
    Doubles,
    FloatRows,
    Floats,
    Int32s,
    IntRows,
    Ints,
    UInt16Rows,
)
from rickety_kate.kernels.vectors import REGISTER, STRIP, Vectors, spread, vectorised

SUMS = {16: sums_portable, 32: sums_avx2, 64: sums_avx512}[REGISTER]


class Layers(NamedTuple):
    """An input layer, residual blocks of two layers, and an output layer, each after the one before."""

    weights: Bytes  # a row for each input, as `add_rows` reads it, but in the last layer for each unit
    scales: Floats  # for each unit
    biases: Floats
    shapes: IntRows  # for each layer: its first weight, first unit, inputs and units


class Scratch(NamedTuple):
    """Kernels allocate nothing, so their caller lends them this."""

    values: FloatRows  # a row of zeros, the stream, and the units between the layers of a block
    inputs: Bytes
    sums: Int32s  # left as zeros
    lists: UInt16Rows  # three rows; the last is left as zeros
    wanted: Bytes  # which outputs
    outputs: Floats
    cards: Ints
    traits: ByteRows
    merits: Doubles
    # By `memory`'s slots, so a search needs a scratch of its own.
    keys: Ints
    answers: Doubles


@inner
def clear(values: Array, count: int) -> None:
    for at in range(count):
        values[at] = 0


@vectorised("float32")
def _add_units(v: Vectors, sums: Any, units: Any, excess: Any, step: Any, *arrays: Any) -> Any:
    """Set `new` to `old` plus what the sums stand for, and clear them. Returns the largest, if above zero."""
    words = v.of(32)
    steps, excess = spread(v, step, words.count), v.filled(words, excess)
    # Positive floats are in the order of their bits, and whole numbers are quicker to compare.
    top = v.variable(words(1 << 23))
    with v.every(STRIP, units) as (strip, _):
        sums, scales, biases, old, new = (v.past(each, strip) for each in (sums, *arrays))
        for first in range(0, STRIP // 2, words.count):
            both = first, first + STRIP // 2
            found = SUMS.finished(v, *(v.get(words, sums, at) for at in both), excess)
            for at, total in zip(both, found, strict=True):
                value = v.fmul(v.fmul(v.sitofp(total, v.floats), steps), v.get(v.floats, scales, at))
                value = v.fadd(v.get(v.floats, old, at), v.fadd(value, v.get(v.floats, biases, at)))
                v.put(value, new, at)
                v.put(words(0), sums, at)
                v.store(v.larger(v.load(top), v.bitcast(value, words)), top)
    return v.bitcast(v.llvm(f"vector.reduce.smax.v{words.count}i32", words.element, v.load(top)), step.type)


@vectorised("void")
def _to_bytes(v: Vectors, values: Any, units: Any, times: Any, inputs: Any) -> None:
    """Round the positive part of each value, taken so many times."""
    words, floats = v.of(32, REGISTER), v.ir.VectorType(times.type, REGISTER)
    with v.every(REGISTER, units) as (at, _):
        value = v.bitcast(v.larger(v.get(words, values, at), words(0)), floats)
        value = v.fadd(v.fmul(value, spread(v, times, REGISTER)), floats(0.5))
        # Adding 2 ** 23 leaves the number in the last bits. WebAssembly's own conversion is slow.
        value = v.fadd(v.llvm(f"floor.v{REGISTER}f32", floats, value), floats(2.0**23))
        v.put(v.trunc(v.bitcast(value, words), v.of(8)), inputs, at)


@vectorised("int32")
def _dot(v: Vectors, inputs: Any, size: Any, weights: Any, first: Any) -> Any:
    words = v.of(32)
    total = v.variable(words(0))
    with v.every(STRIP, size) as (strip, _):
        parts = SUMS.dot_strip(v, v.past(inputs, strip), v.past(v.past(weights, first), strip))
        v.add_to(reduce(v.add, parts), total)
    return v.llvm(f"vector.reduce.add.v{words.count}i32", words.element, v.load(total))


@inner
def forward(net: Layers, scratch: Scratch) -> float:
    """Turn `scratch.inputs` into the last layer's. Returns what one step of those is worth."""
    inputs, sums, step = scratch.inputs, scratch.sums, np.float32(1 / ONE)
    for layer in range(len(net.shapes) - 1):
        first, unit, size, units = (
            net.shapes[layer, 0],
            net.shapes[layer, 1],
            net.shapes[layer, 2],
            net.shapes[layer, 3],
        )
        usual = 0 if layer else ONE
        excess = SUMS.add_rows(net.weights[first:], size, units, usual, inputs, scratch.lists, sums)
        old, new = scratch.values[int(layer > 0 and layer % 2 == 0)], scratch.values[1 + layer % 2]
        step = _add_units(sums, units, excess, step, net.scales[unit:], net.biases[unit:], old, new)
        step /= np.float32(MOST)
        _to_bytes(new, units, np.float32(1) / max(step, np.float32(1e-20)), inputs)
    return float(step)


@inner
def output(net: Layers, inputs: Array, step: float, number: int) -> float:
    """One unit of the last layer, after `forward`. A position needs few of them."""
    last = len(net.shapes) - 1
    size, unit = net.shapes[last, 2], np.uint64(net.shapes[last, 1] + number)
    total = _dot(inputs, size, net.weights, net.shapes[last, 0] + number * size)
    value: float = np.float32(total) * np.float32(step) * net.scales[unit] + net.biases[unit]
    return value
