"""Run the `rickety-kate` command inside the test's own process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from rickety_kate.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class _Typist(io.RawIOBase):
    def __init__(self, answer, screen):
        self.answer, self.screen = answer, screen

    def readable(self):
        return True

    def readinto(self, buffer):
        line = self.answer(self.screen.buffer.getvalue().decode(self.screen.encoding))
        data = b"" if line is None else f"{line}\n".encode()
        buffer[: len(data)] = data
        return len(data)


def run_cli(*arguments, stdin="", encoding="utf-8"):
    """`stdin` is text, bytes, or a function from the output so far to the next line (None for no more).

    `encoding` is that of the pretended terminal.
    """
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
    if callable(stdin):
        typed = io.BufferedReader(_Typist(stdin, out))
    else:
        typed = io.BytesIO(stdin.encode(encoding) if isinstance(stdin, str) else stdin)
    with (
        patch("sys.stdin", io.TextIOWrapper(typed, encoding)),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as leaving,
    ):
        main([str(argument) for argument in arguments])
    return Outcome(leaving.value.code or 0, *(each.buffer.getvalue().decode(encoding) for each in (out, err)))
