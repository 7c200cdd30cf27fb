"""The log of each table and each party: the only record of what happened there."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Executable, Table, bindparam, delete, exc, insert, select, update

from rickety_kate.app.ports.storage import (
    LogEntry,
    PartyOutline,
    TableOutline,
    Write,
    party_log,
    party_of_log,
)
from rickety_kate.store import schema
from rickety_kate.store.database import Database, upsert
from rickety_kate.store.players import ensure_player
from rickety_kate.store.schema import log, parties, party_players, table_players, tables

_STEP = (
    update(tables)
    .where(tables.c.id.in_(bindparam("ids", expanding=True)))
    .values(version=tables.c.version + 1, updated=bindparam("now"))
)


class Overtaken(Exception):
    """Another process got in first. Raising it rolls the transaction back."""


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert: Executable | None = None  # built once: every move runs it

    def append_all(self, writes: Sequence[Write]) -> bool:
        """Commit all of these entries, or none."""
        try:
            with self._database.write() as connection:
                put_entries(self._database, connection, writes)
        except Overtaken:
            return False
        return True

    def append_each(self, writes: Sequence[Write]) -> set[str]:
        """Commit one entry each for several tables that exist, and return those whose entry went in.

        An entry is left out if another process took its version or its action first, or deleted its table.
        """
        try:
            return self._append(sorted(writes, key=lambda write: write.entry.log))  # one order: no deadlock
        except exc.IntegrityError:
            # A table has been deleted, which must not cost the others their moves.
            return set().union(*(self.append_each([write]) for write in writes)) if len(writes) > 1 else set()

    def read(self, log_id: str, after: int = 0) -> list[LogEntry]:
        entries, key = _entries_of(log_id)
        query = select(entries).filter_by(**key).where(entries.c.version > after).order_by(entries.c.version)
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        return [LogEntry(log_id, row.version, row.action, row.time, json.loads(row.facts)) for row in rows]

    def versions(self, logs: Collection[str]) -> dict[str, int]:
        """The latest version of each of these logs that still exists."""
        of_parties = [party for each in logs if (party := party_of_log(each))]
        of_tables = [each for each in logs if not party_of_log(each)]
        found: dict[str, int] = {}
        with self._database.read() as connection:
            for owners, ids, log_of in ((tables, of_tables, str), (parties, of_parties, party_log)):
                for start in range(0, len(ids), 1000):
                    query = select(owners.c.id, owners.c.version).where(
                        owners.c.id.in_(ids[start : start + 1000])
                    )
                    found |= {log_of(row.id): row.version for row in connection.execute(query)}
        return found

    def _append(self, writes: Sequence[Write]) -> set[str]:
        # The statements are few however many tables share them: this thread waits for the GIL after each.
        with self._database.write() as connection:
            if self._insert is None:
                self._insert = upsert(connection, log).on_conflict_do_nothing().returning(log.c.table_id)
            rows = [{"table_id": entry.log, **_entry_row(entry)} for entry, _ in writes]
            saved = set(connection.scalars(self._insert, rows).all())
            writes = [write for write in writes if write.entry.log in saved]
            if not writes:
                return saved
            connection.execute(_STEP, {"ids": list(saved), "now": max(entry.time for entry, _ in writes)})
            for entry, outline in writes:
                if outline:
                    connection.execute(update(tables).filter_by(id=entry.log), _outline_row(outline))
                    _list_players(connection, entry.log, outline)
            self._database.announce(connection, [(entry.log, entry.version) for entry, _ in writes])
        return saved


def put_entries(database: Database, connection: Connection, writes: Sequence[Write]) -> None:
    """Raises `Overtaken` unless each is the next in its log. Parties come first: one order, no deadlock."""
    for entry, outline in sorted(
        writes, key=lambda write: (not party_of_log(write.entry.log), write.entry.log)
    ):
        party = party_of_log(entry.log)
        (entries, key), owners, owner = (
            _entries_of(entry.log),
            parties if party else tables,
            party or entry.log,
        )
        row = {"version": entry.version, "updated": entry.time, **(_outline_row(outline) if outline else {})}
        if entry.version == 1:
            opening = upsert(connection, owners).on_conflict_do_nothing().returning(owners.c.id)
            if not connection.execute(opening, {"id": owner, "created": entry.time, **row}).all():
                raise Overtaken
        # The entry before its owner's row, in the order that a plain move locks them.
        adding = upsert(connection, entries).on_conflict_do_nothing().returning(entries.c.version)
        try:
            if not connection.execute(adding, key | _entry_row(entry)).all():
                raise Overtaken
        except exc.IntegrityError:  # its owner has been deleted
            raise Overtaken from None
        if entry.version > 1:
            connection.execute(update(owners).filter_by(id=owner), row)
        if outline:
            _list_players(connection, owner, outline)
    if later := [(entry.log, entry.version) for entry, _ in writes if entry.version > 1]:
        database.announce(connection, later)


def _entries_of(log_id: str) -> tuple[Table, dict[str, object]]:
    party = party_of_log(log_id)
    return (schema.party_log, {"party": party}) if party else (log, {"table_id": log_id})


def _entry_row(entry: LogEntry) -> dict[str, object]:
    facts = json.dumps(entry.facts, separators=(",", ":"))
    return {"version": entry.version, "action": entry.action, "time": entry.time, "facts": facts}


def _outline_row(outline: TableOutline | PartyOutline) -> dict[str, object]:
    if isinstance(outline, PartyOutline):
        return {"code": outline.code, "table_id": outline.table, "is_kept": outline.is_kept}
    summary = json.dumps(outline.summary, separators=(",", ":"))
    return {"kind": outline.kind, "party": outline.party, "status": outline.status, "summary": summary}


def _list_players(connection: Connection, owner: str, outline: TableOutline | PartyOutline) -> None:
    wanted: dict[str, dict[str, Any]]
    if isinstance(outline, PartyOutline):
        table, key = party_players, {"party": owner}
        wanted = {player: {"player": player, **key} for player in outline.players}
    else:
        table, key = table_players, {"table_id": owner}
        wanted = {
            player: {"player": player, "seat": seat, "has_left": player in outline.left, **key}
            for player, seat in {**outline.left, **outline.seats}.items()
        }
    held = {row.player: row._asdict() for row in connection.execute(select(table).filter_by(**key))}
    if stale := [player for player, row in held.items() if row != wanted.get(player)]:
        connection.execute(delete(table).filter_by(**key).where(table.c.player.in_(stale)))
    for player in sorted(player for player, row in wanted.items() if row != held.get(player)):
        ensure_player(connection, player)
        connection.execute(insert(table), wanted[player])
