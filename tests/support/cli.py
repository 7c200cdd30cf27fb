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


def run_cli(*arguments, stdin="", encoding="utf-8"):
    """`stdin` is text or bytes; `encoding` is that of the pretended terminal."""
    typed = stdin.encode(encoding) if isinstance(stdin, str) else stdin
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
    with (
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed), encoding)),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as leaving,
    ):
        main([str(argument) for argument in arguments])
    return Outcome(leaving.value.code or 0, *(each.buffer.getvalue().decode(encoding) for each in (out, err)))
