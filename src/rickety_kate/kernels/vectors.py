"""LLVM's portable vectors, for the inner loops of a network: Numba will not keep a sum in registers.

A browser has no Numba, and never calls these builders, so each imports what it needs.
"""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from rickety_kate.kernels.jit import intrinsic

STRIP = 64  # a cache line of weights; every layer is a whole number of these wide


def _widest_register() -> int:
    if sys.platform == "emscripten":
        return 16
    from numba.core.registry import cpu_target

    features = set(cpu_target.target_context.codegen().magic_tuple()[2].split(","))
    return 64 if features >= {"+avx512vnni", "+avx512vbmi2"} else 32 if "+avx2" in features else 16


REGISTER = _widest_register()  # in bytes, of those that the sums are written for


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
    return builder.bitcast(builder.gep(pointer, [at], inbounds=True), kind.as_pointer())


class Vectors:
    """An LLVM builder, with short ways to use whole registers."""

    def __init__(self, builder: Any) -> None:
        from llvmlite import ir
        from numba.core import cgutils

        self.builder, self.ir, self.cgutils = builder, ir, cgutils
        self.place = ir.IntType(64 if REGISTER > 16 else 32)  # WebAssembly's addresses have 32 bits
        self.floats = ir.VectorType(ir.FloatType(), REGISTER // 4)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.builder, name)

    def of(self, bits: int, lanes: int = 0) -> Any:
        """The type of so many whole numbers, or of a register full."""
        return self.ir.VectorType(self.ir.IntType(bits), lanes or 8 * REGISTER // bits)

    def resized(self, number: Any, kind: Any) -> Any:
        return (self.zext if number.type.width < kind.width else self.trunc)(number, kind)

    def filled(self, kind: Any, number: Any) -> Any:
        return spread(self, self.resized(number, kind.element), kind.count)

    def past(self, pointer: Any, at: Any) -> Any:
        return self.gep(pointer, [self.place(at) if isinstance(at, int) else at], inbounds=True)

    def item(self, pointer: Any, at: Any) -> Any:
        return self.resized(self.load(self.past(pointer, at)), self.place)

    def get(self, kind: Any, pointer: Any, at: Any = 0) -> Any:
        return self.load(self.bitcast(self.past(pointer, at), kind.as_pointer()), align=1, typ=kind)

    def put(self, value: Any, pointer: Any, at: Any = 0) -> None:
        self.store(value, self.bitcast(self.past(pointer, at), value.type.as_pointer()), align=1)

    def add_to(self, value: Any, pointer: Any, at: Any = 0) -> None:
        self.put(self.add(self.get(value.type, pointer, at), value), pointer, at)

    def lanes(self, first: Any, second: Any, which: Sequence[int]) -> Any:
        return self.shuffle_vector(first, second, self.of(32, len(which))(list(which)))

    def larger(self, first: Any, second: Any) -> Any:
        return self.select(self.icmp_signed(">", first, second), first, second)

    def llvm(self, name: str, result: Any, *args: Any) -> Any:
        kind = self.ir.FunctionType(result, [arg.type for arg in args])
        return self.call(self.cgutils.get_or_insert_function(self.module, kind, f"llvm.{name}"), args)

    def every(self, step: int, stop: Any) -> Any:
        return self.cgutils.for_range_slice(self.builder, self.place(0), stop, self.place(step))

    def variable(self, value: Any) -> Any:
        return self.cgutils.alloca_once_value(self.builder, value)


def woven(v: Vectors, first: Any, second: Any, bits: int) -> list[Any]:
    """Two registers' numbers in turn, in two registers. Each 16 bytes of a register keep to themselves."""
    kind, part = v.of(bits), 128 // bits
    first, second = v.bitcast(first, kind), v.bitcast(second, kind)
    order = [start + n // 2 + n % 2 * kind.count for start in range(0, kind.count, part) for n in range(part)]
    return [v.lanes(first, second, [lane + start for lane in order]) for start in (0, part // 2)]


def vectorised(returns: str) -> Callable[[Callable[..., Any]], Any]:
    """Make an operation for kernels out of a function that builds it, and name the type that it returns.

    The function is given `Vectors`, each array's address, and each whole number as a `place`.
    """

    def define(body: Callable[..., Any]) -> Any:
        def typed(_context: Any, *kinds: Any) -> Any:
            from numba import types

            given = types.StarArgTuple.from_types([types.unliteral(kind) for kind in kinds])

            def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
                v, values = Vectors(builder), []
                for number, kind in enumerate(given):
                    value = builder.extract_value(args[0], number)
                    if isinstance(kind, types.Array):
                        value = context.make_array(kind)(context, builder, value).data
                    values.append(v.resized(value, v.place) if isinstance(kind, types.Integer) else value)
                found = body(v, *values)
                return v.resized(found, v.ir.IntType(64)) if returns == "int64" else found

            return getattr(types, returns)(given), build

        return intrinsic(typed)

    return define
