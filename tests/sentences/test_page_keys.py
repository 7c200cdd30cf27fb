"""The page's own sentences, which tsc checks against declarations made from the English files."""

import re

from fluent.syntax import FluentParser, ast

from rickety_kate.sentences import languages
from scripts import page_keys

ENGLISH = languages.FOLDER / "en"


def test_the_declarations_are_fresh():
    assert page_keys.KEYS.read_text("utf-8") == page_keys.declarations(), "run python scripts/page_keys.py"


def test_every_key_is_used():
    scripts = (path for path in page_keys.KEYS.parents[1].rglob("*.js") if "vendor" not in path.parts)
    code = "".join(path.read_text("utf-8") for path in scripts)
    files = sorted(ENGLISH.glob("page/*.ftl"))
    references = re.findall(r"{ ([a-z][\w-]+) }", "".join(path.read_text("utf-8") for path in files))
    named = {*re.findall(r'"([\w-]+)"', code), *references}
    families = tuple(re.findall(r"`([a-z][\w-]+-)\${", code))
    keys = [key for path in files for key in languages.entries(path) if not key.startswith("-")]
    assert keys
    assert [key for key in keys if key not in named and not key.startswith(families)] == []


def test_a_page_is_sent_every_entry_whole_and_once():
    def entries(text):
        body = FluentParser(with_spans=False).parse(text).body
        return [
            (each.id.name, each.value.to_json()) for each in body if not isinstance(each, ast.BaseComment)
        ]

    files = (path for path in sorted(ENGLISH.rglob("*.ftl")) if path.stem not in languages.NOT_FOR_A_PAGE)
    written = [entry for path in files for entry in entries(path.read_text("utf-8"))]
    assert entries(languages.for_a_page("en").decode()) == written


def test_a_new_folder_is_a_new_language_with_english_in_its_gaps(tmp_path, monkeypatch):
    for name, text in {
        "en/a.ftl": "a-yes = Yes\na-no = No\n",
        "de/a.ftl": "\ufeff# Ein Anfang\r\na-yes = { $n ->\r\n   *[other] Ja\r\n}\r\n",
    }.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_bytes(text.encode())
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    page = (page_keys.KEYS.parents[1] / "index.html").read_text("utf-8")
    assert '<meta name="languages" content="de en" />' in languages.with_languages(page)
    assert languages.for_a_page("de") == b"a-yes = { $n ->\n   *[other] Ja\n}\na-no = No\n"
