"""A program that follows the released docs keeps working: their examples run, and what they promise holds."""

import doctest
import hashlib
import json
import shlex
import shutil
import sys
from random import Random

import httpx
import pytest

from rickety_kate import Game, Rules
from rickety_kate.env import BatchEnv, observe
from tests.release.compare import differences
from tests.release.outside import KEPT, SECOND, kept, serving
from tests.support.cli import run_cli

ANSWERS = kept("program-answers.json.gz")
ENGINE = """
import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    with open(sys.argv[1], "a") as log:
        log.write(line)
    cards = asked.get("legal", asked["hand"])
    print(json.dumps({"cards": cards[:3], "card": cards and cards[-1], "choice": "add"}), flush=True)
"""
# Whoever takes the queen has shot the moon, and is asked what to do about it.
EASY_MOON = {"moon": "choose", "values": {f"{rank}H": 0 for rank in "23456789TJQKA"}}
BROKEN = """
from rickety_kate import Bot

class Broken(Bot):
    def play(self, view):
        return view.legal_cards()[0] if len(view.tricks) < 3 else "no card"
"""


@pytest.fixture
def docs(tmp_path, monkeypatch):
    """A folder of the files that the docs show, to work in."""
    shutil.copytree(SECOND / "docs", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    sys.modules.pop("my_bot", None)


def test_the_python_examples_run(docs):
    failed, tried = doctest.testfile("python.txt", module_relative=False, encoding="utf-8")
    assert (failed, tried > 60) == (0, True)


def test_the_commands_run(docs):
    for line in (docs / "commands.txt").read_text(encoding="utf-8").splitlines()[1:]:
        done = run_cli(*line.split(), stdin="auto\n" * 200 if line.startswith("play") else "")
        assert done.status == 0, (line, done.err)
    assert all((docs / name).exists() for name in ("played.txt", "copy.sqlite3", "match.jsonl", "records"))
    assert "--scheduler" in run_cli("arena", "--help").out


def test_the_server_takes_its_options_and_says_that_it_is_ready(docs):
    options = "--host 127.0.0.1 --allow-host cards.test --trust-proxy 127.0.0.1 --bot Mine=my_bot.py:MyBot"
    with serving(docs, f"sqlite:///{docs / 'ours.db'}", options=options.split()) as origin:
        assert httpx.get(f"{origin}/healthz", trust_env=False).status_code == 200
    assert "--public-url" in run_cli("serve", "--help").out


def test_a_seed_deals_the_same_cards_and_observations():
    """Trained policies depend on them."""
    found = {}
    for preset in ("rickety-kate", "classic", "omnibus", "black-maria", "spot"):
        rules, digest = Rules.preset(preset), hashlib.sha256()
        game = Game.start(rules, rng=Random(1))
        for seat in range(rules.players):
            game = game.pass_cards(seat, game.view(seat).hand[: rules.pass_count])
        while not game.deal.is_over:
            for array in observe(game.view(game.turn)):
                digest.update(array.tobytes())
            game = game.play(game.deal.legal_cards()[-1])
        found[preset] = {"dealt": game.deal.dealt, "scores": game.totals, "observed": digest.hexdigest()}
    observations, masks = BatchEnv(2, seed=0).observe()
    found["batch"] = [[each.shape, each.dtype.name] for each in (observations, masks)]
    assert differences(ANSWERS["seeded"], json.loads(json.dumps(found))) == []


def json_of(*arguments):
    done = run_cli(*arguments, "--json")
    return {"status": done.status, "printed": json.loads(done.out)}


def test_the_arena_keeps_its_json_and_its_statuses(tmp_path):
    (tmp_path / "broken.py").write_text(BROKEN)
    quick = ("--jobs", 1, "--timeout", 0)
    now = {
        "deals": json_of("arena", "random", "easy", "--deals", 4, *quick),
        "games": json_of("arena", "random", "easy", "--games", 2, "--solo", *quick),
        "failure": json_of("arena", f"{tmp_path / 'broken.py'}:Broken", "easy", "--deals", 2, *quick),
    }
    assert differences(ANSWERS["arena"], now, values=False) == []
    assert [each["status"] for each in now.values()] == [each["status"] for each in ANSWERS["arena"].values()]


def test_a_review_keeps_its_json():
    now = json_of("review", KEPT / "records/classic.txt", "--deal", 1)
    assert differences(ANSWERS["review"], now, values=False) == []


def test_an_engine_is_sent_the_same_requests(tmp_path):
    """It plays against itself, so that no choice is ours."""
    log, rules = tmp_path / "requests.jsonl", tmp_path / "moon.toml"
    (tmp_path / "engine.py").write_text(ENGINE)
    values = "".join(f"{card} = {value}\n" for card, value in EASY_MOON["values"].items())
    rules.write_text(f'moon = "choose"\n[values]\n{values}')
    engine = shlex.join([sys.executable, str(tmp_path / "engine.py"), str(log)])
    for extra in ((), ("--rules", rules)):
        done = run_cli("arena", engine, engine, "--deals", 2, "--jobs", 1, *extra)
        assert done.status == 0, done.err
    requests = map(json.loads, log.read_text().splitlines())
    now = {f"{each['type']}{' with rules' * ('rules' in each)}": each for each in requests}
    assert differences(ANSWERS["requests"], now) == []


def test_our_engine_answers_the_same_requests():
    requests = list(ANSWERS["requests"].values())
    lines = "".join(f"{json.dumps(each)}\n" for each in [*requests, {"type": "play", "seat": 7}])
    *replies, last = map(
        json.loads, run_cli("engine", "--level", "easy", "--seed", 1, stdin=lines).out.splitlines()
    )
    assert "seat" in last["error"]
    for request, reply in zip(requests, replies, strict=True):
        if request["type"] == "pass":
            assert len(set(reply["cards"]) & set(request["hand"])) == 3
        elif request["type"] == "play":
            assert reply["card"] in request["legal"]
        else:
            assert reply["choice"] in ("add", "subtract")


@pytest.mark.parametrize(
    ("now", "values", "count"),
    [
        ({"a": [{"b": 1, "new": 0}], "reason": "Reworded", "more": 1}, True, 0),
        ({"a": [{"b": 2}], "reason": "Said"}, True, 1),
        ({"a": [{"b": 2}], "reason": "Said"}, False, 0),
        ({"a": [{"c": 1}], "reason": "Said"}, False, 1),
        ({"a": [], "reason": {"id": "said"}}, True, 2),
    ],
)
def test_the_comparison_allows_only_additions(now, values, count):
    assert len(differences({"a": [{"b": 1}], "reason": "Said"}, now, values=values)) == count
