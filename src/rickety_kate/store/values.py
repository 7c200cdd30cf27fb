"""Small JSON values kept for each player."""

import json
import time
from typing import Any

from sqlalchemy import Connection, delete, select

from rickety_kate.store.database import Database, upsert
from rickety_kate.store.schema import player_values, players


class Values:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, player: str, key: str) -> Any:
        """The value, or None."""
        query = select(player_values.c.value).filter_by(player=player, key=key)
        with self._database.read() as connection:
            return json.loads(connection.execute(query).scalar() or "null")

    def items(self, player: str, prefix: str = "") -> dict[str, Any]:
        query = select(player_values.c.key, player_values.c.value).where(
            player_values.c.player == player, player_values.c.key.startswith(prefix, autoescape=True)
        )
        with self._database.read() as connection:
            return {key: json.loads(value) for key, value in connection.execute(query)}

    def put(self, player: str, key: str, value: object) -> None:
        text = json.dumps(value)
        with self._database.write() as connection:
            self.ensure_player(connection, player)
            insert = upsert(connection, player_values).values(player=player, key=key, value=text)
            connection.execute(
                insert.on_conflict_do_update(index_elements=["player", "key"], set_={"value": text})
            )

    def forget(self, player: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(player_values).filter_by(player=player))

    @staticmethod
    def ensure_player(connection: Connection, player: str) -> None:
        """A player has a row only once there is something to keep, so visits alone store nothing."""
        row = {"id": player, "created": time.time()}
        connection.execute(upsert(connection, players).on_conflict_do_nothing(), row)
