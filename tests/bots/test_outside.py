"""Loading other people's bots and engines, and guarding against their faults."""

import sys
import threading

import psutil
import pytest

from rickety_kate import Bot
from rickety_kate.bots.outside.checked import BotFailure, CheckedBot
from rickety_kate.bots.outside.engine import EngineBot, close_engines
from rickety_kate.bots.outside.loading import BadBot, BotSpec
from tests.support.stacked import stacked, sun

OPENING = stacked("2C-AC").view(0)
PASSING = stacked("2C-AC", direction="left").view(0)
FIRST = """
from rickety_kate import Bot
class First(Bot):
    def __init__(self, seed):
        self.seed = seed
    def play(self, view):
        return view.legal_cards()[0]
class Idle(Bot): ...
class Plain: ...
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "first_bots.py").write_text(FIRST)
    yield tmp_path
    close_engines()


class Says(Bot):
    def __init__(self, answer):
        self.pass_cards = self.choose_moon = self.play = answer if callable(answer) else lambda view: answer

    def play(self, view): ...


def engine(code, timeout=120):
    return CheckedBot(EngineBot((sys.executable, "-Sc", code)), timeout)


@pytest.mark.parametrize("text", ["first_bots.py:First", "./first_bots.py:First", "first_bots:First"])
def test_a_python_bot_is_loaded_and_given_its_seed(text):
    spec = BotSpec.parse(text)
    assert (spec.name, spec(7).seed, spec(7).play(OPENING)) == ("First", 7, "2C")
    assert BotSpec.parse(str(spec)) == spec


def test_a_file_saved_on_windows_in_a_folder_with_spaces_loads(folder):
    (folder / "my bots").mkdir()
    (folder / "my bots" / "random.py").write_text(FIRST, encoding="utf-8-sig", newline="\r\n")
    assert BotSpec.parse("my bots/random.py:First")(0).play(OPENING) == "2C"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("expret", "did you mean expert"),
        ("", "give one of random, easy"),
        ("absent.py:First", "There is no file"),
        ("first_bots.py", "Name the class"),
        ("first_bots.py:Second", "has no class Second; it has First, Idle"),
        ("first_bots.py:Idle", "needs a method play"),
        ("first_bots.py:Plain", "must be a subclass"),
        ("broken.py:First", r"ZeroDivisionError.*broken.py, line 2"),
        ("no_such_module:First", "No module named"),
        ("./engine 'oops", "unclosed quotation mark"),
    ],
)
def test_text_that_names_no_bot_is_refused_with_its_cause(folder, text, cause):
    (folder / "broken.py").write_text("\n1 / 0")
    with pytest.raises(BadBot, match=cause):
        BotSpec.parse(text)


@pytest.mark.parametrize(
    ("method", "view", "answer", "cause"),
    [
        ("play", OPENING, "3C", "played 3C illegally: You must lead the two of clubs"),
        ("play", OPENING, None, "not a card"),
        ("play", OPENING, lambda view: view.hand[99], r"IndexError.*test_outside.py, line"),
        ("play", OPENING, lambda view: sys.exit(3), "SystemExit"),
        ("pass_cards", PASSING, ["2C", "3C"], "2 cards instead of 3"),
        ("pass_cards", PASSING, ["2C", "3C", "3C"], "3C twice"),
        ("pass_cards", PASSING, ["2C", "3C", "QS"], "does not hold"),
        ("pass_cards", PASSING, 3, "not a list of cards"),
        ("choose_moon", sun().view(0), "both", "instead of add or subtract"),
    ],
)
def test_a_bad_answer_is_a_failure_with_its_reason(method, view, answer, cause):
    with pytest.raises(BotFailure, match=cause):
        getattr(CheckedBot(Says(answer)), method)(view)


def test_an_endless_loop_is_abandoned_and_ended():
    ended = threading.Event()

    def spin(view):
        try:
            while True:
                ended.wait(0.01)
        finally:
            ended.set()

    with pytest.raises(BotFailure, match="no answer in 1 s"):
        CheckedBot(Says(spin), 1).play(OPENING)
    assert ended.wait(60)
    assert CheckedBot(Says("2c")).play(OPENING) == "2C"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("input(); raise SystemExit(7)", "exited with status 7"),
        ("input(); print('thinking')", "'thinking', which is not JSON"),
        ("input(); print('{}')", 'has no "card"'),
        ("""input(); print('{"error": "lost"}')""", "refused the request: 'lost'"),
        ("""input(); print('{"card": "AC"}')""", "played AC illegally"),
        ("input(); print('x' * 100_000)", "more than 65,536 bytes"),
    ],
)
def test_a_faulty_engine_is_a_failure_with_its_reason(code, cause):
    with pytest.raises(BotFailure, match=cause):
        engine(code).play(OPENING)


def test_an_engine_is_kept_between_moves_and_ended_when_it_hangs(folder):
    code = """
import os, time
open("pids", "a").write(f"{os.getpid()} ")
for _ in range(2): input(); print('{"card": "2c"}', flush=True)
time.sleep(600)
"""
    assert [engine(code).play(OPENING) for _ in range(2)] == ["2C", "2C"]
    with pytest.raises(BotFailure, match=r"no answer in 0\.1 s"):
        engine(code, 0.1).play(OPENING)
    (pid,) = (folder / "pids").read_text().split()
    assert not psutil.pid_exists(int(pid))
    assert engine(code).play(OPENING) == "2C"
