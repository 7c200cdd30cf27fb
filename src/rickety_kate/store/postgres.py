"""PostgreSQL: shared by any number of servers, which it tells of each other's moves."""

import logging
import threading
from collections.abc import Callable

import psycopg
from sqlalchemy import URL, Connection, create_engine, text

from rickety_kate.store.database import Database, first_line

logger = logging.getLogger(__name__)

_CHANNEL = "rickety_kate"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")
# Without these, a database that has lost power or network is waited on for a quarter of an hour.
_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}


class Postgres(Database):
    def __init__(self, url: URL) -> None:
        self._engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query}),
            pool_size=4,
            max_overflow=4,
            pool_pre_ping=True,
            hide_parameters=True,
        )
        # A password may also be in the query.
        super().__init__(url.set(query={}).render_as_string(), self._engine, self._engine)
        self._closed = threading.Event()

    def announce(self, connection: Connection, changes: list[tuple[str, int]]) -> None:
        connection.execute(_NOTIFY, {"notices": [f"{table} {version}" for table, version in changes]})

    def listen(self, changed: Callable[[str, int], None], missed: Callable[[], None]) -> None:
        threading.Thread(target=self._listen, args=(changed, missed), name="notices", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        super().close()

    def _listen(self, changed: Callable[[str, int], None], missed: Callable[[], None]) -> None:
        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        lost = False
        while not self._closed.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    if lost:
                        logger.info("Listening to the database again")
                    lost = False
                    missed()  # only now, so that nothing falls between the re-read and the notices
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=0.5):
                            table, _, version = notice.payload.partition(" ")
                            if version.isdecimal():
                                changed(table, int(version))
            except psycopg.Error as error:
                if not lost and not self._closed.is_set():
                    logger.warning("Lost the database's notices, and will keep trying: %s", first_line(error))
                lost = True
                self._closed.wait(0.5)
