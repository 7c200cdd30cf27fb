"""A browser reads a broken stylesheet without a word, and just leaves rules out."""

import re
from pathlib import Path

import rickety_kate

SHEETS = sorted(Path(rickety_kate.__file__).with_name("web").rglob("*.css"))


def test_no_rule_is_cut_short():
    assert SHEETS
    for sheet in SHEETS:
        text = re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.S)
        assert text.count("{") == text.count("}"), sheet.name
        # A selector goes on to another line only after a comma.
        assert re.findall(r"^\S.*[^\s,;{}] *$", text, flags=re.M) == [], sheet.name
