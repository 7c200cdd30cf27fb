"""The two inner loops of a network, in LLVM's portable vectors: Numba will not keep a sum in registers.

A browser has no Numba, and never calls these builders, so each imports what it needs.
"""

from typing import Any

from rickety_kate.kernels.jit import intrinsic

STRIP = 64  # sums made at once: a cache line of weights, and as many as fit AVX2's registers
# So many rows, each taken so many times, cannot overflow 16 bits.
GROUP = 4
MOST_AMOUNT = 64
ZERO = 128  # weights are held without a sign


def unpacked(context: Any, builder: Any, signature: Any, args: Any) -> list[Any]:
    """The arguments, with each array replaced by the address of its data."""
    return [
        context.make_array(kind)(context, builder, arg).data if hasattr(kind, "ndim") else arg
        for kind, arg in zip(signature.args, args, strict=True)
    ]


def spread(builder: Any, value: Any, lanes: int) -> Any:
    """A vector with the value in every lane."""
    from llvmlite import ir

    first = builder.insert_element(ir.VectorType(value.type, lanes)(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), lanes)(None))


def strip_at(builder: Any, pointer: Any, at: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [at]), kind.as_pointer())


def _nonzero(_context: Any, values: Any, at: Any) -> Any:
    """One bit for each of 64 bytes that is not zero."""
    from llvmlite import ir
    from numba import int64

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = ir.VectorType(ir.IntType(8), STRIP)
        values, at = unpacked(context, builder, signature, args)
        block = builder.load(strip_at(builder, values, at, kind), align=1, typ=kind)
        return builder.bitcast(builder.icmp_unsigned("!=", block, ir.Constant(kind, None)), ir.IntType(64))

    return int64(values, int64), build


def _sum_rows(_context: Any, weights: Any, places: Any, amounts: Any, groups: Any, sums: Any, at: Any) -> Any:
    """Set the strip of `sums` from `at` to the total of each amount times the weights from its place.

    Widening a vector is slow, so numbers stay two to a word. The words are summed, and so are their high
    halves, and the difference gives the low halves. Byte 4 * i + j of a strip ends up in sum 16 * j + i.
    """
    from llvmlite import ir
    from numba import int64, void
    from numba.core import cgutils

    pairs, fours = ir.VectorType(ir.IntType(16), STRIP // 2), ir.VectorType(ir.IntType(32), STRIP // 4)

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def half(kind: Any) -> Any:
            return ir.Constant(kind, [kind.element.width // 2] * kind.count)

        def unpack(whole: Any, high: Any) -> tuple[Any, Any]:
            return builder.sub(whole, builder.shl(high, half(high.type))), high

        weights, places, amounts, groups, sums, at = unpacked(context, builder, signature, args)
        weights = builder.gep(weights, [at])
        totals = [[cgutils.alloca_once_value(builder, fours(None)) for _ in range(2)] for _ in range(2)]
        with cgutils.for_range(builder, groups) as loop:
            whole = high = pairs(None)
            for member in range(GROUP):
                index = builder.add(builder.mul(loop.index, groups.type(GROUP)), groups.type(member))
                place, amount = (builder.load(builder.gep(each, [index])) for each in (places, amounts))
                row = builder.load(strip_at(builder, weights, place, pairs), align=2, typ=pairs)
                times = spread(builder, amount, pairs.count)
                whole = builder.add(whole, builder.mul(row, times))
                high = builder.add(high, builder.mul(builder.lshr(row, half(pairs)), times))
            for part, (wholes, highs) in zip(unpack(whole, high), totals, strict=True):
                words = builder.bitcast(part, fours)
                builder.store(builder.add(builder.load(wholes), words), wholes)
                builder.store(builder.add(builder.load(highs), builder.lshr(words, half(fours))), highs)
        for byte, total in enumerate(totals):
            for word, found in enumerate(unpack(*map(builder.load, total))):
                start = builder.add(at, at.type(fours.count * (2 * word + byte)))
                builder.store(found, strip_at(builder, sums, start, fours), align=4)

    return void(weights, places, amounts, int64, sums, int64), build


nonzero, sum_rows = intrinsic(_nonzero), intrinsic(_sum_rows)
