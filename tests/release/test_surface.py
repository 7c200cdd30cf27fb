"""A program written against release a4ce431 keeps working: anything may be added, and nothing may go."""

import json

import pytest

from tests.release import surface
from tests.release.compare import differences
from tests.release.outside import KEPT, command, kept

ANSWERS = kept("surface-answers.json.gz")


def broken_calls(then, now):
    """Why a call that suited the parameters `then` would not suit those `now`."""
    places = {name: place for place, (name, _, _) in enumerate(now)}
    for place, (name, kind, default) in enumerate(then):
        if name not in places:
            yield f"{name} has gone"
            continue
        _, new_kind, new_default = now[places[name]]
        if new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
            yield f"{name} is now {new_kind}"
        if kind.startswith("POSITIONAL") and places[name] != place:
            yield f"{name} has moved"
        if default not in (None, new_default):
            yield f"{name}'s default has changed"
    known = {name for name, _, _ in then}
    for name, kind, default in now:
        if name not in known and default is None and not kind.startswith("VAR"):
            yield f"{name} is new, and required"


def test_python_names_and_signatures():
    then, now = kept("python.json"), surface.python_names()
    assert [name for name in then if name not in now] == []
    broken = [f"{name}: {why}" for name in then for why in broken_calls(then[name] or [], now[name] or [])]
    assert [each for each in broken if then[each.partition(":")[0]] is not None] == []


def test_a_seed_deals_the_same_cards_and_observations():
    assert differences(ANSWERS["seeded"], surface.seeded_results()) == []


@pytest.mark.parametrize(("name", "then"), kept("options.json").items())
def test_commands_keep_their_options(name, then):
    assert set(then) <= set(surface.options(name))


def test_the_arena_keeps_its_json_and_its_statuses(tmp_path):
    now = surface.arena_reports(tmp_path)
    assert differences(ANSWERS["arena"], now, values=False) == []
    assert [each["status"] for each in now.values()] == [each["status"] for each in ANSWERS["arena"].values()]


def test_a_review_keeps_its_json():
    now = surface.json_of("review", KEPT / "records/classic.txt")
    assert differences(ANSWERS["review"], now, values=False) == []


def test_an_engine_is_sent_the_same_requests(tmp_path):
    assert differences(ANSWERS["requests"], surface.engine_requests(tmp_path)) == []


def test_our_engine_answers_the_same_requests():
    requests = list(ANSWERS["requests"].values())
    lines = "".join(f"{json.dumps(each)}\n" for each in [*requests, {"type": "play", "seat": 7}])
    *replies, last = map(
        json.loads, command("engine", "--level", "easy", "--seed", 1, stdin=lines).stdout.splitlines()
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
        ({"a": [{"b": 1, "new": 0}], "summary": "Reworded", "more": 1}, True, 0),
        ({"a": [{"b": 2}], "summary": "Said"}, True, 1),
        ({"a": [{"b": 2}], "summary": "Said"}, False, 0),
        ({"a": [{"c": 1}], "summary": "Said"}, False, 1),
        ({"a": [], "summary": {"id": "said"}}, True, 2),
    ],
)
def test_the_comparison_allows_only_additions(now, values, count):
    assert len(differences({"a": [{"b": 1}], "summary": "Said"}, now, values=values)) == count
