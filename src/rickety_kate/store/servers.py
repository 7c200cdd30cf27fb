"""Which server processes are alive, so that players on a dead one are known to have dropped."""

from collections.abc import Collection

from sqlalchemy import delete, select

from rickety_kate.store import schema
from rickety_kate.store.database import Database, upsert


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def beat(self, server: str, now: float) -> dict[str, float]:
        with self._database.write() as connection:
            insert = upsert(connection, schema.servers).values(id=server, seen=now)
            connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_={"seen": now}))
            return {row.id: row.seen for row in connection.execute(select(schema.servers))}

    def retire(self, servers: Collection[str]) -> None:
        with self._database.write() as connection:
            connection.execute(delete(schema.servers).where(schema.servers.c.id.in_(list(servers))))
