"""The coach's results as plain data."""

from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Plain:
    def to_json(self) -> dict[str, Any]:
        """The fields by name, with cards as text, tuples as lists and figures to two places."""
        return {field.name: _plain(getattr(self, field.name)) for field in fields(self)}


def _plain(value: object) -> Any:
    if isinstance(value, Plain):
        return value.to_json()
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return round(value, 2) + 0.0  # adding turns -0.0 into 0.0
    return str(value) if isinstance(value, str) else value
