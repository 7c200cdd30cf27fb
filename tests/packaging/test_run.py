"""`./run` and what `./run test` does about a missing program, against a uv that only reports its orders."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename

from tests.support import tools

ROOT = Path(__file__).resolve().parents[2]
UV = os.environ.get("UV") or shutil.which("uv")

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
def test_with_adds_extras_and_packages(checkout):
    write_uv(checkout.parent / "path", "0.9.1")
    command = orders_for_uv(checkout, "--with", "Research", "--with=sb3-contrib", "python", "a.py", "--with")
    assert command[-7:] == ["--extra", "research", "--with", "sb3-contrib", "python", "a.py", "--with"]
    with pytest.raises(subprocess.CalledProcessError) as refused:
        orders_for_uv(checkout, "--with")
    assert refused.value.stderr.startswith(b"--with needs a name")
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert set(runpy.run_path(ROOT / "run")["EXTRAS"]) == set(declared)


@pytest.mark.parametrize(
    ("system", "machine", "tags", "extras"),
    [
        ("Linux", "x86_64", "manylinux.*x86_64", "openspiel postgres research"),
        ("Linux", "aarch64", "manylinux.*aarch64", "openspiel postgres research"),
        ("Darwin", "arm64", "macosx.*(arm64|universal2)", "openspiel postgres research"),
        ("Darwin", "x86_64", "macosx.*(x86_64|universal2)", "postgres research"),
        ("Windows", "AMD64", "win_amd64", "openspiel postgres research"),
        ("Windows", "ARM64", "win_arm64", "research"),
    ],
)
def test_nothing_needs_a_compiler_on_any_python_that_run_picks(system, machine, tags, extras):
    locked = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    wheels = {(each["name"], each["version"]): each.get("wheels", []) for each in locked}
    pythons = runpy.run_path(ROOT / "run")["pythons_with_wheels"]
    missing = []
    for openspiel in {False, "openspiel" in extras}:
        chosen = [f"--extra={extra}" for extra in extras.split() if openspiel or extra != "openspiel"]
        export = [UV, "export", "--frozen", "--no-hashes", "--no-emit-project", "--group=site", *chosen]
        lines = subprocess.run(export, cwd=ROOT, capture_output=True, text=True, check=True).stdout
        needed = [Requirement(line) for line in lines.splitlines() if "==" in line and line[0].isalpha()]
        assert len(needed) > 20
        first, last = pythons(system, machine, openspiel)
        for minor in range(first, last + 1):
            there = {
                "sys_platform": {"Windows": "win32"}.get(system, system.lower()),
                "platform_machine": machine,
                "python_full_version": f"3.{minor}.0",
            }
            for each in needed:
                files = wheels[each.name, str(each.specifier).removeprefix("==")]
                applies = each.marker is None or each.marker.evaluate(there)
                if applies and not any(suits(file["url"], minor, tags) for file in files):
                    missing.append(f"{each.name} on 3.{minor}")
    assert missing == []


def suits(url, minor, platforms):
    return any(
        re.fullmatch(f"any|{platforms}", tag.platform)
        and (tag.abi in ("none", f"cp3{minor}") or (tag.abi == "abi3" and int(tag.interpreter[3:]) <= minor))
        for tag in parse_wheel_filename(url.rpartition("/")[2])[3]
    )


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
