"""The inner loops of `sparse`, in LLVM's portable vectors.

A matrix is held as pairs of bfloat16: word i of a strip has number i in its high half and number 32 + i in
its low half. An entry is a float whose last bits are given over to the place that it came from.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numba
from llvmlite import binding, ir
from numba.core import cgutils
from numba.extending import intrinsic

from rickety_kate.kernels.vectors import STRIP, spread, strip_at, unpacked

LANES = 16
PLACES = 2048  # that an entry can name
WIDE = 4 * STRIP if binding.get_host_cpu_features().get("avx512f") else STRIP  # sums that fit the registers

WORD, FLOAT = ir.IntType(32), ir.FloatType()
WORDS, FLOATS = ir.VectorType(WORD, LANES), ir.VectorType(FLOAT, LANES)
LOOSE = ["contract", "reassoc"]


def _load(builder: Any, pointer: Any, at: int, kind: Any) -> Any:
    return builder.load(strip_at(builder, pointer, WORD(at), kind), align=1, typ=kind)


def _call(builder: Any, name: str, result: Any, *args: Any, **flags: Any) -> Any:
    kind = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args, **flags)


@intrinsic
def list_positive(_context: Any, values: Any, at: Any, entries: Any, count: Any) -> Any:
    """Add an entry for each of 16 floats or bytes that is above zero. Returns the new count."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values, at, entries, count = unpacked(context, builder, signature, args)
        kind = context.get_data_type(signature.args[0].dtype)
        block = _load(builder, builder.gep(values, [at]), 0, ir.VectorType(kind, LANES))
        block = block if kind == FLOAT else builder.uitofp(block, FLOATS)
        lit = builder.fcmp_ordered(">", block, FLOATS(None))
        places = builder.add(spread(builder, builder.trunc(at, WORD), LANES), WORDS([*range(LANES)]))
        words = builder.or_(builder.and_(builder.bitcast(block, WORDS), WORDS([-PLACES] * LANES)), places)
        kept = _call(builder, "llvm.experimental.vector.compress.v16i32", WORDS, words, lit, words)
        builder.store(kept, strip_at(builder, entries, count, WORDS), align=4)
        found = builder.ctpop(builder.zext(builder.bitcast(lit, ir.IntType(LANES)), count.type))
        return builder.add(count, found)

    return numba.int64(values, numba.int64, entries, numba.int64), build


def _row_loop(size: int, body: Callable[..., None]) -> Any:
    """A loop over entries `first` to `last`, each naming a matrix's row, on `size` columns from `at`."""

    def typed(
        _context: Any, matrix: Any, entries: Any, first: Any, last: Any, x: Any, at: Any, y: Any
    ) -> Any:
        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            shape = context.make_array(signature.args[0])(context, builder, args[0]).shape
            matrix, entries, first, last, x, at, y = unpacked(context, builder, signature, args)
            matrix = builder.gep(matrix, [builder.lshr(at, at.type(1))])

            def rows() -> Iterator[tuple[Any, Any, list[Any]]]:
                with cgutils.for_range(builder, last, start=first) as loop:
                    entry = builder.gep(entries, [loop.index])
                    place = builder.zext(builder.and_(builder.load(entry), WORD(PLACES - 1)), at.type)
                    row = builder.gep(matrix, [builder.mul(place, builder.extract_value(shape, 1))])
                    yield place, _as_float(builder, entry), _numbers(builder, row, size)

            body(builder, rows(), builder.gep(x, [at]), size, y)

        return numba.void(matrix, entries, numba.int64, numba.int64, x, numba.int64, y), build

    return intrinsic(typed)


def _as_float(builder: Any, entry: Any) -> Any:
    return builder.load(builder.bitcast(entry, FLOAT.as_pointer()), typ=FLOAT)


def _numbers(builder: Any, row: Any, size: int) -> list[Any]:
    """A whole word stands for its high half, which was rounded with that in mind."""
    numbers = []
    for strip in range(0, size // 2, STRIP // 2):
        words = [_load(builder, row, strip + at, WORDS) for at in range(0, STRIP // 2, LANES)]
        numbers += words + [builder.shl(each, WORDS([16] * LANES)) for each in words]
    return [builder.bitcast(each, FLOATS) for each in numbers]


def _add_rows(builder: Any, rows: Any, sums: Any, size: int, _: Any) -> None:
    """Add to `x` each row times its entry."""
    spots = range(0, size, LANES)
    totals = [cgutils.alloca_once_value(builder, _load(builder, sums, at, FLOATS)) for at in spots]
    for _, value, numbers in rows:
        times = spread(builder, value, LANES)
        for total, each in zip(totals, numbers, strict=True):
            term = builder.fmul(each, times, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
    for total, at in zip(totals, spots, strict=True):
        builder.store(builder.load(total), strip_at(builder, sums, WORD(at), FLOATS), align=4)


def _dot_rows(builder: Any, rows: Any, x: Any, size: int, out: Any) -> None:
    """Add to `y`, at each entry's place, its row's product with `x`."""
    given = [_load(builder, x, at, FLOATS) for at in range(0, size, LANES)]
    for place, _, numbers in rows:
        total, *terms = (builder.fmul(a, b, flags=LOOSE) for a, b in zip(numbers, given, strict=True))
        for term in terms:
            total = builder.fadd(total, term, flags=LOOSE)
        spot = builder.gep(out, [place])
        name = "llvm.vector.reduce.fadd.v16f32"
        builder.store(_call(builder, name, FLOAT, builder.load(spot), total, fastmath=LOOSE), spot)


add_wide, add_strip = _row_loop(WIDE, _add_rows), _row_loop(STRIP, _add_rows)
dot_wide, dot_strip = _row_loop(WIDE, _dot_rows), _row_loop(STRIP, _dot_rows)
