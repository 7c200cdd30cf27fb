"""Bringing a database up to this version's schema."""

from sqlalchemy import Connection, inspect, text

from rickety_kate.app.storage import StoreError
from rickety_kate.store import migrations
from rickety_kate.store.database import Database

_MIGRATION_LOCK = 0x4B617465  # "Kate"


def check_version(name: str, revision: str | None) -> None:
    if revision is None or revision in migrations.known_revisions():
        return
    if not str(revision).isdigit():
        raise StoreError(f"The database {name} belongs to another program and has been left untouched.")
    raise StoreError(
        f"The database {name} is from a newer version of Rickety Kate and has been left untouched. "
        "Upgrade to open it."
    )


def bring_up_to_date(database: Database) -> None:
    """Migrate in one transaction, which processes that start together take in turn."""
    with database.write() as connection:
        if connection.dialect.name == "postgresql":
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        revision = _revision(connection)
        check_version(database.name, revision)
        if revision != migrations.known_revisions()[-1]:
            migrations.upgrade(connection)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()
