"""Finding, listing and deleting tables."""

import json
from collections.abc import Collection

from sqlalchemy import delete, select

from rickety_kate.app.ports.storage import Listing
from rickety_kate.store.database import Database
from rickety_kate.store.schema import table_players, tables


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
            Listing(
                r.id,
                r.kind,
                r.status,
                r.version,
                r.created,
                r.updated,
                r.seat,
                json.loads(r.summary),
                r.party,
            )
            for r in rows
        ]

    def versions_of(self, player: str) -> dict[str, int]:
        query = select(tables.c.id, tables.c.version).join(table_players)
        with self._database.read() as connection:
            rows = connection.execute(
                query.where(table_players.c.player == player, tables.c.status != "lobby")
            )
            return {row.id: row.version for row in rows}

    def delete(self, table_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(tables).filter_by(id=table_id))
