"""A log, and the table or party that it adds up to. Other processes may be writing to it too."""

import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rickety_kate.app.live.services import Services
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.ports.storage import LogEntry, PartyOutline, TableOutline, Write, party_log
from rickety_kate.parties import facts as party_facts
from rickety_kate.parties.party import Party
from rickety_kate.sentences import requests as say
from rickety_kate.tables import replay
from rickety_kate.tables.errors import NotFound
from rickety_kate.tables.events import Event
from rickety_kate.tables.table import Table

logger = logging.getLogger(__name__)

State = TypeVar("State", Table, Party)

# A party's log restates it in its first entry and each so many after, so that opening it reads no more than
# that. Stored logs depend on the number.
RESTATED_EVERY = 32
_ACTIONS_RESTATED = 64
_ENTRIES_A_STEP = 500
_ENTRIES_AT_A_GLANCE = 8  # fewer are quicker to apply than to hand to a worker


class Step(NamedTuple, Generic[State]):
    """Where some entries lead. Nobody sees it until the journal accepts it."""

    state: State
    events: list[Event]
    entries: Sequence[LogEntry]


class Journal(ABC, Generic[State]):
    def __init__(self, services: Services, log: str, state: State) -> None:
        self.log = log
        self.state: State = state
        self.actions: dict[str, None] = {}  # those that a client may send again, oldest first
        self._services = services

    def draft(self, facts: Sequence[Any], action: str | None) -> tuple[Step[State], Write]:
        """The next entry, to be committed. Raises `IllegalMove` if the laws do not allow it."""
        now = self._services.clock.now()
        state, events = self._apply(self.state, facts, now)
        entry = LogEntry(
            self.log,
            state.version,
            action or "." + secrets.token_urlsafe(8),
            now,
            self._written(state, facts),
        )
        return Step(state, events, [entry]), Write(entry, self._outline_if_changed(state))

    async def read_on(self, priority: Priority = Priority.PAGE) -> Step[State]:
        """What others have written."""
        state, events = self.state, list[Event]()

        def apply(entries: Sequence[LogEntry]) -> None:
            nonlocal state
            for entry in entries:
                state, more = self._apply(state, entry.facts, entry.time)
                events.extend(more)

        try:
            entries = await self._services.storage.read_log(self.log, state.version)
            if len(entries) < _ENTRIES_AT_A_GLANCE:
                apply(entries)
            else:
                for start in range(0, len(entries), _ENTRIES_A_STEP):
                    await self._services.work(priority, apply, entries[start : start + _ENTRIES_A_STEP])
        except (ValueError, LookupError, TypeError, AssertionError) as error:
            logger.error("The log of %.12s cannot be read past entry %d: %r", self.log, state.version, error)
            raise NotFound(say.DAMAGED_TABLE()) from error
        if not state.version:
            raise NotFound(say.NO_SUCH_TABLE())
        return Step(state, events, entries)

    def accept(self, step: Step[State]) -> None:
        self.state = step.state
        self.actions |= {entry.action: None for entry in step.entries if not entry.action.startswith(".")}

    def _written(self, after: State, facts: Sequence[Any]) -> Sequence[Any]:
        return facts

    @abstractmethod
    def _apply(self, state: State, facts: Sequence[Any], now: float) -> tuple[State, list[Event]]: ...

    @abstractmethod
    def _outline_if_changed(self, after: State) -> TableOutline | PartyOutline | None: ...


class TableJournal(Journal[Table]):
    def __init__(self, services: Services, table: Table) -> None:
        super().__init__(services, table.id, table)

    def _apply(self, state: Table, facts: Sequence[Any], now: float) -> tuple[Table, list[Event]]:
        return replay.apply(state, facts, now)

    def _outline_if_changed(self, after: Table) -> TableOutline | None:
        before = self.state
        is_alike = after.seating is before.seating and after.setup is before.setup
        if is_alike and after.sheet is before.sheet and after.status == before.status:
            return None
        outline = _outline_of(after)
        return None if before.version and outline == _outline_of(before) else outline


class PartyJournal(Journal[Party]):
    def __init__(self, services: Services, party_id: str, version: int = 0) -> None:
        """It will read from the last entry, up to that version, that restates the party."""
        skipped = max(0, version - 1) // RESTATED_EVERY * RESTATED_EVERY
        super().__init__(services, party_log(party_id), Party(party_id, skipped))

    def accept(self, step: Step[Party]) -> None:
        for entry in step.entries:
            for fact in entry.facts[:1]:
                self.actions |= dict.fromkeys(fact["actions"] if fact["fact"] == "whole" else ())
        super().accept(step)

    def _written(self, after: Party, facts: Sequence[Any]) -> Sequence[Any]:
        if after.version == 1 or after.version % RESTATED_EVERY != 1:
            return facts
        return [party_facts.restated(self.state, list(self.actions)[-_ACTIONS_RESTATED:]), *facts]

    def _apply(self, state: Party, facts: Sequence[Any], now: float) -> tuple[Party, list[Event]]:
        return party_facts.apply(state, facts, now)

    def _outline_if_changed(self, after: Party) -> PartyOutline | None:
        if after.about is self.state.about and after.people is self.state.people:
            return None
        players = frozenset(player for member in after.people.members for player in member.players)
        return PartyOutline(after.about.code, after.about.table, after.has_past, players)


def _outline_of(table: Table) -> TableOutline:
    seats = table.seating.by_player
    played = table.deals_by_player() if table.kind.has_friends else {}
    left = {player: deals[max(deals)] for player, deals in played.items() if player not in seats}
    return TableOutline(table.kind.name, table.party, table.status, table.summary(), seats, left)
