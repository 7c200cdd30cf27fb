"""Which server processes are alive, so that players on a dead one are known to have dropped."""

from sqlalchemy import delete, select

from rickety_kate.store.database import Database, upsert
from rickety_kate.store.schema import servers


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def beat(self, server: str, now: float, lifetime: float) -> set[str]:
        """Record that `server` is alive, and return all that have said so within `lifetime` seconds."""
        with self._database.write() as connection:
            insert = upsert(connection, servers).values(id=server, seen=now)
            connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_={"seen": now}))
            return set(connection.scalars(select(servers.c.id).where(servers.c.seen > now - lifetime)))

    def retire(self, server: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(servers).filter_by(id=server))

    def bury(self, silent_since: float) -> None:
        with self._database.write() as connection:
            connection.execute(delete(servers).where(servers.c.seen < silent_since))
