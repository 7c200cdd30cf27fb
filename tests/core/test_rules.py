"""What a Rules value accepts, inherits and refuses."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rickety_kate import InvalidRules, Rules
from rickety_kate.core.rules import KEYS, PRESETS
from tests.support.stacked import cards

HOLD = ["left", "right", "across", "hold"]
NO_HEARTS = dict.fromkeys(cards("2H-AH"), 0)


def test_each_preset_is_only_a_named_value():
    spots = {"2H": 2, "3H": 3, "4H": 4, "5H": 5, "6H": 6, "7H": 7, "8H": 8, "9H": 9, "TH": 10}
    spots |= {"JH": 11, "QH": 12, "KH": 13, "AH": 14, "QS": 25}
    assert {name: Rules.preset(name) for name in PRESETS} == {
        "rickety-kate": Rules(),
        "classic": Rules(pass_cycle=HOLD, tie="play-on"),
        "omnibus": Rules(pass_cycle=HOLD, tie="play-on", values={"JD": -10}),
        "spot": Rules(pass_cycle=HOLD, tie="play-on", values=spots, target=500),
        "partners": Rules(pass_cycle=HOLD, tie="play-on", partners="opposite", target=200),
        "forty-six": Rules(
            values={"KS": 10, "AS": 10},
            pass_count=2,
            pass_cycle=["left"],
            first_lead="dealers-left",
            first_trick_penalties="allowed",
            hearts_broken_by="not-needed",
            kitty="first-trick",
        ),
        "black-maria": Rules(
            players=3,
            removed=["2C"],
            values={"KS": 10, "AS": 7},
            pass_cycle=["right"],
            first_lead="dealers-left",
            first_trick_penalties="allowed",
            hearts_broken_by="not-needed",
        ),
    }


def test_the_same_rules_are_equal_however_they_are_written():
    assert Rules(values={"q♠": 13, "2c": 0}, removed=[]) == Rules()
    assert Rules(players=5, removed=["2d", "2♣"]) == Rules(players=5)


def test_an_odd_table_drops_across_from_an_inherited_cycle():
    assert Rules(players=3).pass_cycle == ("left", "right")
    assert Rules.preset("classic", players=5).pass_cycle == ("left", "right", "hold")
    assert Rules(players=6).pass_cycle == ("left", "right", "across")


def test_a_preset_adapts_to_another_table():
    rules = Rules.preset("black-maria", players=4)
    assert (rules.removed, rules.value("KS"), rules.pass_cycle) == ((), 10, ("right",))
    assert Rules.preset("omnibus", players=3, removed=["JD"]).values == ()


def test_the_full_form_is_plain_data_and_names_no_preset():
    stored = json.loads(json.dumps(Rules.preset("omnibus").to_dict()))
    assert "preset" not in stored
    assert (stored["values"]["JD"], stored["values"]["QS"], stored["target"]) == (-10, 13, 100)
    assert Rules.from_dict(stored) == Rules.preset("omnibus")


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        ({"preset": "omnibuss"}, "Did you mean omnibus"),
        ({"player": 5}, "Did you mean players"),
        ({"moon": "substract"}, "Did you mean subtract"),
        ({"players": 2}, "from 3 to 6"),
        ({"players": 7}, "from 3 to 6"),
        ({"pass_count": 0}, "from 1 to 4"),
        ({"pass_count": 5}, "from 1 to 4"),
        ({"pass_count": True}, "whole number"),
        ({"target": 0}, "target must be"),
        ({"target": 10**5000}, "so large a number"),
        ({"deals": 0}, "deals must be"),
        ({"no_trick_bonus": 5}, "no_trick_bonus must be"),
        ({"pass_cycle": []}, "pass_cycle must list"),
        ({"players": 5, "pass_cycle": ["left", "across"]}, "Nobody sits across"),
        ({"removed": ["2C"]}, "51 cards left do not make 4 equal hands"),
        ({"players": 5, "removed": ["2C", "2c"]}, "2C twice"),
        ({"players": 3, "removed": cards("2C-AC")}, "every club is removed"),
        ({"players": 3, "values": {"2D": 5}}, "2D has a value but is not in the pack"),
        ({"values": {"QS": 1.5}}, "value of QS"),
        ({"values": {"QS": 13, "qs": 12}}, "two values"),
        ({"values": {"ZZ": 1}}, "not a card"),
        ({"sun": "double", "moon": "none"}, "needs a moon rule"),
        ({"values": {"JD": -26}}, "sum to 0"),
        # Three of four seats can go without a trick: 26 - 3 * 9.
        ({"no_trick_bonus": -9}, "sum to -1"),
        ({"values": NO_HEARTS, "moon": "subtract"}, "never end"),
        ({"values": NO_HEARTS, "target": 26, "exact_target": "halves"}, "never end"),
        ({"values": NO_HEARTS | {"QS": 0}, "deals": 2, "tie": "play-on"}, "never end"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_contradiction_is_refused_with_its_cause(mapping, cause):
    with pytest.raises(InvalidRules, match=cause):
        Rules.from_dict(mapping)


def test_rules_just_inside_the_limit_are_accepted():
    assert Rules(values={"JD": -25}).value("JD") == -25
    assert Rules(no_trick_bonus=-8).no_trick_bonus == -8
    assert Rules(values={"JD": -40}, deals=4).deals == 4


words = st.sampled_from(["left", "across", "add", "QS", "2C", "classic", ""])
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-9, 9)
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.dictionaries(st.sampled_from([*KEYS, "preset", "self"]), anything, max_size=2))
def test_any_json_is_either_playable_rules_or_one_clear_line(mapping):
    try:
        rules = Rules.from_dict(mapping)
    except InvalidRules as refusal:
        message = str(refusal)
    else:
        assert Rules.from_dict(rules.to_dict()) == rules
        return
    assert message.isprintable()
    assert len(message) < 250
