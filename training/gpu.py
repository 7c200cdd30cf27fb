"""The kernels on a GPU, a thread for each deal."""

from collections.abc import Callable
from typing import Any

import torch
from numba import cuda, int64, types
from numba.cuda.extending import overload_method
from torch import Tensor

THREADS = 32

overload_method(types.Integer, "bit_count")(lambda bits: lambda bits: int64(cuda.popc(int64(bits))))
overload_method(types.Integer, "bit_length")(lambda bits: lambda bits: 64 - int64(cuda.clz(int64(bits))))


def shared(tensor: Tensor) -> Any:
    return cuda.as_cuda_array(tensor, sync=False)


def at_once(body: Callable[[Any, Any, int], None]) -> Callable[[Any, Any], None]:
    @cuda.jit
    def each(games: Any, step: Any) -> None:
        index = cuda.grid(1)
        if index < len(games.row):
            body(games, step, index)

    def launch(games: Any, step: Any) -> None:
        stream = cuda.external_stream(torch.cuda.current_stream().cuda_stream)
        each[-(-len(games.row) // THREADS), THREADS, stream](games, step)

    return launch


def recorded(moves: Callable[[], None], slopes: Callable[[], Any]) -> Callable[[], Any]:
    """A round, on a stream of its own. Python takes longer to launch its moves than a GPU to make them."""
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    stream.wait_stream(torch.cuda.default_stream())
    with torch.cuda.stream(stream):
        moves()  # compiles and allocates, which cannot be recorded
    with torch.cuda.graph(graph, stream=stream):
        moves()

    def play_round() -> Any:
        stream.wait_stream(torch.cuda.default_stream())
        with torch.cuda.stream(stream):
            graph.replay()
            found = slopes()
        stream.synchronize()
        return found

    return play_round
