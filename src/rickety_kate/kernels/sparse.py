"""The networks' sums for one position at a time, skipping every zero.

Most inputs and most units are zero, so inside a search this is several times faster than a matrix
product. Weights are bfloat16, as in training, two to a 32-bit word; `bots.network.pack` lays them out.
Numba will not keep a running sum in registers, so the inner loops are written in LLVM's portable vectors.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from rickety_kate.core import laws
from rickety_kate.kernels.jit import Array, inner

STRIP = 64  # sums made at once; any more would not fit AVX2's registers
WORDS = STRIP // 2  # in one strip of a layer's row: 32 weights in the high halves, and the next 32 in the low

_INT, _FLOAT = ir.IntType(32), ir.FloatType()
_INTS, _FLOATS, _STRIP = (
    ir.VectorType(_INT, WORDS),
    ir.VectorType(_FLOAT, WORDS),
    ir.VectorType(_FLOAT, STRIP),
)


def _pointers(context: Any, builder: Any, signature: Any, args: Any) -> list[Any]:
    """The arguments, with each array replaced by the address of its data."""
    return [
        context.make_array(kind)(context, builder, arg).data if isinstance(kind, numba.types.Array) else arg
        for kind, arg in zip(signature.args, args, strict=True)
    ]


def _vector_at(builder: Any, pointer: Any, at: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [at]), kind.as_pointer())


def _positive(_context: Any, values: Any, at: Any) -> Any:
    """One bit for each of 64 bytes or floats that is above zero."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data, start = _pointers(context, builder, signature, args)
        is_float = values.dtype == numba.float32
        kind = _STRIP if is_float else ir.VectorType(ir.IntType(8), STRIP)
        block = builder.load(_vector_at(builder, data, start, kind), align=1, typ=kind)
        compare = builder.fcmp_ordered if is_float else builder.icmp_unsigned
        return builder.bitcast(compare(">", block, ir.Constant(kind, None)), ir.IntType(64))

    return numba.int64(values, numba.int64), build


def _add_rows(_context: Any, rows: Any, places: Any, values: Any, count: Any, sums: Any) -> Any:
    """Add `values[i] * rows[places[i]]`, for i below `count`, to one strip of sums."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        rows, places, values, count, sums = _pointers(context, builder, signature, args)
        halves = [_vector_at(builder, sums, count.type(at), _FLOATS) for at in (0, WORDS)]
        totals = [cgutils.alloca_once_value(builder, builder.load(h, align=4, typ=_FLOATS)) for h in halves]
        with cgutils.for_range(builder, count) as loop:
            place, value = (builder.load(builder.gep(each, [loop.index])) for each in (places, values))
            row = _vector_at(builder, rows, builder.mul(place, count.type(WORDS)), _INTS)
            words = builder.load(row, align=4, typ=_INTS)
            low = builder.shl(words, ir.Constant(_INTS, [16] * WORDS))
            for total, bits in zip(totals, (words, low), strict=True):
                _add_product(builder, total, builder.bitcast(bits, _FLOATS), value)
        for total, half in zip(totals, halves, strict=True):
            builder.store(builder.load(total), half, align=4)

    return numba.void(rows, places, values, numba.int64, sums), build


def _add_float_rows(
    _context: Any, rows: Any, places: Any, values: Any, count: Any, sums: Any, at: Any
) -> Any:
    """The same for a float32 matrix, in 64 columns from `at`. Training uses it."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        width = builder.extract_value(
            context.make_array(signature.args[0])(context, builder, args[0]).shape, 1
        )
        rows, places, values, count, sums, at = _pointers(context, builder, signature, args)
        out = _vector_at(builder, sums, at, _STRIP)
        total = cgutils.alloca_once_value(builder, builder.load(out, align=4, typ=_STRIP))
        with cgutils.for_range(builder, count) as loop:
            place, value = (builder.load(builder.gep(each, [loop.index])) for each in (places, values))
            start = builder.add(builder.mul(builder.zext(place, count.type), width), at)
            row = builder.load(_vector_at(builder, rows, start, _STRIP), align=4, typ=_STRIP)
            _add_product(builder, total, row, value)
        builder.store(builder.load(total), out, align=4)

    return numba.void(rows, places, values, numba.int64, sums, numba.int64), build


def _add_product(builder: Any, total: Any, row: Any, value: Any) -> None:
    first = builder.insert_element(ir.Constant(row.type, None), value, _INT(0))
    everywhere = ir.Constant(ir.VectorType(_INT, row.type.count), None)
    term = builder.fmul(row, builder.shuffle_vector(first, first, everywhere), flags=["contract"])
    builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)


positive, add_rows, add_float_rows = map(intrinsic, (_positive, _add_rows, _add_float_rows))


@inner
def apply_layer(strips: Array, first: int, x: Array, sums: Array, places: Array, values: Array) -> None:
    """Add to `sums` the product of x's positive part and the layer whose rows start at `first`."""
    count = 0
    for at in range(0, len(x), STRIP):
        bits = positive(x, at)
        while bits:
            place = at + laws.lowest(bits)
            bits &= bits - 1
            places[count] = first + place
            values[count] = x[place]
            count += 1
    for strip in range(len(sums) // STRIP):
        add_rows(strips[strip], places, values, count, sums[strip * STRIP :])


@inner
def forward(net: Array, x: Array, outputs: int, desk: Array) -> None:
    """Leave the first so many outputs in `desk[1]`. The rest of `desk` is scratch space."""
    strips, biases = net
    stream, hidden, places, values = desk
    width, last = len(stream), len(biases) - 1
    for unit in range(width):
        stream[unit] = biases[0, unit]
    apply_layer(strips, last * width, x, stream, places, values)
    for layer in range(1, last + 1, 2):
        for unit in range(width):
            hidden[unit] = biases[layer, unit]
        wanted = width if layer < last else (outputs + STRIP - 1) // STRIP * STRIP
        apply_layer(strips, (layer - 1) * width, stream, hidden[:wanted], places, values)
        if layer < last:
            for unit in range(width):
                stream[unit] += biases[layer + 1, unit]
            apply_layer(strips, layer * width, hidden, stream, places, values)
