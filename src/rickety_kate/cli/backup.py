"""`rickety-kate backup`: a copy of the database, which is safe to take while games are being played."""

import os
from pathlib import Path
from typing import Annotated

import typer

from rickety_kate.app.ports.storage import StoreError
from rickety_kate.cli.errors import Refusal
from rickety_kate.sentences import terminal as say
from rickety_kate.store.backup import back_up


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.", readable=False)],
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="RICKETY_KATE_DATABASE",
            help="sqlite:///PATH. By default the file in your data folder.",
        ),
    ] = None,
) -> None:
    """Copy every game, history and grade to one SQLite file."""
    target = Path(os.path.expanduser(file))
    try:
        source, games = back_up(database, target)
    except StoreError as error:
        raise Refusal(str(error)) from None
    print(say.BACKED_UP(source=str(source), target=str(target), tables=games))
