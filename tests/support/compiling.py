"""Compile every kernel into the cache, in one process, so that the functions they share are compiled once."""

import gc

if __name__ == "__main__":
    gc.set_threshold(100_000)  # Numba makes millions of objects, and little garbage
    from pocket.kernels import every_kernel

    for compiled in every_kernel().values():
        compiled()
