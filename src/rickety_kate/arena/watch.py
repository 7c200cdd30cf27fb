"""What each worker's bot is doing, noted where the match can read it if the worker dies.

A bot stuck in compiled code holds the interpreter's lock, so no Python thread of its process can stop it.
"""

import faulthandler
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from rickety_kate.arena.match import MatchFailure
from rickety_kate.core import View
from rickety_kate.formats.position import request_for

GRACE = 2.0  # seconds in which the ordinary timeout may speak first
_files: tuple[BinaryIO, int] | None = None


def start(folder: Path) -> None:
    """Watch this process from now on. It must be a worker, since a hang ends it."""
    global _files
    _files = (folder / str(os.getpid())).open("wb", buffering=0), os.open(os.devnull, os.O_WRONLY)


@contextmanager
def watching(who: str, view: View | None, timeout: float | None) -> Iterator[None]:
    """Run outside code. `who` opens the sentence that will say how it failed."""
    if _files is None:
        yield
        return
    note, nowhere = _files
    note.seek(0)
    note.write(json.dumps([who, view and request_for(view), timeout, time.time()]).encode() + b"\n")
    if timeout is not None:
        faulthandler.dump_traceback_later(timeout + GRACE, exit=True, file=nowhere)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        note.seek(0)
        note.write(b"\n")


def cause_of_death(folder: Path, pid: int | None, status: int) -> MatchFailure | None:
    """What ended that worker, if it was in outside code."""
    try:
        who, position, timeout, started = json.loads((folder / str(pid)).read_bytes().partition(b"\n")[0])
    except (OSError, ValueError):
        return None
    if timeout is not None and time.time() - started >= timeout:
        return MatchFailure(f"{who} gave no answer in {timeout:g} s", position)
    how = f"signal {-status}" if status < 0 else f"status {status}"
    return MatchFailure(f"{who} ended its process with {how}", position)
