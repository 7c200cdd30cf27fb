"""Pass and play. The device's player is one person at a time, and is sent only that person's cards."""

from collections.abc import Sequence
from dataclasses import replace

from rickety_kate.core import Rules
from rickety_kate.sentences import one_device as say
from rickety_kate.tables.errors import Refused, Stale
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.room import PASS_AND_PLAY, Member, Room
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.seating import fill_seats
from rickety_kate.tables.table import Context, Table, asker, check_level
from rickety_kate.tables.tidying import tidy_name


def tidy_names(names: Sequence[str], rules: Rules) -> list[str]:
    """One for each seat."""
    _check_count(names, rules)
    return _distinct(names)


def new_room(rules: Rules, context: Context, *, names: Sequence[str | None], level: str) -> Room:
    assert context.player is not None
    _check_count(names, rules)
    check_level(level, context)
    seats = [seat for seat, name in enumerate(names) if name is not None]
    people = _distinct([name for name in names if name is not None])
    if len(people) < 2:
        raise Refused(say.TOO_FEW_PEOPLE())
    members = tuple(
        Member(number, name, (context.player,) if number == 1 else (), since=context.now)
        for number, name in enumerate(people, 1)
    )
    room = Room(PASS_AND_PLAY, rules=rules, seats=fill_seats((), rules.players, level, people))
    for seat, member in zip(seats, members, strict=True):
        room = room.with_seat(seat, member=member.id)
    return replace(room, members=members, last_member=len(members), host=1, founder=1)


def covered_for(table: Table) -> int | None:
    """The seat whose person must take the device before any hand is shown."""
    room = table.room
    if room.kind != PASS_AND_PLAY or table.game is None or table.phase in ("scores", "over"):
        return None
    holder = room.seat_of(next(member for member in room.members if member.players))
    assert holder is not None
    due = [seat for seat in table.to_move if room.seats[seat].member is not None]
    if room.uncovered_in == table.game.deal.deal_number and (holder in due or not due):
        return None
    # Round the table, from whoever has it now.
    return min(due, key=lambda seat: (seat - holder) % len(room.seats), default=holder)


def uncover(table: Table, context: Context, *, seat: int) -> list[Fact]:
    """The person in this seat has the device, and nobody else is looking."""
    holder, room = asker(table, context), table.room
    if room.kind != PASS_AND_PLAY or table.game is None:
        raise Refused(say.NOT_PASS_AND_PLAY())
    taker = room.sitter(seat) if seat == covered_for(table) else None
    if taker is None:
        raise Stale(say.NOT_THEIR_TURN())
    after = room.with_member(holder, players=()).with_member(taker, players=holder.players)
    return changes(room, replace(after, uncovered_in=table.game.deal.deal_number))


def _check_count(names: Sequence[object], rules: Rules) -> None:
    if len(names) != rules.players:
        raise Refused(say.WRONG_NUMBER_OF_NAMES(players=rules.players, given=len(names)))


def _distinct(names: Sequence[str]) -> list[str]:
    tidy = [tidy_name(name) for name in names]
    for at, name in enumerate(tidy):
        if name.casefold() in map(str.casefold, tidy[:at]):
            raise Refused(say.SAME_NAME(name=name))
    return tidy
