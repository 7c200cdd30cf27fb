"""The kernels on a GPU, a thread for each deal."""

from collections.abc import Callable
from typing import Any

from numba import cuda, int64, types
from numba.cuda.extending import overload_method
from torch import Tensor

THREADS = 64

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

    return lambda games, step: each[-(-len(games.row) // THREADS), THREADS](games, step)
