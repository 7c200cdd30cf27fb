"""The host's commands over a party's people and seats."""

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.parties.gathering import (
    Change,
    Gathering,
    asker,
    changes,
    check_by_right,
    host,
    is_host_by_right,
    named,
)
from rickety_kate.parties.same_person import allow, without_request
from rickety_kate.parties.seating import seated, without
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import Refused
from rickety_kate.tables.table import Context, check_level, check_seat
from rickety_kate.tables.tidying import is_numbered, tidy_title

_BANS_KEPT = 200


def name_party(gathering: Gathering, context: Context, *, name: str) -> Change:
    host(gathering, context)
    title = tidy_title(name)
    return changes(gathering, gathering.with_about(title=title), tell.PARTY_NAMED(name=title))


def set_level(gathering: Gathering, context: Context, *, seat: int, level: str) -> Change:
    host(gathering, context)
    table = gathering.table
    check_seat(table, seat)
    check_level(level, context)
    if table.is_over:
        raise Refused(say.GAME_OVER())
    after = gathering.with_seat(seat, level=level)
    if table.game and table.seats[seat].member is None:
        was, now = table.names[seat], after.table.names[seat]
        if level in RIVALS or now != was:
            return changes(gathering, after, *[tell.TAKES_SEAT(name=now, sitter=was)] * (now != was))
        return changes(gathering, after, tell.NEW_LEVEL(name=was, level=level))
    return changes(gathering, after)


def swap(gathering: Gathering, context: Context, *, a: int, b: int) -> Change:
    host(gathering, context)
    table = gathering.table
    if table.game:
        raise Refused(say.SEATING_FIXED())
    check_seat(table, a)
    check_seat(table, b)
    seats = list(table.seats)
    seats[a], seats[b] = seats[b], seats[a]
    return changes(gathering, gathering.with_seating(seats=tuple(seats)))


def give_seat(gathering: Gathering, context: Context, *, member: int, seat: int | None) -> Change:
    """Seat a latecomer, hand a seat back to someone who lost their link, or have someone watch."""
    host(gathering, context)
    person, table = named(gathering, member), gathering.table
    if seat is None:
        return changes(gathering, seated(gathering, person, None), tell.WATCHING(name=person.name))
    check_seat(table, seat)
    sitter = gathering.sitter(seat)
    if sitter == person:
        return Change()
    # Someone who gave their old name on a new device is the same person.
    if sitter and (person.claims == sitter.id or (table.game and is_numbered(person.name, sitter.name))):
        return allow(gathering, context, person, sitter)
    if sitter and table.game and gathering.is_playing(seat):
        raise Refused(say.SEAT_IN_USE(name=sitter.name))
    after = seated(gathering, person, seat)
    if gathering.people.member(person.claims):
        after = after.with_member(person, claims=None)
    return changes(gathering, after, tell.TAKES_SEAT(name=person.name, sitter=table.names[seat]))


def decline(gathering: Gathering, context: Context, *, member: int) -> Change:
    """Also for the person whom a newcomer says they are."""
    me, person = asker(gathering, context), named(gathering, member)
    if me.id != person.claims:
        host(gathering, context)
    return changes(gathering, without_request(gathering, person, context), tell.DECLINED(name=person.name))


def remove(gathering: Gathering, context: Context, *, member: int) -> Change:
    me, person, people = host(gathering, context), named(gathering, member), gathering.people
    if person == me:
        raise Refused(say.LEAVE_INSTEAD())
    if person.id == people.founder:
        check_by_right(gathering, context)
    after, _ = without(gathering, person)
    after = after.with_people(banned=(*people.banned, *person.players)[-_BANS_KEPT:])
    return changes(gathering, after, tell.REMOVED(name=person.name))


def make_host(gathering: Gathering, context: Context, *, member: int) -> Change:
    """A stand-in can only name another stand-in."""
    host(gathering, context)
    person = named(gathering, member)
    founder = person.id if is_host_by_right(gathering, context.now) else gathering.people.founder
    after = gathering.with_people(host=person.id, founder=founder)
    return changes(gathering, after, tell.NEW_HOST(name=person.name))


def pause(gathering: Gathering, context: Context, *, paused: bool) -> Change:
    me = host(gathering, context)
    if gathering.table.status != "playing":
        raise Refused(say.CANNOT_PAUSE())
    said = (tell.PAUSED if paused else tell.RESUMED)(name=me.name)
    return changes(gathering, gathering.with_marks(paused=paused), said)
