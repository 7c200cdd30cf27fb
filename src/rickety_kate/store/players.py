"""All that is kept for one player, apart from their tables."""

import time

from sqlalchemy import Connection, delete, literal, select

from rickety_kate.store.database import Database, upsert
from rickety_kate.store.schema import history_games, history_grades, player_values, players

_OF_A_PLAYER = (history_games, history_grades, player_values)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def hand_over(self, player: str, to: str) -> None:
        with self._database.write() as connection:
            ensure_player(connection, to)
            for table in _OF_A_PLAYER:
                columns = (literal(to) if each.name == "player" else each for each in table.columns)
                theirs = select(*columns).where(table.c.player == player)
                connection.execute(
                    upsert(connection, table)
                    .from_select(table.columns.keys(), theirs)
                    .on_conflict_do_nothing()
                )
                connection.execute(delete(table).filter_by(player=player))

    def forget(self, player: str) -> None:
        with self._database.write() as connection:
            for table in _OF_A_PLAYER:
                connection.execute(delete(table).filter_by(player=player))


def ensure_player(connection: Connection, player: str) -> None:
    """A player has a row only once there is something to keep, so visits alone store nothing."""
    connection.execute(
        upsert(connection, players).on_conflict_do_nothing(), {"id": player, "created": time.time()}
    )
