"""The one write path: check a command, commit its facts, and only then let anyone see them."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence

from rickety_kate.app.writer import Writer
from rickety_kate.core import IllegalMove
from rickety_kate.store.logs import Cover, Entry, Logs
from rickety_kate.tables.errors import NotFound, Refused
from rickety_kate.tables.facts import apply
from rickety_kate.tables.table import Command, Context, Event, Table

logger = logging.getLogger(__name__)

NO_SUCH_TABLE = "There is no such table. A lobby that nobody has used for a day is cleared away"


class Journal:
    """One table's log, and the table that it adds up to. Other processes may be writing to it too."""

    def __init__(
        self, table_id: str, logs: Logs, writer: Writer, changed: Callable[[list[Event], bool], None]
    ) -> None:
        self.table = Table(table_id)
        self._logs = logs
        self._writer = writer
        self._changed = changed  # with the events, and whether this process made the change
        self._actions: set[str] = set()
        self._turn = asyncio.Lock()

    async def submit(
        self, command: Command, context: Callable[[], Context], action: str | None = None
    ) -> None:
        """Return once the command is committed. One whose `action` is already in the log does nothing."""
        async with self._turn:
            while action not in self._actions:
                world = context()
                try:
                    facts = command(self.table, world)
                    table, events = apply(self.table, facts, world.now)
                except (Refused, IllegalMove):
                    if await self._catch_up():  # a refusal stands only against the latest table
                        continue
                    raise
                entry = Entry(table.id, table.version, action or new_action(), world.now, facts)
                if facts and await self._commit(table, entry, events):
                    return
                if not await self._catch_up():
                    if facts:
                        raise NotFound(NO_SUCH_TABLE)  # nobody got in first, so it was deleted
                    return

    async def catch_up(self, version: int | None = None) -> None:
        """Read what others have written, unless `version` is already here."""
        async with self._turn:
            if version is None or version > self.table.version:
                await self._catch_up()

    async def _commit(self, table: Table, entry: Entry, events: list[Event]) -> bool:
        before = self.table
        is_plain_move = table.room is before.room and table.sheet is before.sheet
        cover = None if is_plain_move or cover_of(table) == cover_of(before) else cover_of(table)
        if not await self._writer.append((entry, cover)):
            return False
        self.table = table
        if table.is_over and not before.is_over:
            logger.info("Table %.6s finished (%d deals)", table.id, len(table.sheet))
        self._actions.update(_resendable([entry]))
        self._changed(events, True)
        return True

    async def _catch_up(self) -> bool:
        is_first = not self.table.version
        entries, self.table, events = await asyncio.to_thread(read_on, self._logs, self.table)
        if not self.table.version:
            raise NotFound(NO_SUCH_TABLE)
        if entries:
            self._actions.update(_resendable(entries))
            self._changed([] if is_first else events, is_first)
        return bool(entries)


def read_on(logs: Logs, table: Table) -> tuple[list[Entry], Table, list[Event]]:
    """The entries that `table` has not seen, the table after them, and their events."""
    events: list[Event] = []
    try:
        entries = logs.read(table.id, table.version)
        for entry in entries:
            table, more = apply(table, entry.facts, entry.time)
            events += more
    except (ValueError, LookupError, TypeError, AssertionError) as error:
        logger.error("Table %.6s cannot be read past entry %d: %r", table.id, table.version, error)
        raise NotFound("This game is damaged in the database, and cannot be opened") from error
    return entries, table, events


def cover_of(table: Table) -> Cover:
    sitters = ((seat, table.room.sitter(seat)) for seat in range(len(table.room.seats)))
    seats = {player: seat for seat, member in sitters if member for player in member.players}
    return Cover(table.status, table.summary(), seats)


def new_action() -> str:
    """An id for an entry that no client will send again."""
    return "." + secrets.token_urlsafe(8)


def _resendable(entries: Sequence[Entry]) -> list[str]:
    return [entry.action for entry in entries if not entry.action.startswith(".")]
