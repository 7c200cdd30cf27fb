import os
import subprocess
import sys
from importlib import metadata

import pytest

from rickety_kate.cli import COMMANDS
from tests.support.cli import run_cli


def test_version():
    assert run_cli("--version") == (0, f"rickety-kate {metadata.version('rickety-kate')}\n", "")


def test_help_lists_every_command():
    outcome = run_cli("--help")
    assert outcome.status == 0
    assert all(f" {name} " in outcome.out for name in COMMANDS)


def test_a_mistyped_command_suggests_the_nearest():
    outcome = run_cli("ply")
    assert outcome.status == 2
    assert "play" in outcome.err


def test_no_command_opens_the_table(monkeypatch):
    monkeypatch.setattr("rickety_kate.cli.serve.open_table", lambda: print("opened"))
    assert run_cli() == (0, "opened\n", "")


def test_a_refusal_is_one_line_and_status_one():
    status, out, err = run_cli("rules", "omnibuss")
    assert (status, out) == (1, "")
    assert "omnibus" in err
    assert err.count("\n") == 1


def test_ctrl_c_leaves_quietly(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("rickety_kate.cli.serve.open_table", interrupt)
    assert run_cli() == (130, "", "")


@pytest.mark.parametrize("arguments", [["--version"], ["--help"], ["rules", "spot"]])
def test_a_closed_pipe_leaves_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, "-m", "rickety_kate", *arguments], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_help_loads_no_heavy_library():
    script = (
        "import atexit, sys\n"
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
        "from rickety_kate.cli import main\n"
        "main(['--help'])"
    )
    loaded = set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.split()
    )
    assert "typer" in loaded
    assert not loaded & {"numpy", "numba", "starlette", "sqlalchemy"}
