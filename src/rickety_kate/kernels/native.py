"""Compiling with Numba: the shared laws as Numba sees them, and a cache that cannot go stale."""

import hashlib
import inspect
import operator
import os
import tempfile
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import overload_method, register_jitable
from platformdirs import user_cache_path

from rickety_kate.core import laws
from rickety_kate.kernels.signatures import Bundle, Kind, Layout, kinds_of, name_of

F = TypeVar("F", bound=Callable[..., Any])

# By name, what compiles each kernel that has been imported and gives its Numba dispatcher.
KERNELS: dict[str, Callable[[], Any]] = {}

# Kernels allocate nothing, so they skip reference counting, which would cost more than their work.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def _cache_folder() -> str | None:
    """Numba notices a change only in a function's own file, so the name covers every compiled source."""
    try:
        digest = hashlib.sha256(numba.__version__.encode())
        for source in (Path(laws.__file__), *sorted(Path(__file__).parent.glob("*.py"))):
            digest.update(source.read_bytes())
        root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("rickety-kate", appauthor=False)
        folder = Path(root) / f"kernels-{digest.hexdigest()[:16]}"
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)


_CACHE = _cache_folder()


def inner(function: F) -> F:
    """Compile a function that only kernels call."""
    return cast(F, numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)(function))


def kernel(function: F) -> F:
    """Compile a function that Python calls, when it first does. Types that it does not declare are refused.

    It releases the GIL, so threads can serve several bots.
    """
    kinds = kinds_of(function)
    whole_numbers = [at for at, kind in enumerate(kinds) if kind is int]
    # Numba picks the folder as it decorates; the caller's own Numba code keeps its setting.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE or ""
    try:
        dispatcher = numba.njit(cache=_CACHE is not None, nogil=True, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = theirs

    @cache
    def compiled() -> Any:
        with global_compiler_lock:  # several threads may make the first call
            if not dispatcher.signatures:
                dispatcher.compile(tuple(map(_numba_type, kinds)))
                dispatcher.disable_compile()
        return dispatcher

    @wraps(function)
    def call(*arguments: Any) -> Any:
        for at in whole_numbers:
            operator.index(arguments[at])  # Numba would cut off a fraction
        return compiled()(*arguments)

    KERNELS[name_of(function)] = compiled
    return cast(F, call)


def _numba_type(kind: Kind) -> Any:
    if isinstance(kind, Layout):
        return numba.types.Array(numba.from_dtype(np.dtype(kind.dtype)), kind.dimensions, "C")
    if isinstance(kind, Bundle):
        return numba.types.BaseTuple.from_types(list(map(_numba_type, kind.layouts)), kind.type)
    return numba.boolean if kind is bool else numba.int64


def intrinsic(function: Callable[..., Any]) -> Any:
    """Define an operation in LLVM's own terms. It must import Numba and llvmlite only as it runs."""
    return numba.extending.intrinsic(function)


def _ones(_context: Any, _bits: Any) -> Any:
    return numba.int64(numba.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


def _leading_zeros(_context: Any, _bits: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), build


_ones_op, _leading_zeros_op = intrinsic(_ones), intrinsic(_leading_zeros)
overload_method(numba.types.Integer, "bit_count")(lambda bits: lambda bits: _ones_op(bits))
overload_method(numba.types.Integer, "bit_length")(lambda bits: lambda bits: 64 - _leading_zeros_op(bits))

for _, _law in inspect.getmembers(laws, inspect.isfunction):
    register_jitable(**_OPTIONS)(_law)
