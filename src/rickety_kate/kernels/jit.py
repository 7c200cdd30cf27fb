"""What kernels are written with. On a computer Numba compiles them; in a browser they are WebAssembly."""

import sys
from typing import Any, TypeAlias

if sys.platform == "emscripten":
    from rickety_kate.kernels.wasm import inner, intrinsic, kernel
else:
    from rickety_kate.kernels.native import inner, intrinsic, kernel

__all__ = ["Array", "inner", "intrinsic", "kernel"]

# A NumPy array inside compiled code, where indexing gives plain numbers. What Python hands to a `kernel`
# has a type from `signatures` instead.
Array: TypeAlias = Any
