"""The one write path: check a command, commit its facts, and only then let anyone see them."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence

from rickety_kate.app.live.services import Services
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.ports.storage import Cover, LogEntry, PartyCover, Write
from rickety_kate.core import IllegalMove
from rickety_kate.sentences import requests as say
from rickety_kate.tables.errors import NotFound, Refused
from rickety_kate.tables.events import Event
from rickety_kate.tables.replay import apply
from rickety_kate.tables.table import Command, Table

logger = logging.getLogger(__name__)

_ENTRIES_A_STEP = 500
_ENTRIES_AT_A_GLANCE = 8  # fewer are quicker to apply than to hand to a worker


class Journal:
    """One table's log, and the table that it adds up to. Other processes may be writing to it too."""

    def __init__(
        self, table_id: str, services: Services, changed: Callable[[list[Event], bool], None]
    ) -> None:
        self.table = Table(table_id)
        self._services = services
        self._changed = changed  # with the events, and whether this process made the change
        self._actions: set[str] = set()
        self._turn = asyncio.Lock()
        self._epoch = 0.0

    def now(self) -> float:
        """The table's own clock. It is set as the table opens, and after that no change of date moves it."""
        return self._epoch + self._services.clock.elapsed()

    async def submit(self, command: Command, player: str | None, action: str | None = None) -> None:
        """Return once the command is committed. One whose `action` is already in the log does nothing."""
        async with self._turn:
            while action not in self._actions:
                context = self._services.context(player, self.now())
                try:
                    facts = command(self.table, context)
                    table, events = apply(self.table, facts, context.now)
                except (Refused, IllegalMove):
                    if await self._catch_up():  # a refusal stands only against the latest table
                        continue
                    raise
                entry = LogEntry(table.id, table.version, action or new_action(), context.now, facts)
                if facts and await self._commit(table, entry, events):
                    return
                if not await self._catch_up():
                    if facts:
                        raise NotFound(say.NO_SUCH_TABLE())  # nobody got in first, so it was deleted
                    return

    async def catch_up(self, version: int | None = None) -> None:
        """Read what others have written, unless `version` is already here."""
        async with self._turn:
            if version is None or version > self.table.version:
                await self._catch_up()

    async def _commit(self, table: Table, entry: LogEntry, events: list[Event]) -> bool:
        before = self.table
        is_plain_move = table.room is before.room and table.sheet is before.sheet
        cover = None if is_plain_move or cover_of(table) == cover_of(before) else cover_of(table)
        if not await self._services.storage.append(Write(entry, cover, self._services.clock.now())):
            return False
        self.table = table
        if table.is_over and not before.is_over:
            logger.info("Table %.6s finished (%d deals)", table.id, len(table.sheet))
        self._actions.update(_resendable([entry]))
        self._changed(events, True)
        return True

    async def _catch_up(self) -> bool:
        is_first = not self.table.version
        entries, self.table, events = await read_on(self._services, self.table)
        if not self.table.version:
            raise NotFound(say.NO_SUCH_TABLE())
        if entries:
            self._set_clock(is_first)
            self._actions.update(_resendable(entries))
            self._changed([] if is_first else events, is_first)
        return bool(entries)

    def _set_clock(self, is_opening: bool) -> None:
        # Where another process may be timing a turn, go by its last entry: late is better than early.
        clock, now = self._services.clock, self.table.updated
        if is_opening and not any(member.connected for member in self.table.room.members):
            now = max(now, clock.now())
        self._epoch = now - clock.elapsed()


async def read_on(
    services: Services, table: Table, priority: Priority = Priority.PAGE
) -> tuple[list[LogEntry], Table, list[Event]]:
    """The entries that `table` has not seen, the table after them, and their events."""
    events: list[Event] = []

    def replay(entries: Sequence[LogEntry]) -> None:
        nonlocal table
        for entry in entries:
            table, more = apply(table, entry.facts, entry.time)
            events.extend(more)

    try:
        entries = await services.storage.read_log(table.id, table.version)
        if len(entries) < _ENTRIES_AT_A_GLANCE:
            replay(entries)
        else:
            for start in range(0, len(entries), _ENTRIES_A_STEP):
                await services.work(priority, replay, entries[start : start + _ENTRIES_A_STEP])
    except (ValueError, LookupError, TypeError, AssertionError) as error:
        logger.error("Table %.6s cannot be read past entry %d: %r", table.id, table.version, error)
        raise NotFound(say.DAMAGED_TABLE()) from error
    return entries, table, events


def cover_of(table: Table) -> Cover:
    room = table.room
    sitters = ((seat, room.sitter(seat)) for seat in range(len(room.seats)))
    seats = {player: seat for seat, member in sitters if member for player in member.players}
    if not table.has_friends:
        return Cover(table.status, table.summary(), seats)
    played = table.deals_by_player()
    left = {player: deals[max(deals)] for player, deals in played.items() if player not in seats}
    players = frozenset(player for member in room.members if not member.gone for player in member.players)
    is_kept = bool(room.number > 1 or room.is_closed or room.title or room.pads)
    party = PartyCover(table.party, room.number, is_kept, None if room.is_closed else players)
    return Cover(
        table.status, table.summary(), {} if room.is_closed and not table.game else seats, left, party
    )


def new_action() -> str:
    """An id for an entry that no client will send again."""
    return "." + secrets.token_urlsafe(8)


def _resendable(entries: Sequence[LogEntry]) -> list[str]:
    return [entry.action for entry in entries if not entry.action.startswith(".")]
