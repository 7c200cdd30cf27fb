"""Calling the kernels that the site's build compiled to WebAssembly, on NumPy's own memory.

Each export is named for its kernel. It takes one block of 64-bit words: where to put the result, room for an
exception, and then the arguments, flattened as Numba flattens them.
"""

import ctypes
import operator
import struct
from collections.abc import Callable
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from rickety_kate.kernels.signatures import Bundle, Layout, kinds_of, name_of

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
    name, kinds = name_of(function), kinds_of(function)
    returns = function.__annotations__["return"]
    result_format = returns and _FORMATS[returns]

    @wraps(function)
    def call(*arguments: Any) -> Any:
        words: list[int] = [*_HEAD]
        widened = []
        for kind, value in zip(kinds, arguments, strict=True):
            if isinstance(kind, Layout):
                # NumPy's own integers have 32 bits here, which no test on a computer would show.
                if kind.dtype == "int64" and value.dtype == np.int32:
                    widened.append((value, value := value.astype(np.int64, order="C")))
                words += _array_words(name, kind, value)
            elif isinstance(kind, Bundle):
                # The networks and the scratch are most of the words, and are the same call after call.
                words += _bundle_words(name, kind, _Same(value))
            else:
                words.append(bool(value) if kind is bool else operator.index(value))
        status = _export(name)(struct.pack(f"{len(words)}q", *words))
        if status not in (_RETURNED, _RETURNED_NONE):
            raise RuntimeError(f"The kernel {name} failed")
        for narrow, wide in widened:
            narrow[...] = wide
            if (narrow != wide).any():
                raise OverflowError(f"The kernel {name} was given an int32 array, too narrow for its results")
        return result_format and struct.unpack_from(result_format, _result)[0]

    return cast(F, call)


def _array_words(name: str, layout: Layout, array: Any) -> tuple[int, ...]:
    if array.dtype != _dtype(layout.dtype) or array.ndim != layout.dimensions or not array.flags.c_contiguous:
        raise TypeError(f"The kernel {name} was not given the {layout} that it declares")
    address = array.__array_interface__["data"][0]
    return (0, 0, array.size, array.itemsize, address, *array.shape, *array.strides)


_dtype: Callable[[str], Any] = cache(np.dtype)


class _Same:
    """Equal only to another that holds the very same value."""

    def __init__(self, value: tuple[Any, ...]) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


@lru_cache(maxsize=16)
def _bundle_words(name: str, bundle: Bundle, same: _Same) -> list[int]:
    pairs = zip(bundle.layouts, same.value, strict=True)
    return [word for layout, array in pairs for word in _array_words(name, layout, array)]


@cache
def _export(name: str) -> Any:
    return _library()[name]


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARY))
