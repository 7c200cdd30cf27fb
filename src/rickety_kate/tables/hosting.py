"""Commands that only a table's host may give."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from rickety_kate.core import Rules
from rickety_kate.sentences import Message
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.devices import recognise
from rickety_kate.tables.errors import OverLimit, Refused, Stale
from rickety_kate.tables.facts import Fact, notice
from rickety_kate.tables.opening import check_length, first_deal
from rickety_kate.tables.party import SavedRules
from rickety_kate.tables.room import Room
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.seating import fill_seats, seated, without, without_the_absent
from rickety_kate.tables.table import (
    Context,
    Table,
    asker,
    check_level,
    check_seat,
    hosts_room,
    is_host_by_right,
    named,
)
from rickety_kate.tables.tidying import is_numbered, tidy_title

CLOCK_RANGE = (15, 600)
SAVED_RULES_LIMIT = 12
_BANS_KEPT = 200


class TableSettings(TypedDict, total=False):
    rules: Rules
    clock: int | None
    wait: bool
    aids: bool


def start(table: Table, context: Context) -> list[Fact]:
    room = hosts_room(table, context)
    if table.game:
        raise Stale(say.STARTED())
    if room.number > 1:
        room = without_the_absent(room, context.now)
    if all(seat.member is None for seat in room.seats):
        raise Refused(say.NOBODY_SEATED())
    return [*changes(table.room, room), first_deal(room, context)]


def configure(
    table: Table, context: Context, *, unseat: Sequence[int] = (), **settings: Unpack[TableSettings]
) -> list[Fact]:
    """`unseat` names the members who are to watch, should the rules have too few seats."""
    room, notices = hosts_room(table, context), list[Message]()
    if "rules" in settings:
        _check_lobby(table, say.RULES_FIXED())
        check_length(settings["rules"])
        room, notices = _resized(room, settings["rules"], unseat)
    least, most = CLOCK_RANGE
    if (clock := settings.get("clock")) is not None and not least <= clock <= most:
        raise Refused(say.CLOCK_RANGE(least=least, most=most))
    room = _without_trackers(table, replace(room, **settings))
    if settings.get("wait"):
        for member in room.members:
            room = room.with_member(member, covered=member.covered and member.connected)
    return changes(table.room, room, *notices, *_announced(table, settings))


def set_seats(table: Table, context: Context, *, players: int, unseat: Sequence[int] = ()) -> list[Fact]:
    """The same rules for more players or fewer. Partners need equal sides, so an odd number plays alone."""
    rules = hosts_room(table, context).rules
    if players == rules.players:
        return []
    splits = rules.partners != "none" and players % 2 == 1
    changed = rules.changed(players=players, **({"partners": "none"} if splits else {}))
    facts = configure(table, context, unseat=unseat, rules=changed)
    return [*facts, notice(tell.NO_PARTNERS(players=players))] if splits else facts


def save_rules(table: Table, context: Context, *, name: str, rules: Rules | None) -> list[Fact]:
    """Keep rules with the party, for whoever hosts. None deletes those of that name."""
    room, name = hosts_room(table, context), tidy_title(name)
    saved = [each for each in room.saved_rules if each.name.casefold() != name.casefold()]
    saved += [SavedRules(name, rules)] if rules else []
    if len(saved) > SAVED_RULES_LIMIT:
        raise OverLimit(say.TOO_MANY_RULES(most=SAVED_RULES_LIMIT))
    return changes(room, replace(room, saved_rules=tuple(saved)))


def set_level(table: Table, context: Context, *, seat: int, level: str) -> list[Fact]:
    room = hosts_room(table, context)
    check_seat(table, seat)
    check_level(level, context)
    if table.is_over:
        raise Refused(say.GAME_OVER())
    after = room.with_seat(seat, level=level)
    if table.game and room.seats[seat].member is None:
        return changes(room, after, tell.NEW_LEVEL(name=table.names[seat], level=level))
    return changes(room, after)


def swap(table: Table, context: Context, *, a: int, b: int) -> list[Fact]:
    room = hosts_room(table, context)
    _check_lobby(table, say.SEATING_FIXED())
    check_seat(table, a)
    check_seat(table, b)
    seats = list(room.seats)
    seats[a], seats[b] = seats[b], seats[a]
    return changes(room, replace(room, seats=tuple(seats)))


def give_seat(table: Table, context: Context, *, member: int, seat: int | None) -> list[Fact]:
    """Seat a latecomer, hand a seat back to someone who lost their link, or have someone watch."""
    room = hosts_room(table, context)
    person = named(room, member)
    if seat is None:
        return changes(room, seated(table, context.now, person, None), tell.WATCHING(name=person.name))
    check_seat(table, seat)
    sitter = room.sitter(seat)
    if sitter == person:
        return []
    # Someone who gave their old name on a new device is the same person.
    if sitter and (person.claims == sitter.id or (table.game and is_numbered(person.name, sitter.name))):
        return recognise(table, context, member=person.id, person=sitter.id)
    if sitter and sitter.connected and not sitter.covered and table.game:
        raise Refused(say.SEAT_IN_USE(name=sitter.name))
    after = seated(table, context.now, person, seat)
    return changes(room, after, tell.TAKES_SEAT(name=person.name, sitter=table.names[seat]))


def decline(table: Table, context: Context, *, member: int) -> list[Fact]:
    room = hosts_room(table, context)
    person = named(room, member)
    return changes(room, room.with_member(person, asks=None, claims=None), tell.DECLINED(name=person.name))


def allow_aids(table: Table, context: Context, *, member: int, allowed: bool) -> list[Fact]:
    room = hosts_room(table, context)
    person = named(room, member)
    said = (tell.AIDS_FOR if allowed else tell.NO_AIDS_FOR)(name=person.name)
    return changes(room, _without_trackers(table, room.with_member(person, aids=allowed)), said)


def remove(table: Table, context: Context, *, member: int) -> list[Fact]:
    person = named(hosts_room(table, context), member)
    if person.id == table.room.host:
        raise Refused(say.LEAVE_INSTEAD())
    if person.id == table.room.founder and not is_host_by_right(table, context):
        raise Refused(say.NOT_FOR_A_STAND_IN())
    room, _ = without(table, person)
    room = replace(room, banned=(*room.banned, *person.players)[-_BANS_KEPT:])
    return changes(table.room, room, tell.REMOVED(name=person.name))


def make_host(table: Table, context: Context, *, member: int) -> list[Fact]:
    """A stand-in can only name another stand-in."""
    room = hosts_room(table, context)
    person = named(room, member)
    founder = person.id if is_host_by_right(table, context) else room.founder
    return changes(room, replace(room, host=person.id, founder=founder), tell.NEW_HOST(name=person.name))


def pause(table: Table, context: Context, *, paused: bool) -> list[Fact]:
    room = hosts_room(table, context)
    if table.status != "playing":
        raise Refused(say.CANNOT_PAUSE())
    said = (tell.PAUSED if paused else tell.RESUMED)(name=asker(table, context).name)
    return changes(room, replace(room, paused=paused), said)


def _check_lobby(table: Table, refusal: Message) -> None:
    if table.game:
        raise Refused(refusal)


def _resized(room: Room, rules: Rules, unseat: Sequence[int]) -> tuple[Room, list[Message]]:
    """Fit the seats to the rules. Bots give way first, and new seats go to people who are watching."""
    seats, notices = list(room.seats), []
    while len(seats) > rules.players:
        chosen = [at for at, seat in enumerate(seats) if seat.member in unseat]
        bots = [at for at, seat in enumerate(seats) if seat.member is None]
        guests = [at for at, seat in enumerate(seats) if seat.member != room.host]
        if person := room.member(seats.pop((chosen or bots or guests)[-1]).member):
            notices.append(tell.UNSEATED(name=person.name, players=rules.players))
    filled = fill_seats(seats, rules.players, seats[-1].level, [member.name for member in room.members])
    watching = [member for member in room.members if room.seat_of(member) is None]
    watching.sort(key=lambda member: (not member.connected, member.sits_out))
    room = replace(room, seats=filled, rules=rules)
    for seat, member in zip(range(len(seats), rules.players), watching, strict=False):
        room = room.with_seat(seat, member=member.id).with_member(member, sits_out=False)
    return room, notices


def _without_trackers(table: Table, room: Room) -> Room:
    after = replace(table, room=room)
    return replace(room, trackers=tuple(seat for seat in room.trackers if after.allows_aids_at(seat)))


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
