"""Transactions, the same on SQLite and PostgreSQL."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, cast

from sqlalchemy import Connection, Engine, Table, exc

from rickety_kate.app.ports.storage import StoreError

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert


class Database:
    """Its methods block: an event loop calls them in threads."""

    def __init__(self, name: str, reader: Engine, writer: Engine) -> None:
        self.name = name  # safe to show: no password
        self._reader = reader
        self._writer = writer

    def read(self) -> AbstractContextManager[Connection]:
        return self._transaction(self._reader)

    def write(self) -> AbstractContextManager[Connection]:
        """A transaction that is on disk when the block ends."""
        return self._transaction(self._writer)

    def check(self) -> None:
        with self.write() as connection:
            connection.exec_driver_sql("SELECT 1")

    def announce(self, connection: Connection, changes: list[tuple[str, int]]) -> None:
        """Tell other processes these logs' new versions on commit, if the database can."""

    def listen(self, changed: Callable[[str, int], None], missed: Callable[[], None]) -> None:
        """Call `changed` from a thread for each announcement, and `missed` when some may have been lost."""

    def close(self) -> None:
        self._reader.dispose()
        self._writer.dispose()

    @contextmanager
    def _transaction(self, engine: Engine) -> Iterator[Connection]:
        try:
            with engine.begin() as connection:
                yield connection
        except exc.IntegrityError:
            raise
        except exc.DBAPIError as error:
            raise StoreError(f"Cannot use the database {self.name}: {first_line(error.orig)}") from error
        except exc.TimeoutError as error:
            raise StoreError(f"Cannot use the database {self.name}: it is too busy") from error


def upsert(connection: Connection, table: Table) -> "Insert":
    """An INSERT that has the ON CONFLICT clauses, which the two dialects spell alike."""
    if connection.dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return cast("Insert", postgresql.insert(table))


def first_line(error: object) -> str:
    return str(error).strip().partition("\n")[0]
