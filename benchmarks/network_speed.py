"""A position of the player network beside ONNX Runtime's int8, both on one thread.

`uv run --with onnx --with onnxruntime python -m benchmarks.network_speed`
"""

import argparse
import logging
import tempfile
import time
from pathlib import Path

import numba
import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

from rickety_kate.bots.search.network import load_networks, new_scratch, read_arrays
from rickety_kate.bots.weights import WEIGHTS
from rickety_kate.env.batch import BatchEnv
from rickety_kate.kernels import endings, features, policy, state
from rickety_kate.kernels.dice import new_dice
from rickety_kate.kernels.outlook import ONE

BATCH = 64
DEALS = 32
BATCHES_A_TURN = 4  # so that each side's weights are in the cache for most of its turn


def positions(player):
    """The rules, and in shuffled batches each position with a choice in deals that the network plays."""
    env, moves, dice, found = BatchEnv(DEALS, seed=1), np.empty(DEALS, np.int64), new_dice(1), []
    while not env._rows[:, state.OVER].all():
        found.append(env._rows[env._rows[:, state.OVER] == 0])
        policy.favourites(env._law, env._rows, player, new_scratch(), dice, moves)
        endings.advance(env._law, env._rows, moves)
    rows = np.random.default_rng(1).permutation(np.concatenate(found))
    merits = np.full((len(rows), 52), np.nan)
    policy.weigh_all(env._law, rows, player, new_scratch(), merits)
    rows = rows[np.isfinite(merits).sum(axis=1) > 1]
    turn = BATCH * BATCHES_A_TURN
    return env._law, rows[: len(rows) // turn * turn].reshape(-1, BATCHES_A_TURN, BATCH, state.WIDTH)


@numba.njit
def inputs_of(law, rows):
    inputs = np.zeros((len(rows), features.PLAYER_INPUTS), np.uint8)
    for index in range(len(rows)):
        features.put_player(law, rows[index], inputs[index])
    return inputs


def onnx_session(arrays):
    """The same network, as far as the choices' outputs, quantised by ONNX Runtime's own tool."""
    last, nodes, constants = sum(key.startswith("player.weight") for key in arrays) - 1, [], []

    def node(kind, *given):
        nodes.append(helper.make_node(kind, given, [f"value{len(nodes)}"]))
        return nodes[-1].output[0]

    def layer(number, given):
        weight, scale, bias = (arrays[f"player.{part}.{number}"] for part in ("weight", "scale", "bias"))
        wanted = features.POLICY_OUTPUTS if number == last else None
        for name, array in (("weight", weight * scale), ("bias", bias)):
            constants.append(numpy_helper.from_array(array[..., :wanted], f"{name}{number}"))
        given = node("Relu", given) if number else given
        return node("Add", node("MatMul", given, f"weight{number}"), f"bias{number}")

    stream = layer(0, "inputs")
    for number in range(1, last, 2):
        stream = node("Add", stream, layer(number + 1, layer(number, stream)))
    ends = (("inputs", features.PLAYER_INPUTS), (layer(last, stream), features.POLICY_OUTPUTS))
    given, found = ([helper.make_tensor_value_info(name, TensorProto.FLOAT, (BATCH, n))] for name, n in ends)
    graph = helper.make_graph(nodes, "player", given, found, constants)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    with tempfile.TemporaryDirectory() as folder:
        floats, whole = Path(folder, "floats.onnx"), Path(folder, "int8.onnx")
        onnx.save(helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)]), floats)
        quantize_dynamic(floats, whole)
        return onnxruntime.InferenceSession(whole, options, ["CPUExecutionProvider"])


def microseconds(work, batches):
    started = time.perf_counter()
    for batch in batches:
        work(batch)
    return 1e6 * (time.perf_counter() - started) / (BATCH * len(batches))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--weights", type=Path, default=WEIGHTS["usual"])
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    player, session = load_networks(options.weights).player, onnx_session(read_arrays(options.weights))
    (law, turns), scratch, merits = positions(player), new_scratch(), np.zeros((BATCH, 52))
    inputs = [[{"inputs": inputs_of(law, rows) / np.float32(ONE)} for rows in turn] for turn in turns]
    times = np.array(
        [
            (
                microseconds(lambda rows: policy.weigh_all(law, rows, player, scratch, merits), ours),
                microseconds(lambda given: session.run(None, given), theirs),
            )
            for _ in range(options.rounds)
            for ours, theirs in zip(turns, inputs, strict=True)
        ]
    ).reshape(options.rounds, len(turns), 2)
    print(f"{len(turns) * BATCHES_A_TURN * BATCH} positions; ONNX Runtime {onnxruntime.__version__}")
    for name, pick in (("Quickest", np.min), ("Median", np.median)):
        ours, theirs = pick(times, axis=0).mean(axis=0)
        print(f"{name}: {ours:.2f} µs a position to ONNX Runtime's {theirs:.2f}, {ours / theirs:.2f} times")


if __name__ == "__main__":
    main()
