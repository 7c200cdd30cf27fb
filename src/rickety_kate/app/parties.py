"""Reaching a party. It is a chain of tables, and the id of any of them leads to the last."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from rickety_kate.app.live import randomness
from rickety_kate.app.live.running import RunningTable
from rickety_kate.app.live.venue import Venue
from rickety_kate.app.requests.caller import Caller
from rickety_kate.tables import lasting
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.party import PadShown
from rickety_kate.tables.room_facts import changes
from rickety_kate.tables.table import Command, Context, Table

LONG_LOG = 500  # entries, after which a party that is not in a game moves on to a fresh table


class _MovedOn(Exception):
    pass


async def make_next(venue: Venue, running: RunningTable) -> str:
    """Make the table that follows a closed one, and only then name it there.

    Its id and its facts follow from the closed table's. So two who ask at once make one table, and after a
    crash whoever comes next finishes the job.
    """
    table = running.table
    if table.room.rematch:
        return table.room.rematch
    next_id = randomness.new_table_id(table.id, "rematch")
    await venue.create(next_id, lambda _: lasting.open_next(table, venue.context(None)))
    await running.submit(lambda now, _: changes(now.room, replace(now.room, rematch=next_id)))
    return next_id


@asynccontextmanager
async def opened(venue: Venue, table_id: str) -> AsyncIterator[RunningTable]:
    """The party's present table. A table that is no party's is its own."""
    if randomness.is_table_id(table_id):
        table_id = await venue.storage.last_of_party(table_id) or table_id
    while True:
        async with venue.opened(table_id) as running:
            if not _has_moved_on(running.table):
                yield running
                return
            table_id = await make_next(venue, running)


async def present(venue: Venue, table_id: str) -> Table:
    async with opened(venue, table_id) as running:
        return running.table


async def submit(me: Caller, table_id: str, command: Command, action: str | None = None) -> Table:
    """Give a command at the party's present table, and return that."""
    while True:
        async with opened(me.venue, table_id) as running:
            with suppress(_MovedOn):
                await running.submit(partial(_unless_moved_on, command), me.player, action)
                return running.table


async def submit_from(me: Caller, running: RunningTable, command: Command, action: str | None) -> None:
    """The same, for someone who is at one of its tables."""
    try:
        await running.submit(partial(_unless_moved_on, command), me.player, action)
    except _MovedOn:
        await submit(me, running.table.id, command, action)


async def show_pad(me: Caller, party: str, pad: PadShown) -> None:
    """Show the party a score pad, after each change to it. Showing the same again changes nothing."""
    table = await submit(me, party, partial(lasting.show_pad, pad=pad))
    if pad["winners"] and table.version > LONG_LOG:
        await submit(me, party, _move_to_a_fresh_lobby)
        await present(me.venue, party)


async def hide_pad(me: Caller, party: str, pad_id: str) -> None:
    await submit(me, party, partial(lasting.hide_pad, pad_id=pad_id))


def _move_to_a_fresh_lobby(table: Table, context: Context) -> list[Fact]:
    """A party that only ever keeps score would otherwise have one log that grows for ever."""
    if table.status == "playing" or table.version <= LONG_LOG:
        return []
    return changes(table.room, replace(table.room, then="lobby"))


def _has_moved_on(table: Table) -> bool:
    return table.has_friends and table.room.is_closed


def _unless_moved_on(command: Command, table: Table, context: Context) -> list[Fact]:
    if _has_moved_on(table):
        raise _MovedOn
    return command(table, context)
