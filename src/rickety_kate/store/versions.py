"""Bringing a database up to this version's schema."""

from sqlalchemy import Connection, inspect, text

from rickety_kate.app.ports.storage import StoreError
from rickety_kate.store import migrations
from rickety_kate.store.database import Database

_MIGRATION_LOCK = 0x4B617465  # "Kate"
_TRIES = 8  # while another process has an SQLite file locked to migrate it

FIRST_TABLES = {"players", "player_values", "tables", "table_players", "log", "servers"}


def another_programs(name: str) -> StoreError:
    return StoreError(f"The database {name} belongs to another program and has been left untouched.")


def check_version(name: str, revision: str | None) -> None:
    if revision is None or revision in migrations.known_revisions():
        return
    if not str(revision).isdigit():
        raise another_programs(name)
    raise StoreError(
        f"The database {name} is from a newer version of Rickety Kate and has been left untouched. "
        "Upgrade to open it."
    )


def bring_up_to_date(database: Database) -> None:
    """Migrate in one transaction, which processes that start together take in turn."""
    for tries_left in reversed(range(_TRIES)):
        with database.read() as connection:
            if _is_up_to_date(database.name, connection):
                return
        try:
            return _migrate(database)
        except StoreError as error:
            if not tries_left or "database is locked" not in str(error):
                raise


def _migrate(database: Database) -> None:
    with database.write() as connection:
        if connection.dialect.name == "postgresql":
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            if not connection.scalar(text("SELECT has_schema_privilege(current_schema(), 'CREATE')")):
                role = connection.scalar(text("SELECT quote_ident(current_user)"))
                raise StoreError(
                    f"The role {role} may not create tables in the database {database.name}. Make it the "
                    f"database's owner, or run there: GRANT USAGE, CREATE ON SCHEMA public TO {role};"
                )
        if not _is_up_to_date(database.name, connection):
            migrations.upgrade(connection)


def _is_up_to_date(name: str, connection: Connection) -> bool:
    tables = set(inspect(connection).get_table_names())
    if not tables:
        return False
    if not tables >= {"alembic_version", *FIRST_TABLES}:
        raise another_programs(name)
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    check_version(name, revision)
    return bool(revision == migrations.known_revisions()[-1])
