"""Which server processes are alive, and who is connected through each."""

import json
from collections.abc import Collection, Mapping

from sqlalchemy import and_, delete, insert, select, update

from rickety_kate.app.ports.storage import Attending, party_log
from rickety_kate.parties.gathering import Connections
from rickety_kate.store.database import Database, upsert
from rickety_kate.store.schema import parties, presence, servers


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def attend(
        self, server: str, now: float, changed: Mapping[str, Connections], dead: Collection[str]
    ) -> bool:
        rows = [
            {"server": server, "party": party, "connections": json.dumps(sorted(connections))}
            for party, connections in changed.items()
            if connections
        ]
        with self._database.write() as connection:
            was_known = bool(
                connection.execute(update(servers).filter_by(id=server).values(seen=now)).rowcount
            )
            if not was_known:
                connection.execute(
                    upsert(connection, servers).on_conflict_do_nothing(), {"id": server, "seen": now}
                )
            if changed:
                connection.execute(
                    delete(presence).filter_by(server=server).where(presence.c.party.in_(changed))
                )
                # One that is locked is being written to, which marks the visit as well.
                visited = select(parties.c.id).where(parties.c.id.in_(changed))
                visited = visited.with_for_update(key_share=True, skip_locked=True)
                connection.execute(update(parties).where(parties.c.id.in_(visited)).values(updated=now))
                self._database.announce(connection, [(party_log(party), 0) for party in changed])
            if rows:
                connection.execute(insert(presence), rows)
            if dead:
                connection.execute(delete(servers).where(servers.c.id.in_(list(dead))))
        return was_known

    def attendance(self, wanted: Collection[str], besides: str) -> dict[str, Attending]:
        theirs = and_(presence.c.server == servers.c.id, presence.c.party.in_(list(wanted)))
        query = select(servers, presence.c.party, presence.c.connections).outerjoin(presence, theirs)
        found: dict[str, Attending] = {}
        with self._database.read() as connection:
            for server, seen, party, connections in connection.execute(query.where(servers.c.id != besides)):
                its = found.setdefault(server, Attending(seen, {}))
                if party:
                    its.connections[party] = frozenset(map(tuple, json.loads(connections)))
        return found
