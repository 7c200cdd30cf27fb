"""A bot that is another program, spoken to in the engine protocol."""

import atexit
import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any

from rickety_kate.bots.base import Bot
from rickety_kate.bots.outside.protocol import LINE_LIMIT, read_lines, request_for
from rickety_kate.core import View
from rickety_kate.formats.text import quote

MOVE_TIMEOUT = 60.0


class BotFailure(Exception):
    """A bot crashed, hung or answered illegally. The message reads on from the bot's name."""


@dataclass(frozen=True)
class EngineBot(Bot):
    """Asks `command` for each choice. Requests carry no state, so any idle copy of the program will do."""

    command: tuple[str, ...]
    timeout: float | None = MOVE_TIMEOUT

    def pass_cards(self, view: View) -> Sequence[str]:
        cards: list[str] = self._ask(view, "cards", list)
        return cards

    def play(self, view: View) -> str:
        return str(self._ask(view, "card", str))

    def choose_moon(self, view: View) -> str:
        return str(self._ask(view, "choice", str))

    def _ask(self, view: View, key: str, kind: type) -> Any:
        process = _borrow(self.command)
        try:
            line = process.ask(json.dumps(request_for(view), separators=(",", ":")), self.timeout)
            value = _read_reply(line, key, kind)
        except BaseException:
            # Whatever it says next could be taken for the answer to another request.
            process.close()
            raise
        with _lock:
            _idle.setdefault(self.command, []).append(process)
        return value


def _read_reply(line: bytes, key: str, kind: type) -> Any:
    if len(line) > LINE_LIMIT:
        raise BotFailure(f"sent a line of more than {LINE_LIMIT:,} bytes")
    shown = quote(line.decode(errors="replace").strip(), 120)
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        raise BotFailure(f"sent {shown}, which is not JSON (send logs to standard error)") from None
    if isinstance(reply, dict) and isinstance(reply.get(key), kind):
        return reply[key]
    if isinstance(reply, dict) and "error" in reply:
        raise BotFailure(f"refused the request: {quote(reply['error'], 200)}")
    raise BotFailure(f'sent {shown}, which has no "{key}" {"list" if kind is list else "text"}')


class _Process:
    """One running engine. A thread talks to it, since pipes have no portable timeout."""

    def __init__(self, command: tuple[str, ...]) -> None:
        try:
            # In a session of its own, it can be ended with all its children, and Ctrl-C passes it by.
            self._child = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise BotFailure(f"could not be started: {error.strerror}") from None
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._converse, name="engine", daemon=True).start()
        _running.add(self)

    def _converse(self) -> None:
        assert self._child.stdin is not None
        assert self._child.stdout is not None
        with suppress(OSError), self._child.stdin as requests, self._child.stdout as replies:
            lines = read_lines(replies)
            for request in iter(self._requests.get, None):
                requests.write(request.encode() + b"\n")
                requests.flush()
                self._replies.put(next(lines, b""))
        self._replies.put(b"")

    def ask(self, request: str, timeout: float | None) -> bytes:
        self._requests.put(request)
        try:
            line = self._replies.get(timeout=timeout)
        except Empty:
            raise BotFailure(f"gave no answer in {timeout:g} s (does it flush after each line?)") from None
        if line:
            return line
        try:
            raise BotFailure(f"exited with status {self._child.wait(5)} instead of answering")
        except subprocess.TimeoutExpired:
            raise BotFailure("closed its standard output instead of answering") from None

    def close(self, grace: float = 0) -> None:
        _running.discard(self)
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(grace)
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()


_lock = threading.Lock()
_idle: dict[tuple[str, ...], list[_Process]] = {}
_running: set[_Process] = set()


def _borrow(command: tuple[str, ...]) -> _Process:
    with _lock:
        if _idle.get(command):
            return _idle[command].pop()
    return _Process(command)


@atexit.register
def close_engines() -> None:
    """End every engine that this process started. Each has a moment to leave at the end of its input."""
    with _lock:
        _idle.clear()
    for process in list(_running):
        process.close(grace=1)
