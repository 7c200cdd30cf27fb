"""Pass and play. The device's player is one person at a time, and is sent only that person's cards."""

from collections.abc import Sequence
from dataclasses import replace

from rickety_kate.core import Rules
from rickety_kate.sentences import one_device as say
from rickety_kate.tables.errors import Refused, Stale
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.kinds import PASS_AND_PLAY
from rickety_kate.tables.seating import Person, Seating, fill_seats
from rickety_kate.tables.stored import changes
from rickety_kate.tables.table import Context, Setup, Table, askers_seat, levels_for
from rickety_kate.tables.tidying import tidy_name


def tidy_names(names: Sequence[str], rules: Rules) -> list[str]:
    """One for each seat."""
    _check_count(names, rules)
    return _distinct(names)


def new_table(
    rules: Rules, context: Context, *, names: Sequence[str | None], level: str | Sequence[str]
) -> Table:
    assert context.player is not None
    _check_count(names, rules)
    bots = [seat for seat, name in enumerate(names) if name is None]
    levels = levels_for(len(bots), level, context)
    seats = [seat for seat, name in enumerate(names) if name is not None]
    people = _distinct([name for name in names if name is not None])
    if len(people) < 2:
        raise Refused(say.TOO_FEW_PEOPLE())
    sitters = tuple(
        Person(number, name, (context.player,) if number == 1 else ())
        for number, name in enumerate(people, 1)
    )
    seating = Seating(fill_seats((), rules.players, "medium", people), sitters)
    for seat, its in zip(bots, levels, strict=True):
        seating = seating.with_seat(seat, level=its)
    for seat, person in zip(seats, sitters, strict=True):
        seating = seating.with_seat(seat, member=person.id)
    return Table("", setup=Setup(PASS_AND_PLAY, rules=rules), seating=seating)


def covered_for(table: Table) -> int | None:
    """The seat whose person must take the device before any hand is shown."""
    if not table.kind.is_one_device or table.game is None or table.phase in ("scores", "over"):
        return None
    holder = min(table.seating.by_player.values())
    due = [seat for seat in table.to_move if table.seats[seat].member is not None]
    if table.marks.uncovered_in == table.game.deal.deal_number and (holder in due or not due):
        return None
    # Round the table, from whoever has it now.
    return min(due, key=lambda seat: (seat - holder) % len(table.seats), default=holder)


def uncover(table: Table, context: Context, *, seat: int) -> list[Fact]:
    """The person in this seat has the device, and nobody else is looking."""
    askers_seat(table, context)
    if not table.kind.is_one_device or table.game is None:
        raise Refused(say.NOT_PASS_AND_PLAY())
    if seat != covered_for(table):
        raise Stale(say.NOT_THEIR_TURN())
    players, taker = tuple(table.seating.by_player), table.seats[seat].member
    people = tuple(
        replace(each, players=players if each.id == taker else ()) for each in table.seating.people
    )
    after = replace(table, seating=replace(table.seating, people=people))
    return changes(table, after.with_marks(uncovered_in=table.game.deal.deal_number))


def _check_count(names: Sequence[object], rules: Rules) -> None:
    if len(names) != rules.players:
        raise Refused(say.WRONG_NUMBER_OF_NAMES(players=rules.players, given=len(names)))


def _distinct(names: Sequence[str]) -> list[str]:
    tidy = [tidy_name(name) for name in names]
    for at, name in enumerate(tidy):
        if name.casefold() in map(str.casefold, tidy[:at]):
            raise Refused(say.SAME_NAME(name=name))
    return tidy
