"""The public surface, described in JSON: once by the release, and now by the tests."""

import hashlib
import inspect
import json
import re
import shlex
import sys
from importlib import import_module
from random import Random

from tests.release.outside import command

OPENSPIEL = ("FromOpenSpiel", "Ismcts", "ToOpenSpiel", "game_for", "rules_of")
COMMANDS = ("", "serve", "play", "review", "rules", "arena", "engine")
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


def python_names():
    """For each public name, its parameters, or None if it takes none that can be listed."""
    from rickety_kate import BadRecord, Game, make_bot, parse_record
    from rickety_kate.env import BatchEnv, env

    found = {}
    for module_name in (
        "rickety_kate",
        "rickety_kate.arena",
        "rickety_kate.env",
        "rickety_kate.bots.openspiel",
    ):
        module = import_module(module_name)
        for name in OPENSPIEL if module_name.endswith("openspiel") else module.__all__:
            found |= _described(f"{module_name}.{name}", getattr(module, name))
    game, bot = Game.start(rng=Random(1)), make_bot("easy", seed=1)
    for seat in range(4):
        game = game.pass_cards(seat, bot.pass_cards(game.view(seat)))
    while not game.deal.tricks:
        game = game.play(game.deal.legal_cards()[0])
    trick = game.deal.tricks[0]
    for name, value in (("trick", trick), ("play", trick.plays[0]), ("env()", env().unwrapped)):
        found |= _members(name, type(value))
    try:
        parse_record("Not a record")
    except BadRecord as error:
        instances = {"BatchEnv()": BatchEnv(1), "BadRecord()": error}
    for name, value in instances.items():
        found |= {f"{name}.{each}": None for each in vars(value) if not each.startswith("_")}
    return found


def _described(name, value):
    found = {name: _parameters(value)}
    if inspect.isclass(value):
        found |= _members(name, value)
        found |= {
            f"{name} is a {base.__name__}": None for base in value.__mro__ if base.__module__ == "builtins"
        }
    return found


def _members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("rickety_kate")]
    names = {each for base in ours for each in (*vars(base), *inspect.get_annotations(base))}
    public = sorted(each for each in names if not each.startswith("_"))
    return {f"{name}.{each}": _parameters(getattr(kind, each, None)) for each in public}


def _parameters(value):
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[each.name, each.kind.name, _default(each.default)] for each in parameters]


def _default(value):
    if value is inspect.Parameter.empty:
        return None
    return repr(value) if isinstance(value, str | int | float | tuple | None) else "something"


def seeded_results():
    """What a seed deals, and the observations that trained policies depend on."""
    from rickety_kate import Game, Rules
    from rickety_kate.env import BatchEnv, observe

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
    return json.loads(json.dumps(found))


def options(name):
    """The options that a command's help lists."""
    listed = command(*name.split(), "--help").stdout.partition("Options:")[2]
    heads = re.findall(r"^  (-\S.*?)(?:  |$)", listed, re.MULTILINE)
    return sorted(option for head in heads for option in re.findall(r"(?<![\w-])--?[a-z][\w-]*", head))


def json_of(*arguments):
    done = command(*arguments, "--json")
    return {"status": done.returncode, "printed": json.loads(done.stdout)}


def arena_reports(folder):
    (folder / "broken.py").write_text("def make():\n    return Broken()\n\n" + _BROKEN)
    quick = ("--jobs", 1, "--timeout", 0)
    return {
        "deals": json_of("arena", "random", "easy", "--deals", 4, *quick),
        "games": json_of("arena", "random", "easy", "--games", 2, "--solo", *quick),
        "failure": json_of("arena", f"{folder / 'broken.py'}:make", "easy", "--deals", 2, *quick),
    }


_BROKEN = """
from rickety_kate import Bot

class Broken(Bot):
    def play(self, view):
        return view.legal_cards()[0] if len(view.tricks) < 3 else "no card"
"""


def engine_requests(folder):
    """What the arena sends to an engine that plays against itself, so that no choice is ours."""
    log, rules = folder / "requests.jsonl", folder / "moon.toml"
    (folder / "engine.py").write_text(ENGINE)
    values = "".join(f"{card} = {value}\n" for card, value in EASY_MOON["values"].items())
    rules.write_text(f'moon = "choose"\n[values]\n{values}')
    engine = shlex.join([sys.executable, str(folder / "engine.py"), str(log)])
    for extra in ((), ("--rules", rules)):
        done = command("arena", engine, engine, "--deals", 2, "--jobs", 1, *extra)
        assert done.returncode == 0, done.stderr
    requests = map(json.loads, log.read_text().splitlines())
    return {f"{each['type']}{' with rules' * ('rules' in each)}": each for each in requests}


def record_contents(path):
    from rickety_kate import read_record

    record = read_record(path)
    deals = [[deal.dealt, deal.passed, deal.plays, deal.scores] for deal in record.deals]
    contents = {"names": record.names, "bots": record.bots, "tags": dict(record.tags), "deals": deals}
    return json.loads(json.dumps(contents | {"rules": record.game.rules.to_dict()}))
