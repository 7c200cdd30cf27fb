"""The built wheel, run far from the checkout with only the oldest libraries that it admits."""

import os
import shutil
import socket
import subprocess
import sys
import time
import tomllib
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.release.outside import Person, Tab, play

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "src" / "rickety_kate"
UV = os.environ.get("UV") or shutil.which("uv")

COMPILED_BOTS = """
import gc
gc.set_threshold(100_000)
from rickety_kate import Game, make_bot
from rickety_kate.bots.roster import warm_up
warm_up("expert")
print([len(make_bot(level, effort=0.01).pass_cards(Game.start().view(0))) for level in ("hard", "expert")])
"""

pytestmark = [
    pytest.mark.skipif(not UV and not os.environ.get("CI"), reason="needs uv: use ./run test"),
    pytest.mark.timeout(900),
]


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    return tmp_path_factory.mktemp("elsewhere")


@pytest.fixture(scope="module")
def wheel(elsewhere):
    # Built by way of the source distribution, so that a file missing from either is noticed.
    subprocess.run([UV, "build", "--quiet", "--out-dir", elsewhere, ROOT], check=True)
    return next(elsewhere.glob("*.whl"))


@pytest.fixture(scope="module")
def scripts(wheel, elsewhere):
    """The programs of an environment that holds only the wheel and what it declares."""
    environment = elsewhere / "environment"
    subprocess.run(
        [UV, "venv", "--quiet", "--python", sys.executable, environment], cwd=elsewhere, check=True
    )
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    oldest = ["--resolution", "lowest-direct", "--only-binary", ":all:", *declared]
    subprocess.run(
        [UV, "pip", "install", "--quiet", "--python", environment, wheel, *oldest], cwd=elsewhere, check=True
    )
    return environment / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture
def run(scripts, elsewhere, monkeypatch):
    monkeypatch.chdir(elsewhere)
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def run(program, *arguments, stdin=""):
        return subprocess.run(
            [scripts / program, *arguments], input=stdin, capture_output=True, encoding="utf-8"
        )

    return run


def source_files(folder):
    return [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]


def test_the_wheel_holds_the_whole_package_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert shipped == {path.relative_to(PACKAGE.parent).as_posix() for path in source_files(PACKAGE)}
    assert "rickety_kate/py.typed" in shipped
    assert wheel.stat().st_size < 12_000_000


def test_the_environment_is_clean(run, elsewhere):
    found = run("python", "-c", "import rickety_kate; print(rickety_kate.__file__)").stdout.strip()
    assert Path(found).resolve().is_relative_to(elsewhere.resolve())
    assert "No module named 'scipy'" in run("python", "-c", "import scipy").stderr


@pytest.mark.parametrize("command", ["serve", "play", "review", "rules", "arena", "engine"])
def test_every_command_loads_without_the_extras(run, command):
    done = run("rickety-kate", command, "--help")
    assert (done.returncode, done.stderr) == (0, "")


def test_it_serves_the_table(run, scripts):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = subprocess.Popen([scripts / "rickety-kate", "serve", "--port", str(port)])
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as browser:
            wait_until_ready(server, browser)
            assert "Rickety Kate" in browser.get("/").text
            web = PACKAGE / "web"
            for path in source_files(web):
                if path.suffix in {".js", ".css", ".svg"}:
                    served = browser.get(STATIC + path.relative_to(web).as_posix())
                    assert served.content == path.read_bytes(), path
        player = Person(f"http://127.0.0.1:{port}")
        with Tab(player, player.new_table(rules={"deals": 1})) as tab:
            play(tab)
        assert player.do("GET", "/api/learning/games")["total"] == 1
    finally:
        server.terminate()
        server.wait()


STATIC = "/static/"


def wait_until_ready(server, browser):
    while server.poll() is None:
        try:
            if browser.get("/healthz").status_code == 200:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.1)
    pytest.fail(f"The server stopped with status {server.returncode}")


def test_it_plays_a_whole_game_in_the_terminal(run, elsewhere):
    (elsewhere / "short.toml").write_text('pass_cycle = ["hold"]\ndeals = 2')
    tries = "".join(f"{rank}{suit}\n" for suit in "CDHS" for rank in "23456789TJQKA") * 26
    done = run("rickety-kate", "play", "--level", "easy", "--seed", "1", "--rules", "short.toml", stdin=tries)
    assert (done.returncode, done.stderr) == (0, "")
    assert " win" in done.stdout.splitlines()[-1]


@pytest.mark.slow
def test_the_oldest_numba_compiles_the_bots_without_scipy(run, elsewhere, monkeypatch):
    """Numba's matrix products call SciPy, which the other tests have only by way of OpenSpiel."""
    # Optimising is most of the wait, and shows nothing about the versions.
    monkeypatch.setenv("NUMBA_OPT", "0")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(elsewhere / "unoptimised"))
    done = run("python", "-c", COMPILED_BOTS)
    assert (done.returncode, done.stdout.strip()) == (0, "[3, 3]"), done.stderr
