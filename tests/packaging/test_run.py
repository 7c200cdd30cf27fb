"""`./run` and what `./run test` does about a missing program, against a uv that only reports its orders."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import tools

ROOT = Path(__file__).resolve().parents[2]

posix_only = pytest.mark.skipif(os.name == "nt", reason="the stand-in for uv is a script")


def write_uv(folder, version):
    folder.mkdir(parents=True)
    uv = folder / "uv"
    uv.write_text(
        f"#!{sys.executable}\n"
        "import json, os, sys\n"
        f"print('uv {version}' if sys.argv[1] == '--version' else json.dumps([os.getcwd(), *sys.argv]))\n"
    )
    uv.chmod(0o755)
    return str(uv)


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path.resolve() / "a checkout"
    folder.mkdir()
    shutil.copy(ROOT / "run", folder)
    return folder


def orders_for_uv(checkout, *arguments):
    done = subprocess.run(
        [sys.executable, "-S", checkout / "run", *arguments],
        cwd=checkout.parent,
        env={"PATH": str(checkout.parent / "path")},
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout)


@posix_only
def test_arguments_reach_the_game_in_the_callers_folder(checkout):
    write_uv(checkout.parent / "path", "0.9.1")
    folder, *command = orders_for_uv(checkout, "play", "--rules", "our rules.toml")
    assert folder == str(checkout.parent)
    assert command[command.index("--project") + 1] == str(checkout)
    assert command[-4:] == ["rickety-kate", "play", "--rules", "our rules.toml"]
    assert "dev" not in command


@posix_only
def test_tests_run_in_the_checkout(checkout):
    write_uv(checkout.parent / "path", "0.9.1")
    folder, *command = orders_for_uv(checkout, "test", "-k", "moon")
    assert folder == str(checkout)
    assert command[-7:] == ["--group", "dev", "python", "-m", "tests", "-k", "moon"]


@posix_only
def test_a_uv_too_old_for_the_lock_file_is_passed_over(checkout):
    write_uv(checkout.parent / "path", "0.4.30")
    own = write_uv(checkout / ".tools" / "uv" / "bin", "0.12.0")
    assert orders_for_uv(checkout)[1] == own


@pytest.mark.parametrize(
    ("variable", "lookup"),
    [("RICKETY_KATE_CHROMIUM", tools.chromium_path), ("RICKETY_KATE_POSTGRES_BIN", tools.postgres_bin)],
)
@pytest.mark.parametrize(("ci", "outcome"), [("true", pytest.fail.Exception), ("", pytest.skip.Exception)])
def test_a_missing_program_fails_in_ci_and_skips_elsewhere(
    monkeypatch, tmp_path, variable, lookup, ci, outcome
):
    monkeypatch.setenv(variable, str(tmp_path / "missing"))
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception), match=variable) as stopped:
        lookup()
    assert stopped.type is outcome
