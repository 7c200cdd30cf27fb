"""SQLite: the default, one file in the data folder."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, create_engine, event

from rickety_kate.app.ports.storage import StoreError
from rickety_kate.store.database import Database
from rickety_kate.store.folder import unwritable
from rickety_kate.store.migrations import known_revisions
from rickety_kate.store.versions import FIRST_TABLES, another_programs, check_version

# Checking reads every page. Past this size it would hold up the start, and damage is reported when it is met.
_LARGEST_CHECKED = 64 * 2**20
_PATIENCE = 15.0  # with a lock, as it opens
_PATIENCE_IN_PLAY = 2.0  # then the player is told, and their move is sent again
_OLDEST = (3, 35)  # the first with RETURNING


def open_sqlite(path: Path, in_data_folder: bool = False) -> Database:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Rickety Kate needs 3.35 or later. "
            "Use a newer Python, such as one from python.org or uv."
        )
    try:
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        if in_data_folder:
            raise unwritable(path.parent, error.strerror) from None
        raise StoreError(
            f"Cannot keep a database in {path.parent} ({str(error.strerror).lower()})."
        ) from None
    if path.is_dir():
        raise StoreError(f"The database {path} is a folder, not a file.")
    if path.exists():
        if not os.access(path, os.R_OK | os.W_OK):
            raise StoreError(f"Cannot write to the database {path} (permission denied).")
        inspect_file(path)
    return Database(str(path), _engine(path, "BEGIN", 4), _engine(path, "BEGIN IMMEDIATE", 1))


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file_uri(path.absolute())}?mode=ro", uri=True, timeout=_PATIENCE)


def file_uri(path: PurePath) -> str:
    """Unlike `as_uri`, it leaves a Windows share's server in the path, since SQLite refuses any host."""
    return "file:///" + quote(os.fsencode(path.as_posix()), safe="/:").removeprefix("/")


def inspect_file(path: Path) -> None:
    """Look through a read-only connection, so that a file we refuse is left exactly as it was."""
    try:
        with closing(read_only(path)) as connection:
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if 0 < path.stat().st_size < 512:
                raise sqlite3.DatabaseError("file is cut short")  # SQLite takes one byte for an empty file
            if path.stat().st_size <= _LARGEST_CHECKED:
                (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
                if verdict != "ok":
                    raise sqlite3.DatabaseError("it fails SQLite's integrity check")
            row = None
            if "alembic_version" in names:
                row = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            if row and row[0] in known_revisions() and not names >= FIRST_TABLES:
                raise sqlite3.DatabaseError("a table is missing")
    except sqlite3.OperationalError as error:
        raise StoreError(f"Cannot use the database {path}: {error}") from None
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise StoreError(
            f"The database {path} is damaged ({error}) and has been left untouched. "
            "Restore a backup, or move it aside to start afresh."
        ) from None
    if names and row is None:
        raise another_programs(str(path))
    check_version(str(path), row and row[0])


def _engine(path: Path, begin: str, connections: int) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _PATIENCE_IN_PLAY, "isolation_level": None},
        pool_size=connections,
        max_overflow=0,
        pool_timeout=2 * _PATIENCE_IN_PLAY if connections == 1 else _PATIENCE,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        _use_wal(connection)
        connection.execute("PRAGMA synchronous=FULL")  # NORMAL can lose commits when the power fails
        connection.execute("PRAGMA fullfsync=ON")  # or macOS leaves them in the drive's cache
        connection.execute("PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine


def _use_wal(connection: sqlite3.Connection) -> None:
    # When two processes make the file at once, this one statement fails without waiting for the lock.
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
