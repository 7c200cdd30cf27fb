import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rickety_kate.core.errors import InvalidRules
from rickety_kate.core.rules import PRESETS, Rules
from rickety_kate.formats.rules_file import (
    FILE_LIMIT,
    format_rules,
    load_rules,
    parse_rules,
    rules_from_mapping,
)

CLEAN = """name = "Nan's rules"
preset = "black-maria"
pass_cycle = ["left", "hold"]
first_lead = "any-club"
no_trick_bonus = -5

[values]
TH = 10
QS = 20
"""
NANS = Rules.preset(
    "black-maria",
    pass_cycle=["left", "hold"],
    first_lead="any-club",
    no_trick_bonus=-5,
    values={"TH": 10, "QS": 20},
)

SAVED = {
    "clean": CLEAN.encode(),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "utf-16 with CRLF": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian utf-16": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "windows-1252": (CLEAN + "# from Zoë\n").encode("cp1252"),
    "carriage returns": CLEAN.replace("\n", "\r"),
    "other case": CLEAN.upper().replace("NAN'S RULES", "Nan's rules"),
    "hyphens in keys": CLEAN.replace("_", "-"),
    "spaces in keys": CLEAN.replace("_", " "),
    "choices in words": CLEAN.replace("black-maria", "Black Maria").replace("any-club", "any_club"),
    "cards as typed": CLEAN.replace("TH", "10h").replace("QS", "Q♠"),
    "no quotes": CLEAN.replace('"', ""),
    "curly quotes and a dash": re.sub(r'"(.*?)"', r"“\1”", CLEAN).replace("-5", "–5"),
    "numbers in quotes": CLEAN.replace("20", '"20"'),
    "a list as one text": CLEAN.replace('["left", "hold"]', '"left, hold"'),
    "dotted keys": CLEAN.replace("[values]\nTH", "values.10♥").replace("QS", "values.qs"),
    "a rule added at the end": CLEAN.replace("no_trick_bonus = -5\n", "") + "no_trick_bonus = -5",
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved_or_typed(form):
    assert parse_rules(SAVED[form]) == ("Nan's rules", NANS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pass_cylce = ['left']", "no rule called 'pass_cylce'. Did you mean pass_cycle?"),
        ("shoot_the_moon = 'none'", "Did you mean moon?"),
        ("[values]\nJD = -10\ntarrget = 50", "Did you mean target?"),
        ("JD = -10", "goes under [values]"),
        ("preset = 'omnibuss'", "Did you mean omnibus?"),
        ("moon = 'substract'", "Did you mean subtract?"),
        ("players = 5\npass_cycle = ['left', 'across']", "Nobody sits across at a table of 5"),
        ("players = 3\n[values]\n2d = 5", "2D has a value but is not in the pack"),
        ("[values]\nJD = -26", "might never end"),
        ("removed = ['2C']", "do not make 4 equal hands"),
        ("target = 50\nTARGET = 60", "target is set twice"),
        ("target = 50\ntarget = 60", "Line 2, 'target = 60', repeats"),
        ("[values]\nTH = 1\n10h = 2", "TH is given two values"),
        ("target = 50\nmoon none\n", "Line 2, 'moon none', cannot be read"),
        ("pass_cycle = ['left'\n\n", "Line 1"),
        ("target = 12.5", "whole number"),
        ("players = true", "whole number"),
        ("name = 7", "name must be text"),
        (f"name = '{'n' * 41}'", "at most 40"),
        ("# only a comment", "sets no rules"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("removed = [['2C']]", "inside another"),
        pytest.param("removed = " + "[\n" * 5000, "nested too deeply", id="deep"),
        pytest.param("a." * 5000 + "a = 1", "Line 1 is longer", id="long line"),
        pytest.param("\n" * (FILE_LIMIT + 1), "larger than 32 KB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidRules, match=re.escape(cause)):
        parse_rules(text)


def test_a_refusal_cannot_steer_the_terminal():
    with pytest.raises(InvalidRules) as refusal:
        rules_from_mapping({"\x1b[2Jmoon\n": "add"})
    assert str(refusal.value).isprintable()


def test_an_odd_table_drops_across_from_an_inherited_cycle():
    assert parse_rules("preset = 'classic'\nplayers = 5").rules.pass_cycle == ("left", "right", "hold")


def test_load_takes_a_preset_in_any_spelling_or_a_path(tmp_path):
    path = tmp_path / "nan.toml"
    path.write_text(CLEAN)
    assert load_rules("Black_Maria") == Rules.preset("black-maria")
    assert load_rules(path) == load_rules(str(path)) == NANS


def test_load_says_what_is_wrong_with_the_name_or_the_path(tmp_path):
    (tmp_path / "big.toml").write_bytes(b"#" * (FILE_LIMIT + 1))
    for given_name, cause in [
        ("clasic", "Did you mean classic"),
        ("bridge", "The presets are rickety-kate, classic"),
        (tmp_path / "lost.toml", "lost.toml'. There is no such file"),
        (tmp_path, "It is a folder"),
        (tmp_path / "big.toml", "larger than 32 KB"),
    ]:
        with pytest.raises(InvalidRules, match=cause):
            load_rules(given_name)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_printed_preset_names_itself_and_its_comments_are_true(preset):
    rules = Rules.preset(preset)
    text = format_rules(rules)
    assert re.findall(r"(?m)^(\w+) = (\S+)", text) == [("preset", f'"{preset}"')]
    uncommented, count = re.subn(r"(?m)^# (?!deals|JD)(\w+ = )", r"\1", text)
    assert count == 20
    assert parse_rules(uncommented).rules == rules


def test_a_name_survives_quotes_and_cannot_add_a_rule():
    assert parse_rules(format_rules(Rules(), 'Zoë’s "\\"\ntarget = 5')) == ('Zoë’s "\\" target = 5', Rules())


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.integers(0, len(CLEAN)), st.integers(0, 12), st.text(alphabet="[]{}=,.#\"'\\\n -_0aQ♠\0é", max_size=6)
)
def test_a_damaged_file_is_read_or_refused_in_one_line(start, length, typed):
    try:
        rules = parse_rules(CLEAN[:start] + typed + CLEAN[start + length :]).rules
    except InvalidRules as error:
        assert str(error).isprintable()  # noqa: PT017
    else:
        assert parse_rules(format_rules(rules)).rules == rules


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("preset = 46", Rules.preset("forty-six")),
        ("Preset: Forty Six\nplayers = 5", Rules.preset("forty-six", players=5, removed=[])),
        ("kitty = yes\nplayers = 3", Rules(players=3, kitty="first-trick", removed=[])),
        ("preset = forty-six\nkitty = no\nplayers = 3", Rules.preset("forty-six", players=3, kitty="none")),
        (
            "Kitty: First penalty\nQueen lead: after breaking",
            Rules(kitty="first-penalty", queen_lead="after-breaking"),
        ),
        ("moon worth = 150 points\nrebate = 50", Rules(moon_worth=150, rebate=50)),
        ("rebate = none\nexact target = zeros", Rules(exact_target="zeroes")),
    ],
)
def test_the_rarer_rules_read_as_people_type_them(text, rules):
    assert parse_rules(text).rules == rules
    assert parse_rules(format_rules(rules)).rules == rules
