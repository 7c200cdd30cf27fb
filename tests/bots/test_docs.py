"""The README and docs/bots.md, run as they are written."""

import doctest
import json
import re
import runpy
from functools import partial

from rickety_kate import Rules, make_bot
from rickety_kate.arena import Match, run
from rickety_kate.bots.outside.protocol import answer
from tests.support.tools import ROOT

PAGE = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
FIRST_BOT = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]


def test_it_opens_with_the_ten_line_example():
    assert (ROOT / "examples" / "my_bot.py").read_text() == FIRST_BOT
    assert len(FIRST_BOT.splitlines()) == 10


def test_its_examples_run():
    names = {}
    exec(FIRST_BOT, names)
    examples = doctest.DocTestParser().get_doctest(PAGE, names, "bots.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > 20
    assert not failed


def test_its_engine_exchanges_are_real():
    exchanges = re.findall(r"^(\{.*)\n-> (.*)", PAGE, re.MULTILINE)
    assert len(exchanges) == 3
    for request, reply in exchanges:
        assert answer(make_bot("medium", 0), request) == json.loads(reply)


def test_the_search_example_is_short_and_plays_any_rules():
    path = ROOT / "examples" / "search_bot.py"
    assert len(path.read_text().splitlines()) < 60
    search_bot = partial(runpy.run_path(path)["SearchBot"], worlds=2)
    for rules in (Rules.preset("partners", moon="choose"), Rules.preset("black-maria")):
        assert run(Match(search_bot, "random", deals=2, rules=rules)).gap.mean > 0


def test_the_examples_about_the_rules_run():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "rules.md"), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_the_readme_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
