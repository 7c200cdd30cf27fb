"""Moving a party's people into seats and out of them."""

from collections.abc import Collection

from rickety_kate.parties.gathering import Gathering
from rickety_kate.parties.party import Member
from rickety_kate.sentences import Message
from rickety_kate.sentences import notices as tell
from rickety_kate.sentences import tables as say
from rickety_kate.tables.errors import Refused
from rickety_kate.tables.table import marked

FORMER_LIMIT = 100
ABSENT_AFTER = 600.0  # in a lobby, the seat of someone away for longer than this is free


def seated(gathering: Gathering, member: Member, seat: int | None) -> Gathering:
    """With a member moved to a seat, or to watch. Whoever had that seat is left watching."""
    table = gathering.table
    if table.is_over:
        raise Refused(say.GAME_OVER())
    for mover in (member, None if seat is None else gathering.sitter(seat)):
        gathering = unseated(gathering, mover)
    if seat is None:
        return gathering.with_member(member, sits_out=True)
    check_unseen(gathering, member.players, seat, say.THEY_HAVE_SEEN(name=member.name))
    gathering = gathering.with_seat(seat, member=member.id, kept_for=None)
    if table.game and table.seats[seat].member is None and (table.played or table.shares[seat]):
        gathering = gathering.with_marks(stood_in=marked(table.marks.stood_in, seat))
    return gathering.with_member(member, asks=None, sits_out=False)


def unseated(gathering: Gathering, member: Member | None) -> Gathering:
    """A finished game keeps its seating."""
    seat, table = gathering.seat_of(member), gathering.table
    if member is None or seat is None or table.is_over:
        return gathering
    gathering = having_seen(gathering, member.players, seat)
    gathering = gathering.with_marks(trackers=tuple(each for each in table.marks.trackers if each != seat))
    return gathering.with_seat(seat, member=None, stand_in=None)


def having_seen(gathering: Gathering, players: Collection[str], seat: int | None) -> Gathering:
    """These players are giving up a seat's hand, and may hold no other in this deal."""
    if seat is None or gathering.table.phase not in ("passing", "playing"):
        return gathering
    seen = {*gathering.table.seating.seen, *((player, seat) for player in players)}
    return gathering.with_seating(seen=tuple(sorted(seen)))


def has_seen_another(gathering: Gathering, players: Collection[str], seat: int | None) -> bool:
    return seat is not None and any(
        one in players and held != seat for one, held in gathering.table.seating.seen
    )


def check_unseen(gathering: Gathering, players: Collection[str], seat: int | None, refusal: Message) -> None:
    if has_seen_another(gathering, players, seat):
        raise Refused(refusal)


def without(gathering: Gathering, member: Member) -> tuple[Gathering, list[Message]]:
    """Once someone has gone, and what to announce about the host."""
    notices = []
    if gathering.people.host == member.id:
        heir = next_host(gathering)
        gathering = gathering.with_people(host=heir.id if heir else None)
        notices += [tell.NEW_HOST(name=heir.name)] if heir else []
    if gathering.people.founder == member.id:
        gathering = gathering.with_people(founder=gathering.people.host)
    return retired(unseated(gathering, member), member), notices


def retired(gathering: Gathering, member: Member) -> Gathering:
    """Move someone to the former members, where the ladder still finds them."""
    party, people = gathering.party, gathering.people
    former = [each for each in people.former if each.id != member.id]
    former.append(Member(member.id, member.name, member.devices, animal=member.animal, became=member.became))
    playing = {each for deal in gathering.table.played for each in deal.members}
    playing |= {seat.member for seat in gathering.table.seats}
    if len(former) > FORMER_LIMIT and (spare := [each for each in former if each.id not in playing]):
        former.remove(min(spare, key=lambda each: each.id in party.ladder.wins))
    members = tuple(each for each in people.members if each.id != member.id)
    return gathering.with_people(members=members, former=tuple(former))


def next_host(gathering: Gathering) -> Member | None:
    """Who takes over: someone who is there before someone away, a player before a spectator."""
    others = (member for member in gathering.people.members if member.id != gathering.people.host)
    return min(
        others, key=lambda each: (not gathering.is_there(each), gathering.seat_of(each) is None), default=None
    )


def with_a_seat_for(gathering: Gathering, member: Member, elapsed: float) -> Gathering:
    """In a lobby, a bot's seat or else that of someone who has not come. In a first deal, their own."""
    table, people = gathering.table, gathering.people
    member = people.member(member.id) or member
    if member.sits_out or people.member(member.claims) or gathering.seat_of(member) is not None:
        return gathering
    seats = range(len(table.seats))
    free = [seat for seat in seats if table.seats[seat].member is None]
    free.sort(key=lambda seat: table.seats[seat].kept_for != member.id)
    if table.game:
        is_in_time = not table.played and not table.is_over
        own = [seat for seat in free if is_in_time and table.seats[seat].kept_for == member.id]
        free = [seat for seat in own if not has_seen_another(gathering, member.players, seat)]
    elif gathering.party.has_past:
        free += [seat for seat in seats if _is_absent(gathering, gathering.sitter(seat), elapsed)]
    return seated(gathering, member, free[0]) if free else gathering


def for_those_there(gathering: Gathering, asking: Member | None) -> Gathering:
    """A lobby's seats as they are to be dealt: those of people who are away go to watchers, and then to bots.

    Someone who says that they are another member stands for that member, and has no seat of their own.
    """
    people = gathering.people
    there = [each for each in people.members if gathering.is_there(each) or each == asking]
    coming = {(people.member(each.claims) or each).id for each in there}
    for at, seat in enumerate(gathering.table.seats):
        if seat.member is not None and seat.member not in coming:
            gathering = gathering.with_seat(at, member=None, kept_for=seat.member)
    for member in people.members:
        seats = gathering.table.seats
        free = [at for at, seat in enumerate(seats) if seat.member is None]
        if free and member.id in coming and not member.sits_out and gathering.seat_of(member) is None:
            at = min(free, key=lambda at: (seats[at].kept_for != member.id, seats[at].kept_for is not None))
            gathering = gathering.with_seat(at, member=member.id, kept_for=None)
    return gathering


def _is_absent(gathering: Gathering, member: Member | None, elapsed: float) -> bool:
    if member is None or gathering.is_there(member):
        return False
    left = gathering.presence.since.get(member.id)
    is_claimed = any(each.claims == member.id for each in gathering.people.members)
    return not is_claimed and (left is None or elapsed - left > ABSENT_AFTER)
