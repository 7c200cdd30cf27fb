"""One person on several devices: private links, and a host who vouches for a new phone."""

from dataclasses import replace

from rickety_kate.sentences import Message
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables import ladder
from rickety_kate.tables.errors import Refused
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.room import Member, Room
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.seating import bots_give_way, check_unseen, retired, unseated, without
from rickety_kate.tables.table import Context, Table, asker, friend, hosts_room, is_host_by_right, named

DEVICE_LIMIT = 6


def set_key(table: Table, context: Context, *, key_hash: str) -> list[Fact]:
    """Issue a private link, which cancels the last."""
    return changes(table.room, table.room.with_member(asker(table, context), key_hash=key_hash))


def claim(table: Table, context: Context, *, key_hash: str) -> list[Fact]:
    """Let another device act as the person whose private link it has."""
    assert context.player is not None
    room = table.room
    member = next((each for each in room.members if each.key_hash == key_hash), None)
    if member is None or context.player in room.banned:
        raise Refused(say.DEAD_LINK())
    if context.player in member.players:
        return []
    if other := room.member_for(context.player):
        if room.seat_of(other) is not None and table.game:
            raise Refused(say.ALREADY_HERE(name=other.name))
        room = without(table, other)[0]
    check_unseen(room, (context.player,), room.seat_of(member), say.YOU_HAVE_SEEN())
    return changes(table.room, room.with_member(member, players=_devices(member, (context.player,))))


def ask_to_be(table: Table, context: Context, *, member: int | None) -> list[Fact]:
    """Someone who has joined from a new device says who they are. None takes it back."""
    me, room = friend(table, context), table.room
    if member is None:
        return changes(room, room.with_member(me, claims=None, asks=None))
    person = named(room, member)
    as_one(table, me, person)  # refuses now what the host could not grant
    seat = room.seat_of(person) if table.game else None
    return changes(room, room.with_member(me, claims=person.id, asks=seat), tell.CLAIMS(name=person.name))


def recognise(table: Table, context: Context, *, member: int, person: int) -> list[Fact]:
    """The host agrees that a newcomer is someone who is already in the party."""
    room = hosts_room(table, context)
    newcomer, known = named(room, member), named(room, person)
    if newcomer.id == room.host and not is_host_by_right(table, context):
        raise Refused(say.CANNOT_VOUCH_FOR_SELF())
    return changes(room, as_one(table, newcomer, known), tell.BACK(name=known.name))


def as_one(table: Table, newcomer: Member, person: Member) -> Room:
    """The room in which the newcomer's devices, deals and place on the ladder are the person's."""
    room = table.room
    if newcomer.id == person.id:
        raise Refused(say.ALREADY_HERE(name=person.name))
    seat, own = room.seat_of(newcomer), room.seat_of(person)
    if seat is not None and own is not None and table.game:
        raise Refused(say.BOTH_PLAYING(name=newcomer.name, other=person.name))
    if seat is not None and own is None:
        room, own = room.with_seat(seat, member=person.id), seat
    room = unseated(table, room, newcomer)
    check_unseen(room, (*newcomer.players, *person.players), own, say.THEY_HAVE_SEEN(name=newcomer.name))
    servers = tuple(sorted({*person.servers, *newcomer.servers}))
    room = room.with_member(
        person, players=_devices(person, newcomer.players), servers=servers, covered=False, reading=False
    )
    room = room.with_member(person, since=max(person.since, newcomer.since, table.updated))
    played = {each for deal in table.played for each in deal.members}
    room = retired(room, replace(newcomer, players=(), became=person.id), played)
    founder = person.id if room.founder == newcomer.id else room.founder
    is_host = room.host == newcomer.id or founder == person.id
    room = replace(room, founder=founder, host=person.id if is_host else room.host)
    return bots_give_way(replace(room, ladder=ladder.summed(room, room.ladder)))


def forget(table: Table, context: Context) -> list[Fact]:
    """Cut every tie between a player and this table. A finished game keeps the name they played under."""
    room, notices = table.room, list[Message]()
    member = room.member_for(context.player)
    if member and context.player == member.players[0]:
        room, notices = without(table, member)

    def cut(each: Member) -> Member:
        if context.player in each.players[:1]:
            return replace(each, players=(), key_hash=None)
        return replace(each, players=tuple(player for player in each.players if player != context.player))

    room = replace(room, members=tuple(map(cut, room.members)), former=tuple(map(cut, room.former)))
    return changes(table.room, room, *notices)


def hand_over(table: Table, context: Context, *, to: str) -> list[Fact]:
    """Pass a player's place on to the player that their browser has become."""
    room = table.room

    def passed(each: Member) -> Member:
        return replace(each, players=tuple(to if one == context.player else one for one in each.players))

    members = room.members if room.member_for(to) else tuple(map(passed, room.members))
    return changes(room, replace(room, members=members, former=tuple(map(passed, room.former))))


def _devices(member: Member, added: tuple[str, ...]) -> tuple[str, ...]:
    first, *others = dict.fromkeys((*member.players, *added))
    return (first, *others[1 - DEVICE_LIMIT :])
