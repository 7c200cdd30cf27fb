"""Commands that only a table's host may give."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from rickety_kate.core import Rules
from rickety_kate.tables.errors import Refused, Stale
from rickety_kate.tables.opening import fill_seats, first_deal
from rickety_kate.tables.people import seated, without
from rickety_kate.tables.room import Fact, Member, Room, changes
from rickety_kate.tables.table import Context, Table, asker, check_level, check_seat
from rickety_kate.tables.words import is_numbered

CLOCK_RANGE = (15, 600)
_BANS_KEPT = 200


class TableSettings(TypedDict, total=False):
    rules: Rules
    clock: int | None
    wait: bool
    aids: bool


def start(table: Table, context: Context) -> list[Fact]:
    room = _hosts_room(table, context)
    if table.game:
        raise Stale("The game has already started")
    if all(seat.member is None for seat in room.seats):
        raise Refused("Somebody has to take a seat first")
    return [first_deal(room, context)]


def configure(table: Table, context: Context, **settings: Unpack[TableSettings]) -> list[Fact]:
    room = _hosts_room(table, context)
    if "rules" in settings:
        _check_lobby(table, "The rules")
        room = _resized(room, settings["rules"])
    least, most = CLOCK_RANGE
    if (clock := settings.get("clock")) is not None and not least <= clock <= most:
        raise Refused(f"The turn clock must be from {least} to {most} seconds")
    room = replace(room, **settings)
    if not room.aids:
        room = replace(room, trackers=())
    if settings.get("wait"):
        for member in room.members:
            room = room.with_member(member, covered=member.covered and member.connected)
    return changes(table.room, room, *_announced(table, settings))


def set_level(table: Table, context: Context, *, seat: int, level: str) -> list[Fact]:
    room = _hosts_room(table, context)
    check_seat(table, seat)
    check_level(level, context)
    if table.is_over:
        raise Refused("The game is over")
    after = room.with_seat(seat, level=level)
    if table.game and room.seats[seat].member is None:
        return changes(room, after, f"{table.names[seat]} now plays as {level}")
    return changes(room, after)


def swap(table: Table, context: Context, *, a: int, b: int) -> list[Fact]:
    room = _hosts_room(table, context)
    _check_lobby(table, "The seating")
    check_seat(table, a)
    check_seat(table, b)
    seats = list(room.seats)
    seats[a], seats[b] = seats[b], seats[a]
    return changes(room, replace(room, seats=tuple(seats)))


def give_seat(table: Table, context: Context, *, member: int, seat: int | None) -> list[Fact]:
    """Seat a latecomer, hand a seat back to someone who lost their link, or have someone watch."""
    room = _hosts_room(table, context)
    person = _member(room, member)
    if seat is None:
        return changes(room, seated(table, context, person, None), f"{person.name} is watching")
    check_seat(table, seat)
    sitter = room.sitter(seat)
    if sitter == person:
        return []
    if sitter and sitter.connected and not sitter.covered and table.game:
        raise Refused(f"{sitter.name} is playing in that seat")
    after = seated(table, context, person, seat)
    if sitter and not sitter.connected and is_numbered(person.name, sitter.name):
        # They gave their old name on a new device, so they are the same person.
        after = without(replace(table, room=after), sitter)[0].with_member(person, name=sitter.name)
        return changes(room, after, f"{sitter.name} is back")
    return changes(room, after, f"{person.name} takes {table.names[seat]}'s seat")


def decline(table: Table, context: Context, *, member: int) -> list[Fact]:
    room = _hosts_room(table, context)
    person = _member(room, member)
    return changes(room, room.with_member(person, asks=None), f"{person.name} keeps watching for now")


def remove(table: Table, context: Context, *, member: int) -> list[Fact]:
    person = _member(_hosts_room(table, context), member)
    if person.id == table.room.host:
        raise Refused("To go yourself, leave the table")
    room, _ = without(table, person)
    room = replace(room, banned=(*room.banned, *person.players)[-_BANS_KEPT:])
    return changes(table.room, room, f"{person.name} was removed")


def make_host(table: Table, context: Context, *, member: int) -> list[Fact]:
    room = _hosts_room(table, context)
    person = _member(room, member)
    return changes(room, replace(room, host=person.id, founder=person.id), f"{person.name} is now the host")


def pause(table: Table, context: Context, *, paused: bool) -> list[Fact]:
    room = _hosts_room(table, context)
    if table.status != "playing":
        raise Refused("Only a game in play can be paused")
    notice = f"{asker(table, context).name} {'paused' if paused else 'resumed'} the game"
    return changes(room, replace(room, paused=paused), notice)


def _hosts_room(table: Table, context: Context) -> Room:
    if not table.has_friends:
        raise Refused("That is only for a table with friends")
    if asker(table, context).id != table.room.host:
        raise Refused("Only the host can do that")
    return table.room


def _member(room: Room, member_id: int) -> Member:
    member = room.member(member_id)
    if member is None or member.gone:
        raise Refused("They are no longer at the table")
    return member


def _check_lobby(table: Table, what: str) -> None:
    if table.game:
        raise Refused(f"{what} cannot change once the game has started")


def _resized(room: Room, rules: Rules) -> Room:
    """Fit the seats to the rules. Bots give way first, and new seats go to people who are watching."""
    seats = list(room.seats)
    while len(seats) > rules.players:
        bots = [at for at, seat in enumerate(seats) if seat.member is None]
        del seats[bots[-1] if bots else -1]
    filled = fill_seats(seats, rules.players, seats[-1].level, [member.name for member in room.members])
    watching = [member for member in room.members if room.seat_of(member) is None]
    room = replace(room, seats=filled)
    for seat, member in zip(range(len(seats), rules.players), watching, strict=False):
        room = room.with_seat(seat, member=member.id)
    return room


def _announced(table: Table, settings: Mapping[str, Any]) -> list[str]:
    """In mid-game, nobody should be surprised by a new setting."""
    clock, wait, aids = (settings.get(key) for key in ("clock", "wait", "aids"))
    words = {
        "clock": f"The turn clock is {clock} seconds" if clock else "The turn clock is off",
        "wait": "The table waits for anyone who drops out"
        if wait
        else "A bot plays for anyone who drops out",
        "aids": "Hints are allowed for everyone" if aids else "Hints are off",
    }
    changed = (key for key in words if key in settings and settings[key] != getattr(table.room, key))
    return [words[key] for key in changed] if table.game else []
