"""Copying an SQLite database while it is in use. It is only read, so it is neither made nor migrated."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from rickety_kate.app.ports.storage import StoreError
from rickety_kate.store.sqlite import inspect_file, read_only
from rickety_kate.store.store import locate


def back_up(url: str | None, target: Path) -> tuple[Path, int]:
    """The file that was copied, and how many tables of play it holds."""
    source = locate(url)
    if not isinstance(source, Path):
        raise StoreError("That database is PostgreSQL: back it up with pg_dump, as docs/hosting.md shows.")
    try:
        if not source.is_file() or not source.stat().st_size:
            raise StoreError(f"There is no database at {source}, so there is nothing to back up.")
        if target.exists():
            raise StoreError(f"{target} already exists, and has been left untouched. Name a new file.")
        inspect_file(source)
        # Under another name until it is whole, so that a full disk leaves nothing that passes for a backup.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            with closing(read_only(source)) as connection:
                connection.execute("VACUUM INTO ?", (str(draft),))
            with closing(read_only(draft)) as copy:
                (games,) = copy.execute("SELECT count(*) FROM tables").fetchone()
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            with suppress(OSError):  # a share or a memory stick may have no permissions to set
                draft.chmod(0o600)
            draft.rename(target)
    except OSError as error:
        raise StoreError(f"Cannot write {target} ({str(error.strerror).lower()}).") from None
    except sqlite3.Error as error:
        raise StoreError(f"Cannot back up {source} to {target}: {error}.") from None
    return source, games
