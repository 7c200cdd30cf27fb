"""Calling the kernels that the site's build compiled to WebAssembly, on NumPy's own memory.

Each export is named for a kernel and the kinds of its arguments. It takes one block of 64-bit words: where
to put the result, room for an exception, and then the arguments, flattened as Numba flattens them.
"""

import ctypes
import struct
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

LIBRARY = Path(__file__).with_name("kernels.so")

_RETURNED, _RETURNED_NONE = 0, -2  # Numba's statuses
_FORMATS = {int: "q", bool: "?", float: "d"}
_result = ctypes.create_string_buffer(16)
_HEAD = (ctypes.addressof(_result), ctypes.addressof(_result) + 8)


def inner(function: F) -> F:
    return function


def intrinsic(function: Callable[..., Any]) -> Any:
    return function


def kernel(function: F) -> F:
    name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
    returns = function.__annotations__["return"]
    result_format = returns and _FORMATS[returns]

    @wraps(function)
    def call(*arguments: Any) -> Any:
        words: list[int] = [*_HEAD]
        kinds: list[str] = []
        flatten(arguments, words, kinds)
        status = _export(export_name(name, kinds))(struct.pack(f"{len(words)}q", *words))
        if status not in (_RETURNED, _RETURNED_NONE):
            raise RuntimeError(f"The kernel {name} failed")
        return result_format and struct.unpack_from(result_format, _result)[0]

    return cast(F, call)


def export_name(kernel_name: str, kinds: Iterable[str]) -> str:
    return ".".join((kernel_name, *kinds))


def flatten(values: Iterable[Any], words: list[int], kinds: list[str]) -> None:
    for value in values:
        if isinstance(value, np.ndarray):
            about = value.__array_interface__
            # Numba compiles for the layout too, and only a C-contiguous array has no strides here.
            kinds.append(f"{about['typestr'][1:]}x{value.ndim}{'strided' if about['strides'] else ''}")
            words += (0, 0, value.size, value.itemsize, about["data"][0], *value.shape, *value.strides)
        elif isinstance(value, tuple):
            # The networks and the scratch are most of a call's arguments, and are the same call after call.
            flat = _flat_tuple(_Same(value))
            words += flat[0]
            kinds += flat[1]
        elif isinstance(value, float):
            kinds.append("float")
            words += struct.unpack("q", struct.pack("d", value))
        else:
            kinds.append("bool" if isinstance(value, bool | np.bool_) else "int")
            words.append(value.__index__() if kinds[-1] == "int" else int(value))


class _Same:
    """Equal only to another that holds the very same value."""

    def __init__(self, value: tuple[Any, ...]) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


@lru_cache(maxsize=8)
def _flat_tuple(same: _Same) -> tuple[list[int], list[str]]:
    flat: tuple[list[int], list[str]] = [], []
    flatten(same.value, *flat)
    return flat


@cache
def _export(name: str) -> Any:
    try:
        return _library()[name]
    except AttributeError:
        raise TypeError(f"No kernel was built as {name}: the bots' rehearsal never calls it so") from None


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARY))
