"""`play --record FILE`: the finished deals, kept up to date."""

import os
from datetime import date
from pathlib import Path

from rickety_kate.cli.errors import Refusal
from rickety_kate.cli.play.local import LocalPlay
from rickety_kate.formats.record import BadRecord, Record, read_record, write_record
from rickety_kate.formats.text import quote
from rickety_kate.sentences import Message, files
from rickety_kate.sentences import terminal as say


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
            raise self._refusal(say.STILL_IN_HISTORY(fault=_cause(error))) from None
        return True

    def _fault(self) -> Message | None:
        path = self.path
        if path.is_dir():
            return files.A_FOLDER()
        if not path.exists() or path.is_file():
            folder = path.resolve().parent
            if not folder.is_dir():
                return say.NO_FOLDER()
            if not os.access(folder, os.W_OK):
                return say.FOLDER_READ_ONLY()
        if path.exists() and not os.access(path, os.W_OK):
            return say.READ_ONLY()
        if path.is_file() and path.stat().st_size:
            try:
                read_record(path)
            except BadRecord:
                return say.NOT_A_RECORD()
        return None

    def _refusal(self, cause: Message) -> Refusal:
        return Refusal(say.CANNOT_RECORD(path=quote(self.path, 200), fault=cause))


def _cause(error: OSError) -> Message:
    return say.CANNOT_WRITE(cause=error.strerror.lower()) if error.strerror else say.READ_ONLY()
