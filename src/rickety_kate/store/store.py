"""Opening the store."""

from pathlib import Path

from sqlalchemy import URL, exc, make_url

from rickety_kate.app.ports.storage import StoreError
from rickety_kate.store.database import Database
from rickety_kate.store.folder import data_folder
from rickety_kate.store.games import Games
from rickety_kate.store.history import Histories
from rickety_kate.store.logs import Logs
from rickety_kate.store.parties import Parties
from rickety_kate.store.players import Players
from rickety_kate.store.servers import Servers
from rickety_kate.store.sqlite import open_sqlite
from rickety_kate.store.values import Values
from rickety_kate.store.versions import bring_up_to_date

DATABASE_FILE = "games.sqlite3"


class Store:
    """A database, migrated and ready. `url` is `sqlite:///PATH` or `postgresql://…`; None is the default."""

    def __init__(self, url: str | None = None) -> None:
        self.database = _open(url)
        try:
            bring_up_to_date(self.database)
        except BaseException:
            self.database.close()
            raise
        self.read, self.write, self.close = self.database.read, self.database.write, self.database.close
        self.logs = Logs(self.database)
        self.games = Games(self.database)
        self.parties = Parties(self.database)
        self.values = Values(self.database)
        self.history = Histories(self.database)
        self.players = Players(self.database)
        self.servers = Servers(self.database)


def locate(text: str | None) -> Path | URL:
    """An SQLite database's file, or a PostgreSQL database's address."""
    if not text:
        return data_folder() / DATABASE_FILE
    unknown = StoreError("The database must be given as sqlite:///PATH or postgresql://USER@HOST/NAME.")
    try:
        url = make_url(text.strip())
    except (exc.ArgumentError, ValueError):
        raise unknown from None
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise StoreError("An SQLite database needs a file, as in sqlite:///games.sqlite3.")
        return Path(str(url.database)).expanduser().absolute()
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise unknown
    return url


def _open(text: str | None) -> Database:
    url = locate(text)
    if isinstance(url, Path):
        return open_sqlite(url, in_data_folder=not text)
    try:
        from rickety_kate.store.postgres import Postgres
    except ImportError:
        raise StoreError(
            "PostgreSQL needs its driver. In a clone of Rickety Kate, use ./run --with postgres, "
            'or pip install ".[postgres]"'
        ) from None
    return Postgres(url)
