import json
import shlex
import sys

import pytest

from rickety_kate.bots.outside.engine import close_engines
from rickety_kate.bots.outside.protocol import view_from
from tests.support.cli import run_cli
from tests.support.tools import ROOT

MY_BOT = f"{ROOT / 'examples' / 'my_bot.py'}:MyBot"


def arena(*arguments):
    return run_cli("arena", *arguments, "--jobs", 1)


def test_the_ten_line_bot_beats_random_play():
    status, out, err = arena(MY_BOT, "random", "--deals", 20)
    assert (status, err) == (0, "")
    assert out.startswith("MyBot against random: 20 deals in duplicate, 2 v 2, seed 0\n")
    assert out.endswith("MyBot is stronger; each ± is a 95% interval.\n")


def test_whole_games_alone_against_the_table_under_a_rules_file(tmp_path):
    (tmp_path / "ours.toml").write_text('preset = "black-maria"\ndeals = 2')
    out = arena("easy", "random", "--games", 2, "--solo", "--rules", tmp_path / "ours.toml", "--json").out
    result = json.loads(out)
    assert (result["games"], result["deals_played"], result["mode"]) == (2, 2 * 3 * 2, "solo")
    assert result["a"]["win_rate"]["mean"] + result["b"]["win_rate"]["mean"] == pytest.approx(1)


def test_a_bot_behind_the_engine_command_ties_with_itself():
    engine = shlex.join([sys.executable, "-m", "rickety_kate", "engine", "--level", MY_BOT])
    try:
        result = json.loads(arena(engine, MY_BOT, "--deals", 4, "--rules", "omnibus", "--json").out)
    finally:
        close_engines()
    assert (result["gap"]["mean"], result["gap"]["margin"]) == (0, 0)


def test_a_crash_gives_the_reason_and_position_and_prints_stay_out_of_the_json(tmp_path):
    code = "from rickety_kate import Bot\nclass Loud(Bot):\n def play(self, view):\n  print('hm'); 1 / 0"
    (tmp_path / "loud.py").write_text(code)
    status, out, err = arena(f"{tmp_path / 'loud.py'}:Loud", "easy", "--json")
    failure = json.loads(out)
    assert status == 1
    assert failure["error"].endswith("crashed with ZeroDivisionError: division by zero (loud.py, line 4)")
    assert view_from(json.loads(err.splitlines()[-1])) == view_from(failure["position"])


DEADLY = """
import os
from rickety_kate import Bot

class Stuck(Bot):
    def play(self, view):
        return sum(range(10**15))  # one call, which never lets another thread run

class Leaves(Bot):
    def play(self, view):
        os._exit(0)

class Stillborn(Leaves):
    def __init__(self):
        os._exit(3)
"""


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("name", "timeout", "cause"),
    [("Stuck", 1, "gave no answer in 1 s"), ("Leaves", 60, "ended its process with status 0")],
)
def test_a_bot_that_takes_its_process_with_it_is_named_with_its_position(
    tmp_path, name, timeout, cause, jobs
):
    (tmp_path / "deadly.py").write_text(DEADLY)
    bot = f"{tmp_path / 'deadly.py'}:{name}"
    status, out, _ = run_cli("arena", bot, "easy", "--timeout", timeout, "--jobs", jobs, "--json")
    failure = json.loads(out)
    assert status == 1
    assert failure["error"].endswith(f"trick 1, {name} in seat {view_from(failure['position']).seat} {cause}")


def test_a_bot_that_ends_its_process_as_it_is_made_is_named(tmp_path):
    (tmp_path / "deadly.py").write_text(DEADLY)
    outcome = arena(f"{tmp_path / 'deadly.py'}:Stillborn", "easy")
    assert outcome == (1, "", "Stillborn could not be made: it ended its process with status 3\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["meduim", "easy"], "did you mean medium?"),
        (["easy", "easy", "--deals", 1, "--games", 1], "not both"),
        (["easy", "easy", "--rules", "omnibuss"], "omnibus"),
        (["easy", "easy", "--timeout", "nan"], "number of seconds"),
        (["easy", "easy", "--records", __file__], "Cannot write"),
        (["easy", "easy", "--checkpoint", ROOT], "Cannot write"),
        (["easy", "easy", "--scheduler", "nonsense://"], "Cannot reach a Dask scheduler"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, cause):
    status, out, err = arena(*arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
