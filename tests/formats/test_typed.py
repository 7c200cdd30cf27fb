"""Files as people type and save them. Each reads as the clean one does, or is refused at its own line."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from rickety_kate import BadRecord, InvalidRules, Record, Rules, format_record, parse_record, read_record
from rickety_kate.formats.rules_file import load_rules, parse_rules
from rickety_kate.formats.text import decode_text
from tests.support.records import TIDY

TYPED = Path(__file__).with_name("typed")
CLEAN = (TYPED / "clean.txt").read_text(encoding="utf-8")
PLAYERS = "Zoë, Bo, Cy, Di"
TRICK = r"(?m)^(\d)\. "


def retyped(pattern, typed):
    text, count = re.subn(pattern, typed, CLEAN)
    assert count
    return text


@pytest.mark.parametrize("name", ["name-with-a-note", "names-joined-by-and", "numbered-with-hash"])
def test_a_typed_file_reads_as_the_clean_one(name):
    record = read_record(TYPED / f"{name}.txt")
    assert record == parse_record(CLEAN)
    assert (record.bots, len(record.game.deal.plays)) == ((None,) * 4, 10)


@pytest.mark.parametrize(
    ("pattern", "typed"),
    [
        *(
            (PLAYERS, players)
            for players in [
                "Zoë, Bo, Cy, and Di",
                "Zoë, Bo, Cy & Di.",
                "Zoë and Bo AND Cy and Di",
                "Zoë Bo Cy and Di",
                "Zoë / Bo / Cy / Di",
                "Zoë|Bo|Cy|Di",
                "Zoë\tBo\tCy\tDi",
                "“Zoë”, Bo, Cy, Di",
                "Zoë [me], Bo (Nan and Pop's boy), Cy (aged 9), Di (dealer)",
                "Zoë (N), Bo (E), Cy (S) and Di (W)",
            ]
        ),
        *(
            ("deal 1", heading)
            for heading in [
                "Deal # 1",
                "Deal No. 1",
                "Deal number 1:",
                "## Deal 1",
                "**Deal 1**",
                "=== Deal 1 ===",
                "Deal 1 (pass left)",
                "Deal 1 - after lunch",
                "Deal 1\n# Deal 1",
            ]
        ),
        *(
            (TRICK, trick)
            for trick in [
                r"Trick #\1 ",
                r"Trick #\1 - ",
                r"Trick no \1: ",
                r"Trick \1 ",
                r"Trick \1 (a good one): ",
                r"\1th trick: ",
                r"T\1: ",
                r"#\1: ",
                r"#\1 ",
                r"\1 ",
                r"\1.",
                r"\1 – ",
                r"- Trick \1: ",
                r"**Trick \1:** ",
                "",
            ]
        ),
        ("2c 9c jc kc", "2c, 9c, jc and kc"),
        ("2c 9c jc kc", "2c-9c-jc-kc"),
        ("2c 9c jc kc", "[2c / 9c / jc / kc]"),
        ("arrived", "arrived\n#4. ac qc 3c 6c\n#1 was the best"),
        (r"(?s)\A(.*)", r"```text\n\1```"),
        (" passes:", " passed"),
        (" passes:", " passes left:"),
        ("Bo passes:", "Bo passes to Cy:"),
        ("Bo passes:", "Bo’s pass:"),
        ("Bo passes:", "Pass Bo"),
        ("Bo passes:", "Pass seat #1:"),
        ("Bo:", "Bo's hand:"),
        ("Bo:", "Bo -"),
        ("Bo:", "Hand #1:"),
        ("Zoë:", "Zoë (me):"),
        ("Zoë:", "Zoë"),
        ("(players|rules):", r"\1 ="),
        ("rules: classic", "pass cycle: left, right, across and no pass\ntie: Play on\ntarget: 100 points"),
    ],
)
def test_another_way_to_write_a_line_reads_the_same(pattern, typed):
    assert parse_record(retyped(pattern, typed)) == parse_record(CLEAN)


@pytest.mark.parametrize(
    ("pattern", "typed", "line", "cause"),
    [
        (PLAYERS, "Zoë & Cy vs Bo & Di", 2, "clockwise"),
        (PLAYERS, "Zoë, Bo (esy), Cy, Di", 2, "Did you mean easy"),
        (PLAYERS, "Zoë (me) Bo Cy Di", 2, "commas"),
        ("deal 1", "Deal 1: 2c 9c jc kc", 5, "a line of their own"),
        ("deal 1", "Deal 1: hold", 11, "no pass in a hold deal"),
        ("2. 6s", "Trick two: 6s", 17, "no meaning in a deal"),
        ("2. 6s", "Trick #3: 6s", 17, "Trick 2 comes next"),
        ("2. 6s 3s", "Trick #2: 6s 3x", 17, "'3x' is not a card"),
        ("arrived", "arrived\nDeal 2\nScores: 1 2 3 20", 19, "no hand for Zoë"),
    ],
)
def test_what_cannot_be_read_is_refused_at_its_line(pattern, typed, line, cause):
    with pytest.raises(BadRecord, match=f"^Line {line}: .*{cause}"):
        parse_record(retyped(pattern, typed))


def test_brackets_hold_a_level_a_bot_or_a_note():
    typed = retyped(PLAYERS, 'Zoë (Hard bot), Bo (MyBot), Cy ("me"), Di (Nan)')
    assert parse_record(typed).bots == ("hard", "MyBot", "me", None)
    written = TIDY.replace("Zoë, Bo (easy)", "Zoë (me), Bo (Ismcts)")
    assert parse_record(written).bots == (None, "Ismcts", None, None)


def test_a_note_that_tells_two_people_apart_is_kept():
    typed = CLEAN.replace("Cy", "Sam (big)").replace("Di", "Sam (little)")
    assert parse_record(typed).names == ("Zoë", "Bo", "Sam (big)", "Sam (little)")


@pytest.mark.parametrize("name", ["Tom and Jerry", "Us v Them", "Di."])
def test_a_name_that_looks_like_more_is_still_one_player(name):
    record = parse_record(TIDY.replace("Di", name))
    assert record.names == ("Zoë", "Bo", "Cy", name)
    assert parse_record(format_record(record)) == record


def test_a_number_sign_in_a_tag_or_a_name_is_kept():
    record = parse_record(retyped("rules:", "Event: Round #3  # the last\nrules:"))
    assert record.tags == {"Event": "Round #3"}
    numbered = re.sub(r"(?m)^Di( passes)?:", lambda found: f"{'Pass' if found[1] else 'Hand'} 3:", CLEAN)
    assert parse_record(numbered.replace("Di", "Guest #2")).names[3] == "Guest #2"


def test_a_record_keeps_partners_and_a_suns_worth():
    record = parse_record(TIDY.replace("Deal 1", "Partners: yes\nPartners moon: shared\nSun: 39\nDeal 1"))
    assert record.game.rules == Rules(partners="opposite", partners_moon="shared", sun=39)
    text = format_record(Record(record.game, record.names))
    assert "Totals: 21 1 4 0  # Zoë and Cy 25, Bo and Di 1" in text
    assert parse_record(text).game == record.game


HOLD = Rules(pass_cycle=["left", "right", "across", "hold"])


def test_a_list_needs_no_brackets():
    assert load_rules(TYPED / "list-with-commas.toml") == HOLD


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ('pass cycle = "left", "right", "across", "hold"', HOLD),
        ("Pass cycle: Left, Right, Across, and No pass.  # as Nan does", HOLD),
        ("pass_cycle = left -> right -> across -> keep", HOLD),
        ("- pass-cycle = left then right then across then none;", HOLD),
        ("pass_cycle = left/right/across/hold // the usual", HOLD),
        ("; ours\n-----\npass_cycle = [\n  left, right,\n  across, hold,\n]", HOLD),
        ("players = 5\nremoved = 2♣, and 3♣", Rules(players=5, removed="2C 3C")),
        ("target = 1,000 points\nmoon: subtract", Rules(target=1000, moon="subtract")),
        ("values = KS=10, A♠ = 7, JD -10", Rules(values={"KS": 10, "AS": 7, "JD": -10})),
        ("Values:\n  K♠: 10\n  J♦: −10", Rules(values={"KS": 10, "JD": -10})),
        ("```toml\nmoon = ‘subtract’\ntie = Play–on.\n```", Rules(moon="subtract", tie="play-on")),
        ("partners = true\nsun = 39", Rules(partners="opposite", sun=39)),
        ("preset = Partners\npartners moon = shared", Rules.preset("partners", partners_moon="shared")),
    ],
)
def test_another_way_to_write_a_rule_reads_the_same(typed, rules):
    assert parse_rules(typed).rules == rules


@pytest.mark.parametrize("name", ["Nan, Pop and us", "Nan's #1", "Ours: the best", "Zoë’s – new"])
def test_a_name_without_quotes_is_whole(name):
    assert parse_rules(f"name = {name}  # for Sundays\ntarget = 50").name == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("pass cycle = left, rihgt", "Did you mean right"),
        ("target = 50, 100", "whole number"),
        ("values = KS 10 AS", "each card with its points"),
        ("partners = opposite", "need 4 or 6 players"),
        ("mon = none", "Did you mean moon"),
    ],
)
def test_a_rule_that_cannot_be_used_is_refused_at_its_line(typed, cause):
    with pytest.raises(InvalidRules, match=f"^Line 3: .*{cause}"):
        parse_rules(f"# ours\nplayers = 5\n{typed}\ntie = shared")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_short_file_with_accents_is_not_taken_for_another_encoding(encoding):
    western = ["Bo", "JoséJosé", "Åsa", "ÉÉ", "Nan’s “best”", "£", "€5", "Zoë™"]
    for name in [*western, *["李明", "🙂"] * (encoding != "cp1252")]:
        for text in (f'name="{name}"', f'name = "{name}"\r\n', f'# coding: latin-1\nname = "{name}"\n'):
            assert decode_text(text.encode(encoding)) == text.replace("\r", "")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late_in_a_long_file(encoding):
    text = "Trick 1: 2C 3C 4C 5C\n" * 20_000 + "Zoë\n"
    assert decode_text(text.encode(encoding)) == text


def test_a_byte_that_windows_1252_lacks_does_not_stop_a_file():
    assert parse_rules("# from Åsa\ntarget = 50\n".encode("mac_roman")).rules.target == 50


def test_the_game_imports_without_the_library_that_reads_files():
    check = "import sys, rickety_kate; sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
