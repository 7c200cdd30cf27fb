"""Commands for anyone at a table of friends: joining, leaving, asking for a seat and talking."""

from dataclasses import replace

from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.devices import ask_to_be
from rickety_kate.tables.errors import OverLimit, Refused
from rickety_kate.tables.events import Speaker
from rickety_kate.tables.facts import Chatted, Fact, Reacted
from rickety_kate.tables.room import Animal, Member, Room
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.seating import bots_give_way, seated, with_a_seat_for, without
from rickety_kate.tables.table import Context, Table, asker, askers_seat, check_seat, friend
from rickety_kate.tables.tidying import REACTIONS, distinct, is_numbered, tidy_chat, tidy_name

MEMBER_LIMIT = 24


def join(table: Table, context: Context, *, name: str) -> list[Fact]:
    """Take a free seat in the lobby, or else watch. Someone who left comes back as the same member."""
    room = table.room
    assert context.player is not None
    if not table.has_friends or context.player in room.banned:
        raise Refused(say.CANNOT_JOIN())
    if known := room.member_for(context.player):
        return changes(room, _hosted(room.with_member(known, gone=False), known))
    if len(room.members) >= MEMBER_LIMIT:
        raise OverLimit(say.FULL(most=MEMBER_LIMIT))
    name = distinct(tidy_name(name), [each.name for each in room.members])
    selves = (each for each in reversed(room.former) if context.player in each.players and not each.became)
    earlier = next(selves, None)
    if earlier:
        # Any of their devices may have joined as someone else since.
        players = tuple(each for each in earlier.players if not room.member_for(each))
        member = Member(earlier.id, name, players, since=context.now)
        room = replace(room, former=tuple(each for each in room.former if each != earlier))
    else:
        member = Member(room.last_member + 1, name, (context.player,), since=context.now)
        room = replace(room, last_member=member.id)
    room = _hosted(replace(room, members=(*room.members, member)), member)
    if table.game is None:
        room = with_a_seat_for(room, member, context.now)
    notice = tell.WATCHING if room.seat_of(member) is None else tell.JOINED
    return changes(table.room, bots_give_way(room), notice(name=name))


def rename(table: Table, context: Context, *, name: str) -> list[Fact]:
    member, room = asker(table, context), table.room
    name = distinct(tidy_name(name), [each.name for each in room.members if each != member])
    after = bots_give_way(room.with_member(member, name=name))
    return changes(room, after, tell.RENAMED(name=member.name, new_name=name))


def choose_animal(table: Table, context: Context, *, animal: Animal | None) -> list[Fact]:
    return changes(table.room, table.room.with_member(asker(table, context), animal=animal))


def leave(table: Table, context: Context) -> list[Fact]:
    member = friend(table, context)
    room, notices = without(table, member)
    return changes(table.room, room, tell.LEFT(name=member.name), *notices)


def ask_seat(table: Table, context: Context, *, seat: int | None) -> list[Fact]:
    member, room = friend(table, context), table.room
    if seat is None:
        return changes(room, room.with_member(member, asks=None, claims=None))
    check_seat(table, seat)
    sitter = room.sitter(seat)
    if sitter and is_numbered(member.name, sitter.name):  # they gave their old name on a new device
        return ask_to_be(table, context, member=sitter.id)
    if sitter and (sitter.connected or table.game is None):
        raise Refused(say.SEAT_TAKEN(name=sitter.name))
    if table.game is None:
        return changes(room, seated(table, context.now, member, seat))
    if room.seat_of(member) is not None:
        raise Refused(say.ALREADY_SEATED())
    seated(table, context.now, member, seat)  # refuses now what the host could not grant
    notice = tell.ASKS_FOR_SEAT(name=member.name, sitter=table.names[seat])
    return changes(room, room.with_member(member, asks=seat, claims=None), notice)


def resume_seat(table: Table, context: Context) -> list[Fact]:
    askers_seat(table, context)
    member = asker(table, context)
    if not member.covered:
        return []
    room = table.room.with_member(member, covered=False, since=context.now)
    return changes(table.room, room, tell.BACK(name=member.name))


def chat(table: Table, context: Context, *, text: str) -> list[Fact]:
    return [Chatted(fact="chat", **_speaker(table, context), text=tidy_chat(text))]


def react(table: Table, context: Context, *, emoji: str) -> list[Fact]:
    if emoji not in REACTIONS:
        raise Refused(say.NO_SUCH_REACTION(reactions=" ".join(REACTIONS)))
    return [Reacted(fact="react", **_speaker(table, context), emoji=emoji)]


def _hosted(room: Room, member: Member) -> Room:
    return replace(room, host=member.id, founder=member.id) if room.host is None else room


def _speaker(table: Table, context: Context) -> Speaker:
    member = friend(table, context)
    return {"member": member.id, "name": member.name, "seat": table.room.seat_of(member)}
