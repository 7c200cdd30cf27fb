"""A network's outputs by the kernels and by NumPy. As a program, it compares them on a plainer processor."""

import sys
from itertools import pairwise
from pathlib import Path

import numba
import numpy as np

from rickety_kate.bots.search.network import load_networks, new_scratch
from rickety_kate.kernels import features, layers, vectors
from rickety_kate.kernels.outlook import MOST, ONE

SCRATCH = new_scratch()  # shared, since a kernel must leave it fit for the next


@numba.njit
def _run(net, scratch, outputs):
    step = layers.forward(net, scratch)
    for number in range(len(outputs)):
        outputs[number] = layers.output(net, scratch.inputs, step, number)


def by_kernels(net, inputs, wanted):
    SCRATCH.inputs[: len(inputs)] = inputs
    _run(net, SCRATCH, outputs := np.empty(wanted, np.float32))
    return outputs


def by_numpy(arrays, name, inputs):
    step, stream = np.float32(1 / ONE), 0
    for layer in range(sum(key.startswith(f"{name}.weight") for key in arrays)):
        weight, scale, bias = (arrays[f"{name}.{part}.{layer}"] for part in ("weight", "scale", "bias"))
        lit = inputs.nonzero()
        values = (inputs[lit].astype(float) @ weight[lit]).astype(np.float32) * step * scale + bias
        if layer % 2 == 0:
            values = stream = stream + values
        step = max(values.max(), np.float32(2**-126)) / np.float32(MOST)
        inputs = np.floor(np.maximum(values, 0) * (1 / max(step, np.float32(1e-20))) + np.float32(0.5))
    return values


def check_extremes(folder):
    """The largest weights and inputs that there can be, few and many, in networks of several widths."""
    rng, size = np.random.default_rng(1), features.PLAYER_INPUTS
    for width, blocks, bias in ((64, 0, 0), (192, 1, 1e9), (256, 1, -1e9), (384, 3, 0), (512, 4, 0)):
        arrays = {"inputs_version": features.INPUTS_VERSION}
        for layer, shape in enumerate(pairwise([size, *[width] * (2 * blocks + 1), 64])):
            weight = rng.integers(-127, 128, shape, np.int8)
            weight[:, rng.random(shape[1]) < 0.2], weight[:, rng.random(shape[1]) < 0.2] = 127, -127
            scales, biases = rng.random((2, shape[1]), np.float32)
            parts = {"weight": weight, "scale": scales / 1000, "bias": biases + (0 if layer else bias)}
            arrays |= {f"{net}.{part}.{layer}": parts[part] for part in parts for net in ("player", "judge")}
        np.savez(path := folder / f"{width}.npz", **arrays)
        for amounts in ([1], [ONE], [MOST], [ONE] * 9 + [42, 43, MOST], range(MOST + 1)):
            for share in (0, 0.001, 0.01, 0.1, 0.19, 1):
                inputs = rng.choice(amounts, size) * (rng.random(size) < share)
                found = by_kernels(load_networks(path).player, inputs, 64)
                assert (found == by_numpy(arrays, "player", inputs)).all(), (width, amounts, share)


if __name__ == "__main__":
    assert int(sys.argv[2]) == vectors.REGISTER
    check_extremes(Path(sys.argv[1]))
