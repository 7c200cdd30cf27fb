import io
import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rickety_kate import Rules, make_bot
from rickety_kate.bots.outside.protocol import LINE_LIMIT, answer, read_lines, request_for, view_from
from tests.support.bots import decisions
from tests.support.games import random_deal, seeds, valid_rules
from tests.support.stacked import play, stacked, sun

DEAL = stacked("2C-7C 2D-8D", "8C-AC 2H-7H", "9D-AD 8H-AH", direction="left")
PASS = request_for(DEAL.view(0))
for _seat, _cards in enumerate(["6D 7D 8D", "5H 6H 7H", "QH KH AH", "2S 3S 4S"]):
    DEAL = DEAL.pass_cards(_seat, _cards)
DEAL = play(DEAL, "2C AC AD AS / 6D 9D KS")
PLAY = request_for(DEAL.view(0))


def reply(request):
    return answer(make_bot("medium", 0), json.dumps(request))


def test_a_request_has_the_published_shape():
    assert PLAY == {
        "type": "play",
        "seat": 0,
        "direction": "left",
        "hand": ["3C", "4C", "5C", "6C", "7C", "2D", "3D", "4D", "5D", "2S", "3S", "4S"],
        "passed": ["6D", "7D", "8D"],
        "received": ["2S", "3S", "4S"],
        "plays": [[0, "2C"], [1, "AC"], [2, "AD"], [3, "AS"], [1, "6D"], [2, "9D"], [3, "KS"]],
        "legal": ["2D", "3D", "4D", "5D"],
        "scores": [0, 0, 0, 0],
    }
    assert list(PASS) == ["type", "seat", "direction", "hand", "scores"]


def test_each_kind_of_request_gets_its_kind_of_reply():
    assert reply(PLAY | {"unknown": [1]})["card"] in PLAY["legal"]
    assert len(set(reply(PASS)["cards"]) & set(PASS["hand"])) == 3
    assert reply(request_for(sun(Rules(moon="choose")).view(0))) == {"choice": "add"}
    losing = sun(Rules(moon="choose"), totals=(90, 99, 10, 10))
    assert reply(request_for(losing.view(0))) == {"choice": "subtract"}


@settings(max_examples=20)
@given(rules=valid_rules(), seed=seeds)
@example(rules=Rules(), seed=0)
@example(rules=Rules.preset("partners"), seed=0)
@example(rules=Rules.preset("forty-six"), seed=0)
def test_a_view_survives_the_wire(rules, seed):
    rng = Random(seed)
    for deal, seat in list(decisions(random_deal(rules, rng), rng))[::-9]:
        view = deal.view(seat)
        if view.phase == "pass":
            view = replace(view, has_passed=(False,) * rules.players)
        heard = view_from(json.loads(json.dumps(request_for(view))))
        if rules == Rules():  # the default game sends no dealer or number, since neither matters to it
            heard = replace(heard, dealer=view.dealer, deal_number=view.deal_number)
        assert heard == view


def test_a_kitty_is_sent_to_its_taker_alone_who_must_give_it():
    deal = stacked("4C", "AC", "5C", "6C", rules=Rules(kitty="first-trick"), kitty="2C 3C 2H QS")
    assert reply(request_for(deal.view(0))) == {"card": "4C"}
    deal = play(deal, "4C AC 5C 6C")
    taker, other = request_for(deal.view(1)), request_for(deal.play(deal.legal_cards()[0]).view(2))
    assert (taker["kitty"], "kitty" in other) == (["2C", "3C", "2H", "QS"], False)
    assert ["card" in reply(request) for request in (taker, other)] == [True, True]
    for request, cause in [
        ({key: value for key, value in taker.items() if key != "kitty"}, "kitty is missing"),
        (taker | {"kitty": ["2C"]}, "kitty must have 4 cards"),
        (taker | {"kitty": ["2C", "3C", "2H", "AC"]}, "AC appears twice"),
        (taker | {"kitty": ["2C", "KS", "2H", "QS"]}, "no deal of the hidden cards fits"),
        (other | {"kitty": taker["kitty"]}, "only for a seat that has taken one"),
    ]:
        assert cause in reply(request)["error"]


def test_with_partners_the_game_has_ended_when_a_side_reaches_the_target():
    request = PLAY | {"rules": {"partners": "opposite"}}
    assert "card" in reply(request | {"scores": [50, 50, 49, 49]})
    assert "already ended" in reply(request | {"scores": [50, 0, 50, 0]})["error"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"type": "bid"}, "type must be one of"),
        ({"seat": 4}, "seat must be a whole number from 0 to 3"),
        ({"seat": True}, "seat must be a whole number"),
        ({"direction": ["left"]}, "direction must be one of"),
        ({"hand": "2D"}, "hand must be a list"),
        ({"hand": [*PLAY["hand"][1:], "1X"]}, "not a card"),
        ({"hand": [*PLAY["hand"][1:], "2D"]}, "2D twice"),
        ({"hand": [*PLAY["hand"][1:], "AC"]}, "AC appears twice"),
        ({"hand": PLAY["hand"][1:]}, "must have 12 cards"),
        ({"legal": ["3C"]}, "legal must be what the rules allow here: 2D 3D 4D 5D"),
        ({"passed": ["6D", "7D", "9D"]}, "9D was passed to seat 1"),
        ({"received": ["2S", "3S", "QS"]}, "QS was received"),
        ({"plays": PLAY["plays"][:-1]}, "it is seat 3's turn"),
        ({"plays": [*PLAY["plays"][:4], [2, "9D"], [3, "KS"]]}, "not seat "),
        ({"plays": [*PLAY["plays"][:-1], [3, "TD"], [1, "7D"]]}, "out of turn"),
        ({"plays": [*PLAY["plays"][:-2], [2, "8C"], [3, "KS"]]}, "must follow clubs"),
        ({"plays": [[0]]}, "a seat and a card"),
        ({"scores": [0, 0, 0]}, "a list of 4 totals"),
        ({"scores": [0, 0, 0, 100]}, "already ended"),
        ({"rules": {"moom": "none"}}, "moon"),
        ({"rules": 3}, "rules"),
        ({"type": "moon"}, "no moon to choose for"),
    ],
)
def test_a_malformed_or_impossible_request_gets_its_cause(change, cause):
    assert cause in reply(PLAY | change)["error"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hello", "not JSON"),
        (b"[]", "JSON object"),
        (b"{}", "type is missing"),
        (b"[" * 50_000, "nested too deeply"),
        (b"9" * 50_000, "too long a number"),
        (b"{}\0\0", "not UTF-8"),
        (b" " * (LINE_LIMIT + 1), "at most 65,536 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_line_gets_its_cause(line, cause):
    assert cause in answer(make_bot("easy"), line)["error"]


@settings(max_examples=150)
@given(
    key=st.sampled_from([*PLAY, "rules", "dealer", "deal_number", "playing_on"]),
    value=st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["2D", "hold", "pass", ""]),
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["values", "QS"]), inner),
        max_leaves=5,
    ),
)
def test_no_field_can_crash_the_engine(key, value):
    assert list(reply(PLAY | {key: value})) in (["card"], ["error"])


def test_an_oversized_line_is_cut_and_the_next_is_whole():
    lines = list(read_lines(io.BytesIO(b"x" * 5 * LINE_LIMIT + b"\n\r\n{}")))
    assert [len(line) for line in lines] == [LINE_LIMIT + 1, 2]
