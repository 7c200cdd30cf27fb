"""Each player's history: a row for every game, holding its finished deals, and the coach's grades."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Connection, Select, Table, delete, func, literal, select

from rickety_kate.app.ports.storage import DealKey, HistoryRow
from rickety_kate.store.database import Database, upsert
from rickety_kate.store.players import ensure_player
from rickety_kate.store.schema import history_games as games
from rickety_kate.store.schema import history_grades as grades


class Histories:
    def __init__(self, database: Database) -> None:
        self._database = database

    def rows(self, player: str, games: Collection[str] | None = None) -> list[HistoryRow]:
        return [HistoryRow(*row) for row in self._all(_ROWS, player, games)]

    def records(self, player: str, games: Collection[str]) -> dict[str, str]:
        return dict(self._all(_RECORDS, player, games))

    def points_lost(self, player: str, games: Collection[str] | None = None) -> dict[DealKey, float]:
        return {DealKey(*key): lost for *key, lost in self._all(_POINTS_LOST, player, games)}

    def brought_in(self, player: str) -> tuple[int, int]:
        query = select(func.count(), func.coalesce(func.sum(func.length(games.c.record)), 0))
        [(count, size)] = self._all(query.select_from(games).where(games.c.version.is_(None)), player)
        return int(count), int(size)

    def put(
        self, player: str, rows: Collection[tuple[HistoryRow, str]], points_lost: Mapping[DealKey, float]
    ) -> None:
        with self._database.write() as connection:
            ensure_player(connection, player)
            put_games(connection, player, rows, points_lost)

    def remove(self, player: str, game: str) -> None:
        with self._database.write() as connection:
            _remove(connection, player, game)

    def review(self, player: str, key: DealKey, version: int) -> Any:
        found = self._all(select(grades.c.review).filter_by(**key._asdict(), version=version), player)
        return json.loads(found[0].review) if found else None

    def put_review(self, player: str, key: DealKey, version: int, points_lost: float, review: object) -> None:
        values = {"points_lost": points_lost, "version": version, "review": json.dumps(review)}
        with self._database.write() as connection:
            ensure_player(connection, player)
            _replace(connection, grades, [{"player": player, **key._asdict(), **values}])

    def _all(
        self, query: Select[*tuple[Any, ...]], player: str, ids: Collection[str] | None = None
    ) -> list[Any]:
        """One player's rows. `ids` narrows the first column."""
        if ids is not None:
            query = query.where(query.selected_columns[0].in_(list(ids)))
        with self._database.read() as connection:
            return list(connection.execute(query.filter_by(player=player)))


_ROWS = select(games.c.id, games.c.version, games.c.details)
_RECORDS = select(games.c.id, games.c.record)
_POINTS_LOST = select(grades.c.game, grades.c.deal, grades.c.seat, grades.c.points_lost)


def put_games(
    connection: Connection,
    player: str,
    rows: Collection[tuple[HistoryRow, str]],
    points_lost: Mapping[DealKey, float],
) -> None:
    _replace(connection, games, [{"player": player, **row._asdict(), "record": text} for row, text in rows])
    if lost := [{"player": player, **k._asdict(), "points_lost": v} for k, v in points_lost.items()]:
        connection.execute(upsert(connection, grades).on_conflict_do_nothing(), lost)


def rename_game(connection: Connection, player: str, game: str, to: str) -> None:
    columns = (literal(to) if each.name == "game" else each for each in grades.columns)
    its = select(*columns).where(grades.c.player == player, grades.c.game == game)
    connection.execute(
        upsert(connection, grades).from_select(grades.columns.keys(), its).on_conflict_do_nothing()
    )
    _remove(connection, player, game)


def _remove(connection: Connection, player: str, game: str) -> None:
    connection.execute(delete(games).filter_by(player=player, id=game))
    connection.execute(delete(grades).filter_by(player=player, game=game))


def _replace(connection: Connection, table: Table, rows: list[dict[str, object]]) -> None:
    if rows:
        insert = upsert(connection, table)
        values = {each.key: insert.excluded[each.key] for each in table.columns if not each.primary_key}
        connection.execute(
            insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values), rows
        )
