"""Commands for anyone at a table of friends: joining, leaving, asking for a seat and talking."""

from dataclasses import replace

from rickety_kate.sentences import Message
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.clock import next_host
from rickety_kate.tables.errors import OverLimit, Refused
from rickety_kate.tables.events import Speaker
from rickety_kate.tables.facts import Chatted, Fact, Reacted
from rickety_kate.tables.moves import marked
from rickety_kate.tables.opening import free_bot_name
from rickety_kate.tables.room import Member, Room
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.table import Context, Table, asker, askers_seat, check_seat
from rickety_kate.tables.tidying import REACTIONS, distinct, tidy_chat, tidy_name

MEMBER_LIMIT = 24
DEVICE_LIMIT = 6


def join(table: Table, context: Context, *, name: str) -> list[Fact]:
    """Take a free seat in the lobby, or else watch."""
    room = table.room
    assert context.player is not None
    if not table.has_friends or context.player in room.banned:
        raise Refused(say.CANNOT_JOIN())
    if known := room.member_for(context.player):
        return changes(room, room.with_member(known, gone=False))
    if len(room.members) >= MEMBER_LIMIT:
        raise OverLimit(say.FULL(most=MEMBER_LIMIT))
    free = [seat for seat, each in enumerate(room.seats) if each.member is None and table.game is None]
    name = distinct(tidy_name(name), _other_names(room, None, free[0] if free else None))
    member = Member(room.last_member + 1, name, (context.player,), since=context.now)
    room = replace(room, members=(*room.members, member), last_member=member.id)
    if room.host is None:
        room = replace(room, host=member.id, founder=member.id)
    if free:
        room = room.with_seat(free[0], member=member.id)
    return changes(table.room, room, tell.JOINED(name=name) if free else tell.WATCHING(name=name))


def rename(table: Table, context: Context, *, name: str) -> list[Fact]:
    member, room = asker(table, context), table.room
    name = distinct(tidy_name(name), _other_names(room, member, None))
    return changes(room, room.with_member(member, name=name), tell.RENAMED(name=member.name, new_name=name))


def leave(table: Table, context: Context) -> list[Fact]:
    member = _friend(table, context)
    room, notices = without(table, member)
    return changes(table.room, room, tell.LEFT(name=member.name), *notices)


def forget(table: Table, context: Context) -> list[Fact]:
    """Cut every tie between a player and this table. A finished game keeps the name they played under."""
    member = table.room.member_for(context.player)
    if member is None:
        return []
    if context.player != member.players[0]:
        others = tuple(player for player in member.players if player != context.player)
        return changes(table.room, table.room.with_member(member, players=others))
    room, notices = without(table, member)
    return changes(table.room, room.with_member(member, players=(), key_hash=None), *notices)


def hand_over(table: Table, context: Context, *, to: str) -> list[Fact]:
    """Pass a player's place on to the player that their browser has become."""
    room = table.room
    member = room.member_for(context.player)
    if member is None or room.member_for(to):
        return []
    players = tuple(to if player == context.player else player for player in member.players)
    return changes(room, room.with_member(member, players=players))


def ask_seat(table: Table, context: Context, *, seat: int | None) -> list[Fact]:
    member, room = _friend(table, context), table.room
    if seat is None:
        return changes(room, room.with_member(member, asks=None))
    check_seat(table, seat)
    sitter = room.sitter(seat)
    if sitter and (sitter.connected or table.game is None):
        raise Refused(say.SEAT_TAKEN(name=sitter.name))
    if table.game is None:
        return changes(room, seated(table, context, member, seat))
    if room.seat_of(member) is not None:
        raise Refused(say.ALREADY_SEATED())
    seated(table, context, member, seat)  # refuses now what the host could not grant
    notice = tell.ASKS_FOR_SEAT(name=member.name, sitter=table.names[seat])
    return changes(room, room.with_member(member, asks=seat), notice)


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
        room = without(table, other)[0].with_member(other, players=())
    _check_unseen(room, (context.player,), room.seat_of(member), say.YOU_HAVE_SEEN())
    first, *devices = member.players
    players = (first, *devices[2 - DEVICE_LIMIT :], context.player)
    return changes(table.room, room.with_member(member, players=players))


def seated(table: Table, context: Context, member: Member, seat: int | None) -> Room:
    """The room with a member moved to a seat, or to watch. Whoever had that seat is left watching."""
    if table.is_over:
        raise Refused(say.GAME_OVER())
    room = table.room
    for mover in (member, None if seat is None else room.sitter(seat)):
        room = _unseated(table, room, mover)
    if seat is None:
        return room
    _check_unseen(room, member.players, seat, say.THEY_HAVE_SEEN(name=member.name))
    room = room.with_seat(seat, member=member.id)
    room = room.with_member(member, asks=None, covered=False, since=context.now)
    if table.game and table.room.seats[seat].member is None:
        room = replace(room, covered=marked(room.covered, seat))
    members = tuple(replace(each, asks=None) if each.asks == seat else each for each in room.members)
    return replace(room, members=members)


def without(table: Table, member: Member) -> tuple[Room, list[Message]]:
    """The room once someone has gone, and what to announce about its host."""
    room, notices = table.room, []
    if room.host == member.id:
        heir = next_host(room)
        room = replace(room, host=heir.id if heir else None)
        notices += [tell.NEW_HOST(name=heir.name)] if heir else []
    if room.founder == member.id:
        room = replace(room, founder=room.host)
    if table.is_over and room.seat_of(member) is not None:
        return room.with_member(member, gone=True), notices
    room = _unseated(table, room, member)
    return replace(room, members=tuple(each for each in room.members if each.id != member.id)), notices


def _unseated(table: Table, room: Room, member: Member | None) -> Room:
    seat = room.seat_of(member)
    if member is None or seat is None:
        return room
    if table.phase in ("passing", "playing"):
        room = replace(room, seen=tuple(sorted({*room.seen, *((player, seat) for player in member.players)})))
    room = replace(room, trackers=tuple(each for each in room.trackers if each != seat))
    bot_name = free_bot_name(room.seats[seat].bot_name, _other_names(room, None, seat))
    return room.with_seat(seat, member=None, bot_name=bot_name).with_member(member, covered=False)


def _check_unseen(room: Room, players: tuple[str, ...], seat: int | None, refusal: Message) -> None:
    if seat is not None and any(player in players and held != seat for player, held in room.seen):
        raise Refused(refusal)


def _other_names(room: Room, member: Member | None, taking: int | None) -> list[str]:
    bots = [seat.bot_name for at, seat in enumerate(room.seats) if seat.member is None and at != taking]
    return bots + [each.name for each in room.members if each != member]


def _friend(table: Table, context: Context) -> Member:
    if not table.has_friends:
        raise Refused(say.FRIENDS_ONLY())
    return asker(table, context)


def _speaker(table: Table, context: Context) -> Speaker:
    member = _friend(table, context)
    return {"member": member.id, "name": member.name, "seat": table.room.seat_of(member)}
