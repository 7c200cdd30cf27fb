"""Two members who are one person: someone who says so from a new device, or two that the host merges."""

from dataclasses import replace

from rickety_kate.parties import ladder
from rickety_kate.parties.devices import with_devices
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
from rickety_kate.parties.party import Member
from rickety_kate.parties.seating import check_unseen, having_seen, retired, unseated, with_a_seat_for
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import Refused
from rickety_kate.tables.table import Context
from rickety_kate.tables.tidying import distinct


def ask_to_be(gathering: Gathering, context: Context, *, member: int | None) -> Change:
    """Someone who has joined from a new device says who they are. None takes it back."""
    me = asker(gathering, context)
    if member is None:
        return changes(gathering, without_request(gathering, me, context))
    person = _anyone(gathering, member)
    return changes(gathering, claiming(gathering, me, member, context), tell.CLAIMS(name=person.name))


def claiming(gathering: Gathering, me: Member, member: int, context: Context) -> Gathering:
    person, table = _anyone(gathering, member), gathering.table
    _as_one(gathering, me, person, context)  # refuses now what nobody could grant
    if table.game is None and gathering.people.member(person.id):
        gathering = unseated(gathering, me)  # or they would be dealt in twice
    seat = gathering.seat_of(person) if table.status == "playing" else None
    return gathering.with_member(me, claims=person.id, asks=seat)


def without_request(gathering: Gathering, member: Member, context: Context) -> Gathering:
    after = gathering.with_member(member, claims=None, asks=None)
    return with_a_seat_for(after, member, context.elapsed) if member.claims else after


def who_may_allow(gathering: Gathering, person: int) -> int | None:
    """A new device of someone who is there is for them alone to allow."""
    return person if person in gathering.presence.there else gathering.people.host


def recognise(gathering: Gathering, context: Context, *, member: int, person: int) -> Change:
    """Agree that a newcomer is someone whom the party knows."""
    newcomer = named(gathering, member)
    if newcomer.claims != person:
        return merge(gathering, context, member=member, into=person)
    return allow(gathering, context, newcomer, _anyone(gathering, person))


def allow(gathering: Gathering, context: Context, newcomer: Member, person: Member) -> Change:
    me = asker(gathering, context)
    if me.id != person.id:
        if gathering.is_there(person):
            raise Refused(say.ONLY_THEY_ALLOW(name=person.name))
        host(gathering, context)
        if me.id == newcomer.id and not is_host_by_right(gathering, context.now):
            raise Refused(say.CANNOT_VOUCH_FOR_SELF())
    return changes(gathering, _as_one(gathering, newcomer, person, context), tell.BACK(name=person.name))


def merge(gathering: Gathering, context: Context, *, member: int, into: int) -> Change:
    """The host says that two are one. Someone who is there gains no device that they did not allow."""
    host(gathering, context)
    one, other = _anyone(gathering, member), _anyone(gathering, into)
    if gathering.people.founder in (one.id, other.id):
        check_by_right(gathering, context)
    after = gathering
    if one != other and gathering.is_there(one) and gathering.is_there(other):
        raise Refused(say.BOTH_THERE(name=one.name, other=other.name))
    for present, away in ((one, other), (other, one)):
        if gathering.is_there(present) and not gathering.is_there(away):
            after = having_seen(after, away.players, after.seat_of(away))
            after = after.with_member(away, devices=(), key_hash=None)
    after = _as_one(after, _anyone(after, member), _anyone(after, into), context)
    return changes(gathering, after, tell.MERGED(name=one.name, other=other.name))


def _anyone(gathering: Gathering, member_id: int) -> Member:
    """A member, or one who has left of their own accord."""
    people = gathering.people
    person = people.person(member_id)
    if person is None or (not people.member(person.id) and people.is_removed(person)):
        raise Refused(say.GONE())
    return person


def _as_one(gathering: Gathering, newcomer: Member, person: Member, context: Context) -> Gathering:
    """With the newcomer's devices, seat and places on the ladders the person's."""
    people = gathering.people
    if newcomer.id == person.id:
        raise Refused(say.ALREADY_HERE(name=person.name))
    if people.member(newcomer.id) and people.member(person.id):
        gathering = _with_one_seat(gathering, newcomer, person, context)
    elif people.member(newcomer.id):  # the person had left, and their old devices do not come back with them
        others = [each.name for each in people.members if each.id != newcomer.id]
        name, animal = distinct(person.name, others), newcomer.animal or person.animal
        gathering = gathering.with_member(newcomer, name=name, animal=animal, claims=None)
        newcomer, person = person, newcomer
    gathering = retired(gathering, replace(newcomer, devices=(), became=person.id))
    founder = person.id if people.founder == newcomer.id else people.founder
    is_host = people.host == newcomer.id or (founder == person.id and gathering.is_there(newcomer))
    party = gathering.with_people(founder=founder, host=person.id if is_host else people.host).party
    for season in (party.ladder.season, *(each.number for each in party.ladder.seasons)):
        party = ladder.recounted(party, season)
    return replace(gathering, party=party)


def _with_one_seat(gathering: Gathering, newcomer: Member, person: Member, context: Context) -> Gathering:
    seat, own = gathering.seat_of(newcomer), gathering.seat_of(person)
    if seat is not None and own is not None and gathering.table.status == "playing":
        raise Refused(say.BOTH_PLAYING(name=newcomer.name, other=person.name))
    if seat is not None and own is None and not gathering.table.is_over:
        gathering, own = gathering.with_seat(seat, member=person.id), seat
    gathering = unseated(gathering, newcomer)
    if not gathering.table.is_over:
        players = (*newcomer.players, *person.players)
        check_unseen(gathering, players, own, say.THEY_HAVE_SEEN(name=newcomer.name))
    is_new = context.player not in person.players
    if newcomer.players:
        gathering = with_devices(gathering, person, newcomer.players, "allowed", context.now, is_new=is_new)
    if not gathering.is_there(newcomer):
        return gathering
    if own is not None:
        return gathering.with_seat(own, stand_in=None)
    return with_a_seat_for(gathering, person, context.elapsed)
