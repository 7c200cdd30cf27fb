"""A layer's sums with AVX-512, which multiplies and adds four neighbouring bytes in one step.

It has the same four functions as `sums_portable`, and gives the same sums.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rickety_kate.kernels.jit import Array, inner
from rickety_kate.kernels.vectors import STRIP, Vectors, vectorised, woven

ROWS = 4  # added in one step
STRIPS = 4  # in one pass over the rows: their sums take half of the registers


def arranged(weights: NDArray[np.int8]) -> NDArray[np.uint8]:
    """In the order that leaves the sums in theirs."""
    return weights.view(np.uint8).reshape(-1, 4, 4, 4).transpose(0, 2, 1, 3).ravel()


def _plus_products(v: Vectors, totals: Any, inputs: Any, weights: Any) -> Any:
    # LLVM 22 declares these as bytes, but reads this older form too.
    given = (v.bitcast(each, v.of(32)) for each in (inputs, weights))
    return v.llvm("x86.avx512.vpdpbusd.512", v.of(32), totals, *given)


@vectorised("int64")
def _list(v: Vectors, inputs: Any, size: Any, places: Any, amounts: Any) -> Any:
    """List the inputs that are not zero and their places, and then enough zeros. Returns how many."""
    amounts, count, half = v.bitcast(amounts, inputs.type), v.variable(v.place(0)), STRIP // 2

    def append(values: Any, is_wanted: Any, to: Any) -> None:
        name = f"x86.avx512.mask.compress.v{values.type.count}{values.type.element}"
        v.put(v.llvm(name, values.type, values, values.type(0), is_wanted), to, v.load(count))

    with v.every(STRIP, size) as (strip, _):
        block = v.get(v.of(8), inputs, strip)
        is_lit = v.icmp_signed("!=", block, block.type(0))
        append(block, is_lit, amounts)
        for at in (0, half):
            numbers = list(range(at, at + half))
            these = v.lanes(is_lit, is_lit, numbers)
            append(v.add(v.filled(v.of(16), strip), v.of(16)(numbers)), these, places)
            v.add_to(v.ctpop(v.resized(v.bitcast(these, v.ir.IntType(half)), v.place)), count)
    v.put(v.of(16, ROWS)(0), places, v.load(count))
    v.put(v.of(8, ROWS)(0), amounts, v.load(count))
    return v.load(count)


def _add_pass(
    v: Vectors, strips: int, weights: Any, units: Any, places: Any, amounts: Any, count: Any, sums: Any
) -> None:
    totals = [v.variable(v.of(32)(0)) for _ in range(ROWS * strips)]
    with v.every(ROWS, count) as (first, _):
        rows = [v.past(weights, v.mul(v.item(v.past(places, first), n), units)) for n in range(ROWS)]
        factors = v.filled(v.of(32), v.get(v.ir.IntType(32), amounts, first))
        for strip in range(strips):
            a, b, c, d = (v.get(v.of(8), row, strip * STRIP) for row in rows)
            pairs = zip(woven(v, a, b, 8), woven(v, c, d, 8), strict=True)
            fours = [four for two in pairs for four in woven(v, *two, 16)]
            for total, four in zip(totals[ROWS * strip :], fours, strict=False):
                v.store(_plus_products(v, v.load(total), factors, four), total)
    for number, total in enumerate(totals):
        v.put(v.load(total), sums, number * v.of(32).count)


@vectorised("void")
def _add_rows(v: Vectors, weights: Any, units: Any, places: Any, amounts: Any, count: Any, sums: Any) -> None:
    listed, odd = (places, v.bitcast(amounts, weights.type), count), v.urem(units, v.place(STRIPS * STRIP))
    for strips, start, size in ((1, v.place(0), odd), (STRIPS, odd, v.sub(units, odd))):
        with v.every(strips * STRIP, size) as (at, _):
            unit = v.add(start, at)
            _add_pass(v, strips, v.past(weights, unit), units, *listed, v.past(sums, unit))


@inner
def add_rows(
    weights: Array, size: int, units: int, usual: int, inputs: Array, lists: Array, sums: Array
) -> int:
    """Add each input times its row of weights."""
    _add_rows(weights, units, lists[0], lists[1], _list(inputs, size, lists[0], lists[1]), sums)
    return 0


def finished(v: Vectors, first: Any, second: Any, excess: Any) -> tuple[Any, Any]:
    return first, second


def dot_strip(v: Vectors, inputs: Any, weights: Any) -> list[Any]:
    return [_plus_products(v, v.of(32)(0), *(v.get(v.of(8), each) for each in (inputs, weights)))]
