"""Each player's history: a row for every game, holding its finished deals, and the coach's grades."""

import json
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Double, ForeignKey, Integer, Table, Text, delete, func, select

from rickety_kate.store.database import Database, upsert
from rickety_kate.store.schema import metadata
from rickety_kate.store.values import Values

games = Table(
    "history_games",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("version", Integer),  # of the table that the row was made from; NULL if it came from a file
    Column("facts", Text, nullable=False),
    Column("record", Text, nullable=False),
)

grades = Table(
    "history_grades",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("points_lost", Double, nullable=False),
    Column("version", Integer),  # of the coach's review; an import brings only the points lost
    Column("review", Text),
)


class Row(NamedTuple):
    id: str
    version: int | None
    facts: dict[str, Any]


class HistoryRows:
    """Its methods block, and each touches the rows of one player only."""

    def __init__(self, database: Database, player: str) -> None:
        self._database = database
        self._player = player

    def all(self) -> list[Row]:
        query = select(games.c.id, games.c.version, games.c.facts).filter_by(player=self._player)
        with self._database.read() as connection:
            return [Row(row.id, row.version, json.loads(row.facts)) for row in connection.execute(query)]

    def get(self, game: str) -> tuple[Row, str] | None:
        """A game's row and its record."""
        with self._database.read() as connection:
            row = connection.execute(select(games).filter_by(player=self._player, id=game)).first()
        return None if row is None else (Row(row.id, row.version, json.loads(row.facts)), row.record)

    def records(self) -> dict[str, str]:
        query = select(games.c.id, games.c.record).filter_by(player=self._player)
        with self._database.read() as connection:
            return {row.id: row.record for row in connection.execute(query)}

    def brought_in(self) -> tuple[int, int]:
        """How many games came from files, and how many characters their records hold."""
        query = select(func.count(), func.coalesce(func.sum(func.length(games.c.record)), 0)).where(
            games.c.player == self._player, games.c.version.is_(None)
        )
        with self._database.read() as connection:
            count, size = connection.execute(query).one()
        return int(count), int(size)

    def put(
        self,
        rows: Collection[tuple[Row, str]],
        points_lost: Mapping[tuple[str, int, int], float] | None = None,
    ) -> None:
        """Write games, and points lost by (game, deal, seat) where none is held, all or nothing."""
        if not rows and not points_lost:
            return
        with self._database.write() as connection:
            Values.ensure_player(connection, self._player)
            for row, record in rows:
                values = {"version": row.version, "facts": json.dumps(row.facts), "record": record}
                self._replace(connection, games, {"id": row.id}, values)
            for (game, deal, seat), lost in (points_lost or {}).items():
                grade = {
                    "player": self._player,
                    "game": game,
                    "deal": deal,
                    "seat": seat,
                    "points_lost": lost,
                }
                connection.execute(upsert(connection, grades).on_conflict_do_nothing(), grade)

    def remove(self, game: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(games).filter_by(player=self._player, id=game))
            connection.execute(delete(grades).filter_by(player=self._player, game=game))

    def remove_all(self) -> None:
        with self._database.write() as connection:
            for table in (games, grades):
                connection.execute(delete(table).filter_by(player=self._player))

    def give_to(self, heir: str) -> None:
        """Move every row to another player, who keeps their own where both have one."""
        with self._database.write() as connection:
            for table in (games, grades):
                rows = connection.execute(select(table).filter_by(player=self._player)).mappings().all()
                if rows:
                    Values.ensure_player(connection, heir)
                    insert = upsert(connection, table).on_conflict_do_nothing()
                    connection.execute(insert, [{**row, "player": heir} for row in rows])
                    connection.execute(delete(table).filter_by(player=self._player))

    def points_lost(self) -> dict[tuple[str, int], dict[int, float]]:
        """For each (game, seat), the points lost in each graded deal."""
        query = select(grades.c.game, grades.c.seat, grades.c.deal, grades.c.points_lost)
        found: dict[tuple[str, int], dict[int, float]] = {}
        with self._database.read() as connection:
            for game, seat, deal, lost in connection.execute(query.filter_by(player=self._player)):
                found.setdefault((game, seat), {})[deal] = lost
        return found

    def review(self, game: str, deal: int, seat: int, version: int) -> Any:
        """The review that this version of the coach gave, or None."""
        query = select(grades.c.review).filter_by(
            player=self._player, game=game, deal=deal, seat=seat, version=version
        )
        with self._database.read() as connection:
            return json.loads(connection.execute(query).scalar() or "null")

    def put_review(self, game: str, deal: int, seat: int, version: int, review: Mapping[str, Any]) -> None:
        values = {"points_lost": review["points_lost"], "version": version, "review": json.dumps(review)}
        with self._database.write() as connection:
            Values.ensure_player(connection, self._player)
            self._replace(connection, grades, {"game": game, "deal": deal, "seat": seat}, values)

    def _replace(
        self, connection: Connection, table: Table, key: dict[str, Any], values: dict[str, Any]
    ) -> None:
        insert = upsert(connection, table).values(player=self._player, **key, **values)
        connection.execute(insert.on_conflict_do_update(index_elements=["player", *key], set_=values))
