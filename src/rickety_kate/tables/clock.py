"""What happens at a table of friends as people come and go and time passes."""

from collections.abc import Collection
from dataclasses import replace

from rickety_kate.sentences import notices as tell
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.opening import is_at_deal_limit, next_deal
from rickety_kate.tables.room import PASS_AND_PLAY, Member
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.seating import next_host, with_a_seat_for
from rickety_kate.tables.table import Context, Table

READING_TIME = 120.0  # how long a new game waits for someone who is still at the last one's result


def attend(
    table: Table, context: Context, *, server: str, here: Collection[str], alive: Collection[str]
) -> list[Fact]:
    """Record who is connected through `server`, and that nobody is through a process that has died."""
    room, notices = table.room, []
    for member in table.room.members:
        servers = {each for each in member.servers if each in alive and each != server}
        if any(player in here for player in member.players):
            servers.add(server)
        if servers == set(member.servers):
            continue
        room = room.with_member(member, servers=tuple(sorted(servers)), since=context.now)
        if server in servers and server not in member.servers:
            room = room.with_member(member, covered=False, reading=False)
            if table.game is None and not room.is_closed:
                room = with_a_seat_for(room, member, context.now)
            if member.covered:
                notices.append(tell.BACK(name=member.name))
            if member.id == room.founder != room.host:
                room = replace(room, host=member.id)
                notices.append(tell.HOST_AGAIN(name=member.name))
    return changes(table.room, room, *notices)


def waiting_for(table: Table) -> tuple[int, ...]:
    """The seats that are holding play up."""
    if table.phase != "scores":
        return table.to_move
    seats = range(len(table.room.seats))
    if table.room.kind == PASS_AND_PLAY:  # they read the sheet together
        return () if table.room.ready else tuple(seat for seat in seats if not table.is_played_by_bot(seat))
    return tuple(seat for seat in seats if not table.is_played_by_bot(seat) and seat not in table.room.ready)


def seat_deadline(table: Table, seat: int, grace: float) -> float | None:
    """When a bot will start to play for the person in a seat."""
    room = table.room
    member = room.sitter(seat)
    if member is None or member.covered or (member.connected and not room.clock) or not _is_running(table):
        return None
    start = max(member.since, table.awake_since)
    if not member.connected:
        return None if room.wait else start + _patience(member, grace)
    if room.clock and seat in table.to_move:
        return max(start, table.turn_started) + room.clock
    return None


def next_deadline(table: Table, grace: float) -> float | None:
    """When `tick` will next have something to do."""
    if not table.has_friends or table.room.is_closed:
        return None
    seats = (seat_deadline(table, seat, grace) for seat in range(len(table.room.seats)))
    deadlines = (*seats, _host_deadline(table, grace), _deal_deadline(table))
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def tick(table: Table, context: Context) -> list[Fact]:
    def is_due(deadline: float | None) -> bool:
        return deadline is not None and deadline <= context.now

    room, notices = table.room, []
    for seat in range(len(room.seats)):
        member = room.sitter(seat)
        if member and is_due(seat_deadline(table, seat, context.grace)):
            room = room.with_member(member, covered=True)
            notices.append(tell.COVERED(name=member.name))
    if is_due(_host_deadline(table, context.grace)) and (member := next_host(room)):
        room = replace(room, host=member.id)
        notices.append(tell.NEW_HOST(name=member.name))
    facts = changes(table.room, room, *notices)
    return [*facts, next_deal(table, context)] if is_due(_deal_deadline(table)) else facts


def _patience(member: Member, grace: float) -> float:
    return max(grace, READING_TIME) if member.reading else grace


def _is_running(table: Table) -> bool:
    return table.has_friends and table.status == "playing" and table.is_awake


def _host_deadline(table: Table, grace: float) -> float | None:
    host = table.room.member(table.room.host)
    if host is None or host.connected:
        return None
    heir = next_host(table.room)
    return max(host.since, heir.since) + _patience(host, grace) if heir and heir.connected else None


def _deal_deadline(table: Table) -> float | None:
    if table.phase != "scores" or not _is_running(table) or is_at_deal_limit(table):
        return None
    if not waiting_for(table):
        return table.turn_started
    # Twice the turn clock: the last trick and the tally take a while to show.
    return max(table.turn_started, table.awake_since) + 2 * table.room.clock if table.room.clock else None
