"""Small JSON values kept for each player."""

import json
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, delete, select

from rickety_kate.store.database import Database, upsert
from rickety_kate.store.players import ensure_player
from rickety_kate.store.schema import player_values


class Values:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, player: str, key: str) -> Any:
        """The value, or None."""
        with self._database.read() as connection:
            return get_value(connection, player, key)

    def items(self, player: str, prefix: str = "") -> dict[str, Any]:
        query = select(player_values.c.key, player_values.c.value).where(
            player_values.c.player == player, player_values.c.key.startswith(prefix, autoescape=True)
        )
        with self._database.read() as connection:
            return {key: json.loads(value) for key, value in connection.execute(query)}

    def put(self, player: str, key: str, value: object) -> None:
        self.put_all(player, {key: value})

    def settle(self, player: str, key: str, value: object) -> Any:
        """The value, which is this one unless somebody has already put another."""
        if self.get(player, key) is None:
            with self._database.write() as connection:
                ensure_player(connection, player)
                row = {"player": player, "key": key, "value": json.dumps(value)}
                connection.execute(upsert(connection, player_values).on_conflict_do_nothing(), row)
        return self.get(player, key)

    def put_all(self, player: str, values: Mapping[str, object]) -> None:
        with self._database.write() as connection:
            put_values(connection, player, values)


def get_value(connection: Connection, player: str, key: str) -> Any:
    query = select(player_values.c.value).filter_by(player=player, key=key)
    return json.loads(connection.execute(query).scalar() or "null")


def put_values(connection: Connection, player: str, values: Mapping[str, object]) -> None:
    if kept := [
        {"player": player, "key": k, "value": json.dumps(v)} for k, v in values.items() if v is not None
    ]:
        ensure_player(connection, player)
        insert = upsert(connection, player_values)
        newer = {"value": insert.excluded.value}
        connection.execute(insert.on_conflict_do_update(index_elements=["player", "key"], set_=newer), kept)
    if gone := [key for key, value in values.items() if value is None]:
        connection.execute(
            delete(player_values).filter_by(player=player).where(player_values.c.key.in_(gone))
        )
