"""A network's sums for one position, in whole numbers, skipping every zero.

Most inputs and most units are zero. Weights are bytes, and each layer's inputs are rounded to bytes, so
the sums are exact and every machine gets the same ones.
"""

from typing import NamedTuple

import numpy as np

from rickety_kate.core import laws
from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.outlook import MOST, ONE
from rickety_kate.kernels.vectors import GROUP, MOST_AMOUNT, STRIP, ZERO, nonzero, sum_rows


class Layers(NamedTuple):
    """An input layer, residual blocks of two layers, and an output layer, each after the one before."""

    weights: Array  # uint8, a row for each input, in the order that `sum_rows` reads
    scales: Array  # float32, for each unit
    biases: Array
    shapes: Array  # for each layer: its first weight, first unit, inputs and units


class Scratch(NamedTuple):
    """Kernels allocate nothing, so their caller lends them this."""

    stream: Array  # float32
    outputs: Array  # float32; between the layers of a block too
    inputs: Array  # uint8
    sums: Array  # int32
    places: Array  # int32
    amounts: Array  # int16
    cards: Array  # int64
    traits: Array  # uint8
    merits: Array  # float64


@inner
def to_inputs(values: Array, count: int, inputs: Array) -> float:
    """Round the positive part of the values to bytes. Returns what one step is worth."""
    # Positive floats are in the order of their bits, and only whole numbers are compared many at a time.
    top = np.int32(1 << 23)
    for unit in range(count):
        top = max(top, np.float32(values[unit]).view(np.int32))
    step = np.int32(top).view(np.float32) / np.float32(MOST)
    steps = np.float32(1) / max(step, np.float32(1e-20))
    for unit in range(count):
        inputs[unit] = np.int32(max(values[unit], np.float32(0)) * steps + np.float32(0.5))
    return float(step)


@inner
def add_layer(net: Layers, layer: int, step: float, wanted: int, scratch: Scratch, out: Array) -> None:
    """Add the first so many of a layer's units to `out`, given its inputs in `scratch`."""
    inputs, places, amounts, sums = scratch.inputs, scratch.places, scratch.amounts, scratch.sums
    first, units, count, offset = net.shapes[layer, 0], net.shapes[layer, 3], 0, 0
    for at in range(0, net.shapes[layer, 2], STRIP):
        bits = nonzero(inputs, at)
        while bits:
            unit, slot = np.uint64(at + laws.lowest(bits)), np.uint64(count)  # no test for a negative index
            bits &= bits - 1
            place, amount = first + np.int64(unit) * units, int(inputs[unit])
            places[slot], amounts[slot] = place, min(amount, MOST_AMOUNT)
            count += 1
            offset += ZERO * amount
            if amount > MOST_AMOUNT:
                places[count], amounts[count] = place, amount - MOST_AMOUNT
                count += 1
    for spare in range(count, count + GROUP):
        places[spare], amounts[spare] = first, 0
    for at in range(0, wanted, STRIP):
        sum_rows(net.weights, places, amounts, (count + GROUP - 1) // GROUP, sums, at)
    scales, biases = net.scales[net.shapes[layer, 1] :], net.biases[net.shapes[layer, 1] :]
    for at in range(wanted):
        out[at] += np.float32(np.int32(sums[at] - offset)) * np.float32(step) * scales[at] + biases[at]


@inner
def clear(values: Array, count: int) -> None:
    for at in range(count):
        values[at] = 0


@inner
def forward(net: Layers, wanted: int, scratch: Scratch) -> None:
    """From `scratch.inputs`, which are spoilt, to the first so many of `scratch.outputs`."""
    width, last = net.shapes[0, 3], len(net.shapes) - 1
    step = 1 / ONE
    for layer in range(last + 1):
        out = scratch.outputs if layer % 2 else scratch.stream
        units = wanted if layer == last else width
        if layer % 2 or layer == 0:
            clear(out, units)
        add_layer(net, layer, step, units, scratch, out)
        if layer < last:
            step = to_inputs(out, width, scratch.inputs)
