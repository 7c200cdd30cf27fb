"""Finding, listing and deleting tables."""

import json
from collections.abc import Collection

from sqlalchemy import Select, delete, select

from rickety_kate.app.ports.storage import Listing
from rickety_kate.store.database import Database
from rickety_kate.store.schema import party_players, table_players, tables


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(
        self,
        player: str,
        limit: int | None = 50,
        *,
        statuses: Collection[str] = (),
        kinds: Collection[str] = (),
        with_left: bool = False,
    ) -> list[Listing]:
        query = (
            select(tables, table_players.c.seat).join(table_players).where(table_players.c.player == player)
        )
        if statuses:
            # `|| ''` keeps the planner on this player's few tables, and off everyone's with that status.
            query = query.where((tables.c.status + "").in_(statuses))
        if not with_left:
            query = query.where(~table_players.c.has_left)
        if kinds:
            query = query.where(tables.c.kind.in_(kinds))
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(tables.c.updated.desc()).limit(limit)).all()
        return [
            Listing(r.id, r.kind, r.status, r.version, r.created, r.updated, r.seat, json.loads(r.summary))
            for r in rows
        ]

    def versions_of(self, player: str) -> dict[str, int]:
        query = select(tables.c.id, tables.c.version).join(table_players)
        with self._database.read() as connection:
            rows = connection.execute(
                query.where(table_players.c.player == player, tables.c.status != "lobby")
            )
            return {row.id: row.version for row in rows}

    def with_code(self, code: str, used_since: float) -> str | None:
        with self._database.read() as connection:
            found = connection.execute(select(tables.c.id, tables.c.updated).filter_by(code=code)).first()
            last = found and (connection.execute(_last_of_party(found.id)).first() or found)
        return last.id if last and last.updated >= used_since else None

    def last_of_party(self, table_id: str) -> str | None:
        with self._database.read() as connection:
            return connection.execute(_last_of_party(table_id)).scalar()

    def of_party(self, party: str) -> list[str]:
        query = select(tables.c.id).filter_by(party=party).order_by(tables.c.number)
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def parties_of(self, player: str, limit: int | None) -> list[str]:
        query = select(tables.c.id).join(party_players).where(party_players.c.player == player)
        with self._database.read() as connection:
            return list(connection.scalars(query.order_by(tables.c.updated.desc()).limit(limit)))

    def delete(self, table_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(tables).filter_by(id=table_id))

    def delete_lobbies(self, idle_since: float, keep: Collection[str] = ()) -> int:
        idle = (tables.c.status == "lobby", tables.c.updated < idle_since, tables.c.id.not_in(keep))
        with self._database.write() as connection:
            return connection.execute(delete(tables).where(*idle, ~tables.c.is_kept)).rowcount


def _last_of_party(table_id: str) -> Select[str, float]:
    given = tables.alias()
    party = select(given.c.party).where(given.c.id == table_id).scalar_subquery()
    query = select(tables.c.id, tables.c.updated).where(tables.c.party == party)
    return query.order_by(tables.c.number.desc()).limit(1)
