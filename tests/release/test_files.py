"""Exports, records, rules files and a browser's storage, as release a4ce431 left them."""

import codecs
import json

import pytest
from playwright.sync_api import expect

from rickety_kate import read_record
from tests.release import facts
from tests.release.compare import differences
from tests.release.outside import KEPT, Person, kept, serving
from tests.support.browser import button, chromium, hand

ANSWERS = kept("file-answers.json.gz")
ENCODINGS = [
    *((b"", name) for name in ("utf-8-sig", "cp1252", "utf-16-le", "utf-16-be")),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
]


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as address:
        yield address


def test_an_export_brings_the_same_games_and_figures(origin):
    person = Person(origin)
    person.ask("import_history", file=json.dumps(kept("export.json.gz")))
    now = {"games": facts.of_player(person)["games"], "statistics": facts.of_statistics(person)}
    assert now == facts.only(ANSWERS, *now)


def record_contents(path):
    record = read_record(path)
    deals = [[deal.dealt, deal.passed, deal.plays, deal.scores] for deal in record.deals]
    contents = {"names": record.names, "bots": record.bots, "tags": dict(record.tags), "deals": deals}
    return json.loads(json.dumps(contents | {"rules": record.game.rules.to_dict()}))


@pytest.mark.parametrize("name", ANSWERS["records"])
def test_a_record_holds_the_same_game(name):
    assert differences(ANSWERS["records"][name], record_contents(KEPT / f"records/{name}.txt")) == []


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_a_record_reads_in_every_encoding(tmp_path, mark, encoding):
    text = kept("records/friends.txt").decode().replace("\n", "\r\n")
    (tmp_path / "game.txt").write_bytes(mark + text.encode(encoding))
    assert differences(ANSWERS["records"]["friends"], record_contents(tmp_path / "game.txt")) == []


@pytest.mark.parametrize("preset", ANSWERS["rules"])
def test_a_rules_file_holds_the_same_rules(origin, preset):
    now = Person(origin).ask("import_rules", file=kept(f"rules/{preset}.toml"))["rules"]
    assert differences(ANSWERS["rules"][preset], now) == []


def test_a_browser_keeps_its_settings_and_saved_rules(origin):
    stored = [{"name": name, "value": value} for name, value in kept("browser.json").items()]
    with chromium() as browser:
        state = {"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]}
        size = {"width": 1280, "height": 800}
        page = browser.new_context(storage_state=state, viewport=size, has_touch=True).new_page()
        page.goto(origin)
        expect(page.get_by_label("Target score")).to_have_value("60")
        expect(page.get_by_role("radio", name="Easy")).to_be_checked()

        button(page, "Settings").click()
        expect(page.get_by_role("radio", name="Instant")).to_be_checked()
        for name in ("Large-index", "Four-colour", "Play forced cards", "Warn me"):
            expect(page.get_by_role("switch", name=name)).to_be_checked()
        for name in ("Sound", "Tap twice"):
            expect(page.get_by_role("switch", name=name)).not_to_be_checked()
        page.keyboard.press("Escape")

        button(page, "Rules: Nan’s").click()
        expect(page.get_by_role("dialog")).to_contain_text("Beach house")
        page.keyboard.press("Escape")
        button(page, "Play").click()
        expect(hand(page)).to_have_count(10)
