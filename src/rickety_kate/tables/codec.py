"""Frozen dataclasses as the plain data of a log, and back. Their fields' names are stored."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from rickety_kate.core import Rules
from rickety_kate.tables.kinds import KINDS, Kind

Record = TypeVar("Record")
Reader = Callable[[Any], Any]

_UNSAID_RULES = {
    "deals": None, "partners": "none", "partners_moon": "one-player",
    "queen_lead": "any-time", "kitty": "none", "moon_worth": None, "rebate": 0,
}  # fmt: skip
_ALWAYS_SAID = object()


class Codec:
    """`unsaid` is what a log means where it names no value. A class's defaults may change, and that never
    may: a new field needs a line there, saying what was so before it existed.

    `stored_as` has the name in the log of any field that has been renamed since.
    """

    def __init__(self, unsaid: Mapping[type, Mapping[str, object]], stored_as: Mapping[str, str]) -> None:
        self._unsaid = unsaid
        self._stored_as = stored_as
        self._fields: Callable[[Any], tuple[tuple[str, str, Reader], ...]] = cache(self._find_fields)

    def differences(self, before: Any, after: Any) -> dict[str, Any]:
        """The fields of a record that have changed, or all of them if there was none before."""
        if before is after:
            return {}
        return {
            stored: self.write(getattr(after, name))
            for name, stored, _ in self._fields(type(after))
            if before is None or getattr(before, name) != getattr(after, name)
        }

    def changed(self, kind: type[Record], before: Record | None, said: Mapping[str, Any]) -> Record:
        """With every field given, so that no default of the class has a say. Other keys are passed over."""
        held = self._unsaid.get(kind, {}) if before is None else vars(before)
        values, is_changed = {}, before is None
        for name, stored, read in self._fields(kind):
            if stored in said:
                values[name], is_changed = read(said[stored]), True
            elif name in held:
                values[name] = held[name]
            else:
                raise LookupError(f"the log has no {kind.__name__}.{name}, and nothing says what it was")
        return kind(**values) if is_changed or before is None else before

    def write(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return [self.write(each) for each in value]
        if isinstance(value, Rules):
            return value.to_dict()
        if isinstance(value, Kind):
            return value.name
        if not is_dataclass(value):
            return value
        unsaid = self._unsaid.get(type(value), {})
        return {
            stored: self.write(getattr(value, name))
            for name, stored, _ in self._fields(type(value))
            if getattr(value, name) != unsaid.get(name, _ALWAYS_SAID)
        }

    def read(self, kind: type, name: str, value: object) -> Any:
        """The value of one field."""
        return next(read for each, _, read in self._fields(kind) if each == name)(value)

    def _find_fields(self, kind: type) -> tuple[tuple[str, str, Reader], ...]:
        hints = get_type_hints(kind)
        names = (each.name for each in fields(kind))
        return tuple((name, self._stored_as.get(name, name), self._reader(hints[name])) for name in names)

    def _reader(self, hint: Any) -> Reader:
        if hint is Kind:
            return KINDS.__getitem__
        if hint is Rules:
            return lambda said: Rules(**{**_UNSAID_RULES, **said})
        if isinstance(hint, type) and is_dataclass(hint):
            return lambda said: self.changed(hint, None, said)
        if get_origin(hint) not in (tuple, UnionType):
            return lambda said: said
        read = self._reader(get_args(hint)[0])
        if get_origin(hint) is UnionType:
            return lambda said: None if said is None else read(said)
        return (lambda said: tuple(map(read, said))) if get_args(hint)[-1] is ... else tuple
