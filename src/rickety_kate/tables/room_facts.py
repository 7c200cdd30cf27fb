"""How a room is written in the log. Its fields' names are stored, so never rename one."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, cast

from rickety_kate.core import Rules
from rickety_kate.sentences import Message
from rickety_kate.tables.facts import Fact, notice
from rickety_kate.tables.party import CountedPad, Rung, SavedRules, Season
from rickety_kate.tables.room import Member, Room, Seat

# What a stored log means where it names no value. A class's defaults may change, and these never may.
# A new field needs a line here, saying what was so before it existed.
UNSAID: dict[type, dict[str, object]] = {
    Room: {
        "meta": {}, "seed": None, "code": None, "last_member": 0, "host": None, "founder": None, "banned": (),
        "paused": False, "wait": False, "clock": None, "aids": False, "ready": (), "aided": (), "covered": (),
        "trackers": (), "seen": (), "rematch": None, "uncovered_in": 0,
        "then": None, "party": None, "number": 1, "title": None, "former": (), "saved_rules": (),
        "season": 1, "ladder": (), "seasons": (), "pad": None, "pad_deals": 0, "pads": (), "pads_before": 0.0,
    },
    Member: {
        "key_hash": None, "servers": (), "since": 0.0, "covered": False, "asks": None, "gone": False,
        "claims": None, "reading": False, "sits_out": False, "aids": False, "animal": None, "became": None,
    },
    Rung: {"games": 0, "wins": 0, "deals": 0, "points": 0, "queens": 0, "moons": 0},
    Season: {},
    SavedRules: {},
    CountedPad: {"ladder": ()},
    Seat: {"member": None, "wins": 0},
    Rules: {
        "deals": None, "partners": "none", "partners_moon": "one-player",
        "queen_lead": "any-time", "kitty": "none", "moon_worth": None, "rebate": 0,
    },
}  # fmt: skip

_FIELDS = tuple(each.name for each in fields(Room))
_LISTS: dict[str, type] = {
    "seats": Seat, "members": Member, "former": Member, "ladder": Rung, "seasons": Season,
    "saved_rules": SavedRules, "pads": CountedPad,
}  # fmt: skip
_NEVER_UNSAID = object()


def changes(before: Room | None, after: Room, *notices: Message) -> list[Fact]:
    """The facts that turn one room into another, and tell the table about it."""
    differences = {
        name: _encode(name, getattr(after, name))
        for name in _FIELDS
        if before is None or getattr(before, name) != getattr(after, name)
    }
    return [{"fact": "room", "set": differences}, *map(notice, notices)] if differences else []


def changed(room: Room | None, differences: Mapping[str, object]) -> Room:
    decoded = {name: _decode(name, value) for name, value in differences.items()}
    return replace(room, **decoded) if room else cast(Room, _made(Room, decoded))


def _encode(name: str, value: Any) -> object:
    if name == "rules":
        return value.to_dict()
    if name in _LISTS:
        unsaid = UNSAID[_LISTS[name]]
        said = ({each.name: getattr(item, each.name) for each in fields(item)} for item in value)
        return [
            {key: _encode(key, its) for key, its in item.items() if its != unsaid.get(key, _NEVER_UNSAID)}
            for item in said
        ]
    return value


def _decode(name: str, value: Any) -> Any:
    if name == "rules":
        return _made(Rules, value)
    if name in _LISTS:
        return tuple(
            _made(_LISTS[name], {key: _decode(key, its) for key, its in item.items()}) for item in value
        )
    return _frozen(value)


def _made(kind: type[Any], said: Mapping[str, object]) -> Any:
    """With every field given, so that no default of the class has a say."""
    values = {**UNSAID[kind], **said}
    if missing := kind.__dataclass_fields__.keys() - values.keys():
        raise LookupError(
            f"the log has no {kind.__name__}.{min(missing)}, and UNSAID does not say what it was"
        )
    return kind(**values)


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value
