"""Each table's log: the only record of what happened there."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Executable, Table, bindparam, delete, exc, insert, select, update

from rickety_kate.app.ports.storage import Cover, LogEntry, Write
from rickety_kate.store.database import Database, upsert
from rickety_kate.store.players import ensure_player
from rickety_kate.store.schema import log, party_players, table_players, tables

_STEP = (
    update(tables)
    .where(tables.c.id.in_(bindparam("ids", expanding=True)))
    .values(version=tables.c.version + 1, updated=bindparam("now"))
)


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert: Executable | None = None  # built once: every move runs it

    def create(self, first: LogEntry, cover: Cover, kind: str, code: str | None) -> bool:
        """Start a table's log. False if the id or the code is taken."""
        row: dict[str, object] = {"id": first.table_id, "code": code, "kind": kind, "version": first.version}
        row |= {"created": first.time, "updated": first.time, **_cover_row(cover)}
        with self._database.write() as connection:
            statement = upsert(connection, tables).on_conflict_do_nothing().returning(tables.c.id)
            if not connection.execute(statement, row).all():
                return False
            connection.execute(insert(log), _entry_row(first))
            _seat_players(connection, first.table_id, cover)
            return True

    def append(self, writes: Sequence[Write]) -> set[str]:
        """Commit one entry each for several tables, and return the tables whose entry went in.

        An entry is left out if another process took its version or its action first, or deleted its table.
        """
        try:
            return self._append(
                sorted(writes, key=lambda write: write.entry.table_id)
            )  # one order: no deadlock
        except exc.IntegrityError:
            # A table has been deleted, which must not cost the others their moves.
            return set().union(*(self.append([write]) for write in writes)) if len(writes) > 1 else set()

    def read(self, table_id: str, after: int = 0) -> list[LogEntry]:
        query = select(log).where(log.c.table_id == table_id, log.c.version > after).order_by(log.c.version)
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        return [LogEntry(table_id, row.version, row.action, row.time, json.loads(row.facts)) for row in rows]

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        """The latest version of each of these tables that still exists."""
        ids = list(table_ids)
        found: dict[str, int] = {}
        with self._database.read() as connection:
            for start in range(0, len(ids), 1000):
                query = select(tables.c.id, tables.c.version).where(
                    tables.c.id.in_(ids[start : start + 1000])
                )
                found |= {row.id: row.version for row in connection.execute(query)}
        return found

    def _append(self, writes: Sequence[Write]) -> set[str]:
        # The statements are few however many tables share them: this thread waits for the GIL after each.
        with self._database.write() as connection:
            if self._insert is None:
                self._insert = upsert(connection, log).on_conflict_do_nothing().returning(log.c.table_id)
            saved = set(connection.scalars(self._insert, [_entry_row(entry) for entry, *_ in writes]).all())
            writes = [write for write in writes if write.entry.table_id in saved]
            if not writes:
                return saved
            connection.execute(_STEP, {"ids": list(saved), "now": max(write.now for write in writes)})
            for entry, cover, _ in writes:
                if cover:
                    connection.execute(update(tables).filter_by(id=entry.table_id), _cover_row(cover))
                    _seat_players(connection, entry.table_id, cover)
            self._database.announce(connection, [(entry.table_id, entry.version) for entry, *_ in writes])
        return saved


def _entry_row(entry: LogEntry) -> dict[str, object]:
    return {
        "table_id": entry.table_id,
        "version": entry.version,
        "action": entry.action,
        "time": entry.time,
        "facts": json.dumps(entry.facts, separators=(",", ":")),
    }


def _cover_row(cover: Cover) -> dict[str, object]:
    row = {"status": cover.status, "summary": json.dumps(cover.summary, separators=(",", ":"))}
    party = cover.party
    return {**row, **({"party": party.id, "number": party.number, "is_kept": party.is_kept} if party else {})}


def _seat_players(connection: Connection, table_id: str, cover: Cover) -> None:
    seats = (
        {"player": player, "seat": seat, "has_left": player in cover.left}
        for player, seat in {**cover.left, **cover.seats}.items()
    )
    _set_players(connection, table_players, {"table_id": table_id}, list(seats))
    if cover.party and cover.party.players is not None:
        people: list[dict[str, Any]] = [
            {"player": each, "table_id": table_id} for each in cover.party.players
        ]
        _set_players(connection, party_players, {"party": cover.party.id}, people)


def _set_players(
    connection: Connection, table: Table, key: dict[str, str], rows: list[dict[str, Any]]
) -> None:
    wanted = {row["player"]: row | key for row in rows}
    if {row.player: row._asdict() for row in connection.execute(select(table).filter_by(**key))} == wanted:
        return
    connection.execute(delete(table).filter_by(**key))
    for player in sorted(wanted):
        ensure_player(connection, player)
        connection.execute(insert(table), wanted[player])
