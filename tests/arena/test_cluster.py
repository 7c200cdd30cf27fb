"""Matches on a real Dask cluster of worker processes, on this machine."""

import json
import os
import signal
import sys
import time

import pytest
from distributed import Client, LocalCluster

from rickety_kate.arena import Match, MatchFailure, run
from tests.support.bots import figures
from tests.support.cli import run_cli

# The first worker to reach a last trick once `armed` exists says who it is, and waits there to be killed.
STALLING = """
import os, random, time
from pathlib import Path
from rickety_kate import Bot

HERE = Path(__file__).parent

class Stalls(Bot):
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def play(self, view):
        if len(view.hand) == 1:
            try:
                (HERE / "armed").rename(HERE / f"stalled-{os.getpid()}")
                time.sleep(600)
            except FileNotFoundError:
                pass
        return self.rng.choice(view.legal_cards())

class Crashes(Bot):
    def play(self, view):
        return {}["idea"]
"""


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "death_timeout": 240}
    with LocalCluster(n_workers=2, threads_per_worker=2, processes=True, **options) as cluster:
        yield cluster


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(STALLING)
    return tmp_path / "bots.py"


def test_the_command_gives_the_result_of_one_core(cluster):
    outcome = run_cli(
        "arena", "easy", "random", "--deals", 9, "--json", "--scheduler", cluster.scheduler_address
    )
    assert figures(json.loads(outcome.out)) == figures(run(Match("easy", "random", deals=9)))


def test_a_failure_on_a_worker_comes_back_with_its_position(cluster, bots):
    with pytest.raises(MatchFailure, match="KeyError: 'idea'") as caught:
        run(Match(f"{bots}:Crashes", "easy"), scheduler=cluster.scheduler_address)
    assert caught.value.position["type"] == "play"


def test_killing_a_worker_in_mid_deal_changes_nothing(cluster, bots):
    match = Match(f"{bots}:Stalls", "easy", deals=40, timeout=None)
    with Client(cluster, set_as_default=False) as client:
        workers = set(client.run(os.getpid).values())
    killed = []

    def progress(done):
        if done == 2:
            bots.with_name("armed").touch()
            while not (stalled := list(bots.parent.glob("stalled-*"))):
                time.sleep(0.05)
            killed.append(int(stalled[0].name.removeprefix("stalled-")))
            assert killed[0] in workers
            os.kill(killed[0], getattr(signal, "SIGKILL", signal.SIGTERM))

    result = run(match, scheduler=cluster.scheduler_address, progress=progress)
    assert len(killed) == 1
    assert figures(result) == figures(run(match))


def test_without_dask_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(MatchFailure, match="run --with research"):
        run(Match("easy", "random"), scheduler="unused")
