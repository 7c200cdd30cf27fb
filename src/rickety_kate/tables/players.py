"""Commands that change whose history a table is in."""

from collections.abc import Callable
from dataclasses import replace

from rickety_kate.tables.facts import Fact
from rickety_kate.tables.seating import Person
from rickety_kate.tables.stored import changes
from rickety_kate.tables.table import Context, Table


def forget(table: Table, context: Context) -> list[Fact]:
    """Cut every tie between a player and this table. A finished game keeps the name they played under."""

    def cut(each: Person) -> Person:
        others = tuple(player for player in each.players if player != context.player)
        return replace(each, players=() if context.player in each.players[:1] else others)

    return _with_each(table, cut, is_seated_too=not _is_seated_by_a_party(table))


def hand_over(table: Table, context: Context, *, to: str) -> list[Fact]:
    """Pass a player's place on to the player that their browser has become."""

    def passed(each: Person) -> Person:
        return replace(each, players=tuple(to if one == context.player else one for one in each.players))

    is_free = table.seat_of(to) is None and not _is_seated_by_a_party(table)
    return _with_each(table, passed, is_seated_too=is_free)


def _is_seated_by_a_party(table: Table) -> bool:
    return table.kind.has_friends and table.status == "playing"


def _with_each(table: Table, change: Callable[[Person], Person], is_seated_too: bool) -> list[Fact]:
    seating = table.seating
    people = tuple(map(change, seating.people)) if is_seated_too else seating.people
    after = replace(seating, people=people, former=tuple(map(change, seating.former)))
    return changes(table, replace(table, seating=after))
