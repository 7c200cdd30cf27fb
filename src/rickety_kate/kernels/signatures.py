"""What a kernel takes, which its annotations declare. It is compiled for that and for nothing else.

A parameter is an `int`, a `bool`, one of these arrays in C's order, or a NamedTuple of such arrays.
"""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeAlias


class Layout(NamedTuple):
    dtype: str
    dimensions: int


class Bundle(NamedTuple):
    """A NamedTuple of arrays."""

    type: Any
    layouts: tuple[Layout, ...]


Kind: TypeAlias = type[int] | Layout | Bundle

Bools: TypeAlias = Annotated[Any, Layout("bool", 1)]
BoolRows: TypeAlias = Annotated[Any, Layout("bool", 2)]
Bytes: TypeAlias = Annotated[Any, Layout("uint8", 1)]
ByteRows: TypeAlias = Annotated[Any, Layout("uint8", 2)]
Int8Rows: TypeAlias = Annotated[Any, Layout("int8", 2)]
UInt16Rows: TypeAlias = Annotated[Any, Layout("uint16", 2)]
Int32s: TypeAlias = Annotated[Any, Layout("int32", 1)]
Ints: TypeAlias = Annotated[Any, Layout("int64", 1)]
IntRows: TypeAlias = Annotated[Any, Layout("int64", 2)]
Floats: TypeAlias = Annotated[Any, Layout("float32", 1)]
FloatRows: TypeAlias = Annotated[Any, Layout("float32", 2)]
FloatTables: TypeAlias = Annotated[Any, Layout("float32", 3)]
Doubles: TypeAlias = Annotated[Any, Layout("float64", 1)]
DoubleRows: TypeAlias = Annotated[Any, Layout("float64", 2)]
Dice: TypeAlias = Annotated[Any, Layout("uint64", 1)]


def name_of(function: Callable[..., Any]) -> str:
    return f"{function.__module__.rpartition('.')[2]}.{function.__name__}"


def kinds_of(function: Callable[..., Any]) -> tuple[Kind, ...]:
    parameters = inspect.signature(function).parameters.values()
    return tuple(_kind(each.annotation, f"{name_of(function)}'s {each.name}") for each in parameters)


def _kind(hint: Any, place: str) -> Kind:
    if hint is int or hint is bool:
        return bool if hint is bool else int
    if hasattr(hint, "_fields"):
        return Bundle(hint, tuple(_layout(each, place) for each in hint.__annotations__.values()))
    return _layout(hint, place)


def _layout(hint: Any, place: str) -> Layout:
    layout = getattr(hint, "__metadata__", [None])[0]
    if not isinstance(layout, Layout):
        raise TypeError(f"{place} needs one of the types in kernels/signatures.py")
    return layout
