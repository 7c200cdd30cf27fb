"""A layer's sums with AVX2, which multiplies and adds four neighbouring bytes in two steps.

It has the same four functions as `sums_portable`, and gives the same sums.
"""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.sparse import BITS, list_places
from rickety_kate.kernels.vectors import REGISTER, STRIP, Vectors, vectorised, woven

ROWS = 8  # added in one pass, each with its address in a register


def arranged(weights: NDArray[np.int8]) -> NDArray[np.uint8]:
    """In the order that leaves the sums in theirs."""
    return weights.view(np.uint8).reshape(-1, 4, 2, 4).transpose(0, 2, 1, 3).ravel()


def _pair_products(v: Vectors, inputs: Any, weights: Any) -> Any:
    return v.llvm("x86.avx2.pmadd.ub.sw", v.of(16), *(v.bitcast(x, v.of(8)) for x in (inputs, weights)))


def _pair_sums(v: Vectors, numbers: Any) -> Any:
    return v.llvm("x86.avx2.pmadd.wd", v.of(32), numbers, v.of(16)(1))


@vectorised("int64")
def _list(v: Vectors, inputs: Any, size: Any, bits: Any, places: Any, amounts: Any) -> Any:
    """List the inputs that are not zero and their places, and then enough zeros. Returns how many."""
    amounts, sixteen = v.bitcast(amounts, inputs.type), v.of(8, 16)

    def add_amounts(first: Any, found: Any, count: Any) -> None:
        order = v.llvm("x86.sse2.packuswb.128", sixteen, found, found)
        v.put(v.llvm("x86.ssse3.pshuf.b.128", sixteen, v.get(sixteen, inputs, first), order), amounts, count)

    count = list_places(
        v, lambda x: v.icmp_signed(">", x, x.type(0)), inputs, size, bits, places, add_amounts
    )
    v.put(v.of(16, 2 * ROWS)(0), places, count)
    v.put(v.of(8, ROWS)(0), amounts, count)
    return count


def _fetch_ahead(v: Vectors, weights: Any, units: Any, places: Any, strip: Any) -> None:
    """At each strip, ask for four cache lines of two of these rows. They take as long to come as to add."""
    two, start = v.lshr(v.urem(strip, v.place(4 * STRIP)), v.place(5)), v.and_(strip, v.place(-4 * STRIP))
    for n in range(2):
        row = v.past(weights, v.add(v.mul(v.item(v.past(places, two), n), units), start))
        for at in range(0, 4 * STRIP, STRIP):
            line = v.gep(row, [v.place(at)])
            v.llvm("prefetch.p0", v.ir.VoidType(), line, *map(v.ir.IntType(32), (0, 3, 1)))


def _add_pass(
    v: Vectors, weights: Any, units: Any, places: Any, amounts: Any, sums: Any, are_small: bool
) -> None:
    rows = [v.past(weights, v.mul(v.item(places, n), units)) for n in range(ROWS)]
    factors = [v.filled(v.of(16), v.get(v.of(16).element, amounts, n)) for n in range(0, ROWS, 2)]
    with v.every(STRIP, units) as (strip, _):
        _fetch_ahead(v, weights, units, v.past(places, ROWS), strip)
        for at in range(0, STRIP, REGISTER):
            loaded = [v.get(v.of(8), v.past(row, strip), at) for row in rows]
            pairs = zip(factors, loaded[::2], loaded[1::2], strict=True)
            products = [[_pair_products(v, factor, x) for x in woven(v, a, b, 8)] for factor, a, b in pairs]
            for half, (a, b, c, d) in enumerate(zip(*products, strict=True)):
                terms = [(v.add(a, b), v.add(c, d))] if are_small else [(a, b), (c, d)]
                for n, parts in enumerate(zip(*(woven(v, *two, 16) for two in terms), strict=True)):
                    total = reduce(v.add, (_pair_sums(v, part) for part in parts))
                    v.add_to(total, v.past(sums, strip), at + (2 * half + n) * total.type.count)


@vectorised("void")
def _add_rows(v: Vectors, weights: Any, units: Any, places: Any, amounts: Any, count: Any, sums: Any) -> None:
    with v.every(ROWS, count) as (first, _):
        listed = v.past(places, first), v.past(v.bitcast(amounts, weights.type), first)
        # Four inputs seldom total more than 255, and up to that their products can be added in 16 bits.
        eight, evens = v.get(v.place, listed[1]), v.place(0x00FF00FF00FF00FF)
        twos = v.add(v.and_(eight, evens), v.and_(v.lshr(eight, v.place(8)), evens))
        carries = v.and_(v.add(twos, v.lshr(twos, v.place(16))), v.place(0x0000FF000000FF00))
        with v.if_else(v.icmp_unsigned("==", carries, v.place(0)), likely=True) as branches:
            for branch, are_small in zip(branches, (True, False), strict=True):
                with branch:
                    _add_pass(v, weights, units, *listed, sums, are_small)


@inner
def add_rows(
    weights: Array, size: int, units: int, usual: int, inputs: Array, lists: Array, sums: Array
) -> int:
    """Add each input times its row of weights."""
    _add_rows(weights, units, lists[0], lists[1], _list(inputs, size, BITS, lists[0], lists[1]), sums)
    return 0


def finished(v: Vectors, first: Any, second: Any, excess: Any) -> tuple[Any, Any]:
    return first, second


def dot_strip(v: Vectors, inputs: Any, weights: Any) -> list[Any]:
    halves = ([v.get(v.of(8), x, at) for x in (inputs, weights)] for at in (0, REGISTER))
    return [_pair_sums(v, _pair_products(v, *half)) for half in halves]
