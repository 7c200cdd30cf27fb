"""`play --record FILE`: the finished deals, kept up to date."""

import os
from datetime import date
from pathlib import Path

from rickety_kate.cli.errors import Refusal
from rickety_kate.cli.play.local import LocalPlay
from rickety_kate.formats.record import BadRecord, Record, read_record, write_record
from rickety_kate.formats.text import quote


class Recorder:
    """Making one checks the file, so that a bad path is found before the game and not after it."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.expanduser(path))
        try:
            fault = self._fault()
        except OSError as error:
            fault = _cause(error)
        if fault:
            raise self._refusal(fault)

    def keep_up(self, table: LocalPlay) -> None:
        """Write between deals. A pipe would get the game many times, and a fault can wait for the end."""
        if self.path.is_file() or not self.path.exists():
            try:
                self.write(table)
            except Refusal:
                return

    def write(self, table: LocalPlay) -> bool:
        """False if there is no finished deal to write, and the file is left as it was."""
        if not table.game.deals[0].is_over:
            return False
        tags = {"Date": date.today().isoformat()} | ({"Aided": "yes"} if table.state["you"]["aided"] else {})
        try:
            write_record(Record(table.game, table.names, table.levels, tags), self.path)
        except OSError as error:
            raise self._refusal(f"{_cause(error)}. The game is still in your history") from None
        return True

    def _fault(self) -> str | None:
        path = self.path
        if path.is_dir():
            return "it is a folder"
        if not path.exists() or path.is_file():
            folder = path.resolve().parent
            if not folder.is_dir():
                return "its folder does not exist"
            if not os.access(folder, os.W_OK):
                return "its folder cannot be written to"
        if path.exists() and not os.access(path, os.W_OK):
            return "it cannot be written to"
        if path.is_file() and path.stat().st_size:
            try:
                read_record(path)
            except BadRecord:
                return "it holds something other than a game record, which would be lost"
        return None

    def _refusal(self, cause: str) -> Refusal:
        return Refusal(f"Cannot record to {quote(self.path, 200)}: {cause}")


def _cause(error: OSError) -> str:
    return (error.strerror or "it cannot be written to").lower()
