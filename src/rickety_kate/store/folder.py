"""The user's data folder."""

import os
from pathlib import Path

import platformdirs

from rickety_kate.app.ports.storage import StoreError


def data_folder() -> Path:
    """The folder for the default database and the owner's key, made if it is missing."""
    chosen = os.environ.get("RICKETY_KATE_DATA")
    folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("rickety-kate", False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        raise unwritable(folder, cause) from None
    return folder.absolute()


def unwritable(folder: Path, cause: str | None) -> StoreError:
    return StoreError(
        f"Cannot write to the data folder {folder} ({(cause or 'unknown cause').lower()}). "
        "Set RICKETY_KATE_DATA to a folder that you can write to."
    )
