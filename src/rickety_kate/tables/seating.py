"""Moving people into seats and out of them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rickety_kate.sentences import Message
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import Refused
from rickety_kate.tables.room import Member, Room, Seat, marked
from rickety_kate.tables.table import Table
from rickety_kate.tables.tidying import distinct

BOT_NAMES = ("Spike", "Kev", "Matilda", "Wal", "Dot", "Banjo", "Shazza", "Edna")
FORMER_LIMIT = 100
ABSENT_AFTER = 600.0  # someone away for longer than this has not come to this game


def fill_seats(seats: Sequence[Seat], players: int, level: str, people: Sequence[str]) -> tuple[Seat, ...]:
    filled = list(seats)
    while len(filled) < players:
        taken = [*people, *(seat.bot_name for seat in filled)]
        filled.append(Seat(_free_bot_name(BOT_NAMES[0], taken), level))
    return tuple(filled)


def bots_give_way(room: Room) -> Room:
    """Rename any bot that has a person's name, or another bot's."""
    taken = [member.name for member in room.members]
    bots = [(at, seat.bot_name) for at, seat in enumerate(room.seats) if seat.member is None]
    for at, name in bots:
        if distinct(name, taken) != name:
            name = _free_bot_name(name, [*taken, *(other for _, other in bots)])
            room = room.with_seat(at, bot_name=name)
        taken.append(name)
    return room


def seated(table: Table, now: float, member: Member, seat: int | None) -> Room:
    """The room with a member moved to a seat, or to watch. Whoever had that seat is left watching."""
    if table.is_over:
        raise Refused(say.GAME_OVER())
    room = table.room
    for mover in (member, None if seat is None else room.sitter(seat)):
        room = unseated(table, room, mover)
    if seat is None:
        return bots_give_way(room.with_member(member, sits_out=True))
    check_unseen(room, member.players, seat, say.THEY_HAVE_SEEN(name=member.name))
    room = room.with_seat(seat, member=member.id)
    room = room.with_member(member, asks=None, covered=False, sits_out=False, since=now)
    if table.game and table.room.seats[seat].member is None:
        room = replace(room, covered=marked(room.covered, seat))
    return bots_give_way(room)


def unseated(table: Table, room: Room, member: Member | None) -> Room:
    seat = room.seat_of(member)
    if member is None or seat is None:
        return room
    if table.phase in ("passing", "playing"):
        room = replace(room, seen=tuple(sorted({*room.seen, *((player, seat) for player in member.players)})))
    room = replace(room, trackers=tuple(each for each in room.trackers if each != seat))
    return room.with_seat(seat, member=None).with_member(member, covered=False)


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
    players = {each for deal in table.played for each in deal.members}
    return bots_give_way(retired(unseated(table, room, member), member, players)), notices


def retired(room: Room, member: Member, keep: Collection[int | None] = ()) -> Room:
    """Move someone without a seat to the former members, where their deals still find them."""
    former = [*room.former, Member(member.id, member.name, member.players, became=member.became)]
    spare = [each for each in former if each.id not in keep]
    if len(former) > FORMER_LIMIT and spare:
        ranked = {rung.member for rung in room.ladder}
        former.remove(min(spare, key=lambda each: each.id in ranked))
    members = tuple(each for each in room.members if each.id != member.id)
    return replace(room, members=members, former=tuple(former))


def next_host(room: Room) -> Member | None:
    """Who takes over: someone connected before someone away, a player before a spectator."""
    others = (member for member in room.members if member.id != room.host and not member.gone)
    return min(others, key=lambda member: (not member.connected, room.seat_of(member) is None), default=None)


def is_absent(member: Member, now: float) -> bool:
    return not member.connected and now - member.since > ABSENT_AFTER


def with_a_seat_for(room: Room, member: Member, now: float) -> Room:
    """Before the cards are dealt: a bot's seat if there is one, or else that of someone who has not come."""
    if member.sits_out or room.seat_of(member) is not None:
        return room
    sitters = [(seat, room.sitter(seat)) for seat in range(len(room.seats))]
    free = [seat for seat, sitter in sitters if sitter is None]
    if room.number > 1:
        free += [seat for seat, sitter in sitters if sitter and is_absent(sitter, now)]
    return room.with_seat(free[0], member=member.id) if free else room


def without_the_absent(room: Room, now: float) -> Room:
    """Bots take their seats, so that no game that they missed goes on their record."""
    for seat in range(len(room.seats)):
        if (sitter := room.sitter(seat)) and is_absent(sitter, now):
            room = room.with_seat(seat, member=None)
    return bots_give_way(room)


def check_unseen(room: Room, players: tuple[str, ...], seat: int | None, refusal: Message) -> None:
    if seat is not None and any(player in players and held != seat for player, held in room.seen):
        raise Refused(refusal)


def standing_requests(before: Table, after: Table) -> Room:
    """The room without the requests that this change has put out of date."""
    room, earlier = after.room, before.room

    def is_playing(member: Member | None) -> bool:
        return member is not None and member.connected and not member.covered

    for member in room.members:
        was = earlier.member(member.id)
        has_dropped = was is not None and was.connected and not member.connected
        if member.claims is not None:
            claimed = room.member(member.claims)
            if has_dropped or claimed is None or claimed.gone:
                room = room.with_member(member, claims=None, asks=None)
        elif member.asks is not None:
            now, then = room.sitter(member.asks), earlier.sitter(member.asks)
            has_changed = (now and now.id) != (then and then.id) or (is_playing(now) and not is_playing(then))
            if has_dropped or has_changed or after.is_over:
                room = room.with_member(member, asks=None)
    return room


def _free_bot_name(usual: str, taken: list[str]) -> str:
    free = (name for name in (usual, *BOT_NAMES) if distinct(name, taken) == name)
    return next(free, distinct(usual, taken))
