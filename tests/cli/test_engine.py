import json

import pytest

from rickety_kate.bots.levels import LEVELS
from rickety_kate.bots.outside.protocol import request_for
from tests.support.cli import run_cli
from tests.support.stacked import play, stacked

REQUEST = request_for(play(stacked("2C", "3C AC"), "2C").view(1))
LINE = json.dumps(REQUEST)


def replies(text, level="easy"):
    status, out, err = run_cli("engine", "--level", level, stdin=text)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_answers_and_keeps_no_state(level):
    first, second = replies(f"{LINE}\n{LINE}\n", level)
    assert first == second
    assert first["card"] in REQUEST["legal"]


def test_it_answers_each_bad_line_with_an_error_and_goes_on():
    lines = ["nonsense", "x" * 1_000_000, json.dumps(REQUEST | {"seat": 2}), LINE]
    assert [list(reply) for reply in replies("\n".join(lines))] == [["error"]] * 3 + [["card"]]


@pytest.mark.parametrize(
    ("seat", "shown"), [(7, "7"), ("0", "the text '0'"), (None, "null"), (True, "true"), ([0], "a list")]
)
def test_a_wrong_value_is_shown_as_it_was_sent(seat, shown):
    [reply] = replies(json.dumps(REQUEST | {"seat": seat}))
    assert reply == {"error": f"The value of seat must be a whole number from 0 to 3, not {shown}."}


def test_lines_saved_on_windows_read_like_clean_ones():
    assert replies(f"\ufeff{LINE}\r\n\r\n{LINE.lower()}\r\n") == replies(LINE) * 2


def test_an_unknown_level_is_refused():
    status, out, err = run_cli("engine", "--level", "expret")
    assert (status, out) == (1, "")
    assert "did you mean expert?" in err
