"""Commands that only a table's host may give."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from rickety_kate.core import Rules
from rickety_kate.sentences import Message
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import Refused, Stale
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.opening import check_length, fill_seats, first_deal
from rickety_kate.tables.people import seated, without
from rickety_kate.tables.room import Member, Room
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.table import Context, Table, asker, check_level, check_seat
from rickety_kate.tables.tidying import is_numbered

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
        raise Stale(say.STARTED())
    if all(seat.member is None for seat in room.seats):
        raise Refused(say.NOBODY_SEATED())
    return [first_deal(room, context)]


def configure(table: Table, context: Context, **settings: Unpack[TableSettings]) -> list[Fact]:
    room = _hosts_room(table, context)
    if "rules" in settings:
        _check_lobby(table, say.RULES_FIXED())
        check_length(settings["rules"])
        room = _resized(room, settings["rules"])
    least, most = CLOCK_RANGE
    if (clock := settings.get("clock")) is not None and not least <= clock <= most:
        raise Refused(say.CLOCK_RANGE(least=least, most=most))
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
        raise Refused(say.GAME_OVER())
    after = room.with_seat(seat, level=level)
    if table.game and room.seats[seat].member is None:
        return changes(room, after, tell.NEW_LEVEL(name=table.names[seat], level=level))
    return changes(room, after)


def swap(table: Table, context: Context, *, a: int, b: int) -> list[Fact]:
    room = _hosts_room(table, context)
    _check_lobby(table, say.SEATING_FIXED())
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
        return changes(room, seated(table, context, person, None), tell.WATCHING(name=person.name))
    check_seat(table, seat)
    sitter = room.sitter(seat)
    if sitter == person:
        return []
    if sitter and sitter.connected and not sitter.covered and table.game:
        raise Refused(say.SEAT_IN_USE(name=sitter.name))
    after = seated(table, context, person, seat)
    if sitter and not sitter.connected and is_numbered(person.name, sitter.name):
        # They gave their old name on a new device, so they are the same person.
        after = without(replace(table, room=after), sitter)[0].with_member(person, name=sitter.name)
        return changes(room, after, tell.BACK(name=sitter.name))
    return changes(room, after, tell.TAKES_SEAT(name=person.name, sitter=table.names[seat]))


def decline(table: Table, context: Context, *, member: int) -> list[Fact]:
    room = _hosts_room(table, context)
    person = _member(room, member)
    return changes(room, room.with_member(person, asks=None), tell.DECLINED(name=person.name))


def remove(table: Table, context: Context, *, member: int) -> list[Fact]:
    person = _member(_hosts_room(table, context), member)
    if person.id == table.room.host:
        raise Refused(say.LEAVE_INSTEAD())
    room, _ = without(table, person)
    room = replace(room, banned=(*room.banned, *person.players)[-_BANS_KEPT:])
    return changes(table.room, room, tell.REMOVED(name=person.name))


def make_host(table: Table, context: Context, *, member: int) -> list[Fact]:
    room = _hosts_room(table, context)
    person = _member(room, member)
    return changes(room, replace(room, host=person.id, founder=person.id), tell.NEW_HOST(name=person.name))


def pause(table: Table, context: Context, *, paused: bool) -> list[Fact]:
    room = _hosts_room(table, context)
    if table.status != "playing":
        raise Refused(say.CANNOT_PAUSE())
    notice = (tell.PAUSED if paused else tell.RESUMED)(name=asker(table, context).name)
    return changes(room, replace(room, paused=paused), notice)


def _hosts_room(table: Table, context: Context) -> Room:
    if not table.has_friends:
        raise Refused(say.FRIENDS_ONLY())
    if asker(table, context).id != table.room.host:
        raise Refused(say.HOST_ONLY())
    return table.room


def _member(room: Room, member_id: int) -> Member:
    member = room.member(member_id)
    if member is None or member.gone:
        raise Refused(say.GONE())
    return member


def _check_lobby(table: Table, refusal: Message) -> None:
    if table.game:
        raise Refused(refusal)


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


def _announced(table: Table, settings: Mapping[str, Any]) -> list[Message]:
    """In mid-game, nobody should be surprised by a new setting."""
    clock, wait, aids = (settings.get(key) for key in ("clock", "wait", "aids"))
    notices = {
        "clock": tell.CLOCK_SET(seconds=clock) if clock else tell.CLOCK_OFF(),
        "wait": tell.WAITING() if wait else tell.NOT_WAITING(),
        "aids": tell.AIDS_ON() if aids else tell.AIDS_OFF(),
    }
    changed = (key for key in notices if key in settings and settings[key] != getattr(table.room, key))
    return [notices[key] for key in changed] if table.game else []
