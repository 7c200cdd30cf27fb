"""The inner loops of `sparse`, in LLVM's portable vectors."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from rickety_kate.kernels.vectors import STRIP, strip_at, unpacked

FLOATS = ir.VectorType(ir.FloatType(), STRIP)


@intrinsic
def positive(_context: Any, values: Any, at: Any) -> Any:
    """One bit for each of 64 floats that is above zero."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values, at = unpacked(context, builder, signature, args)
        block = builder.load(strip_at(builder, values, at, FLOATS), align=4, typ=FLOATS)
        return builder.bitcast(builder.fcmp_ordered(">", block, FLOATS(None)), ir.IntType(64))

    return numba.int64(values, numba.int64), build


@intrinsic
def add_float_rows(_context: Any, rows: Any, places: Any, values: Any, count: Any, sums: Any, at: Any) -> Any:
    """Add `values[i] * rows[places[i]]`, for i below `count`, to the 64 sums from `at`."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        width = builder.extract_value(
            context.make_array(signature.args[0])(context, builder, args[0]).shape, 1
        )
        rows, places, values, count, sums, at = unpacked(context, builder, signature, args)
        out, index = strip_at(builder, sums, at, FLOATS), ir.IntType(32)
        total = cgutils.alloca_once_value(builder, builder.load(out, align=4, typ=FLOATS))
        with cgutils.for_range(builder, count) as loop:
            place, value = (builder.load(builder.gep(each, [loop.index])) for each in (places, values))
            start = builder.add(builder.mul(builder.zext(place, count.type), width), at)
            row = builder.load(strip_at(builder, rows, start, FLOATS), align=4, typ=FLOATS)
            first = builder.insert_element(FLOATS(None), value, index(0))
            spread = builder.shuffle_vector(first, first, ir.VectorType(index, STRIP)(None))
            term = builder.fmul(row, spread, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
        builder.store(builder.load(total), out, align=4)

    return numba.void(rows, places, values, numba.int64, sums, numba.int64), build
