"""Alembic migrations. A revision's id is the number that starts its file's name."""

from pathlib import Path

from sqlalchemy import Connection

_FOLDER = Path(__file__).parent


def known_revisions() -> list[str]:
    """Oldest first. Read from the file names, so that an up-to-date database never imports Alembic."""
    return sorted(path.name.partition("_")[0] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrate within the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
