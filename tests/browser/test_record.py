"""A player's record, as they meet it: every waiting game is on Home, and an export loses none."""

from random import Random

from playwright.sync_api import expect

from rickety_kate import Game, Rules
from tests.support.browser import PHONE, assert_accessible, assert_fits, button, next_button, wait_for_turn
from tests.support.history import played

SAVED = "rickety-kate:saved-rules/1"


def test_every_waiting_table_is_reached_from_home(visit, server):
    page = visit("/api/me", PHONE)
    page.goto(server.url)
    button(page, "Play with friends").click()
    button(page, "Start").wait_for()
    page.goto(server.url)
    page.get_by_role("navigation", name="Your parties").wait_for()  # so its table is not counted below
    practice = server.open_solo(page, game=Game.start(rng=Random(1)), kind="retry")
    for seed in (2, 3):
        server.open_solo(page, game=Game.start(rng=Random(seed)))
    page.goto(server.url)
    page.get_by_text("2 more unfinished games").click()
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("list", name="Unfinished games").get_by_role("link", name="Practice").click()
    wait_for_turn(page)
    assert page.url.endswith(practice)


def test_after_deleting_everything_an_export_brings_back_the_game_and_the_saved_rules(
    visit, server, tmp_path
):
    page = visit("/api/me", PHONE)
    server.open_solo(page, game=played(1, deals=2).next_deal(rng=Random(1)))
    saved = [{"name": "Nan’s", "summary": "", "rules": Rules(moon="subtract").to_dict()}]
    page.evaluate("([key, saved]) => localStorage.setItem(key, JSON.stringify(saved))", [SAVED, saved])
    page.goto(f"{server.url}/history")
    with page.expect_download() as download:
        button(page, "Export everything").click()
    download.value.save_as(tmp_path / "export.json")
    with (tmp_path / "export.json").open("a") as file:
        file.write(" " * 500_000)  # so that it goes in pieces
    button(page, "Delete everything").click()
    agree = page.get_by_role("dialog").get_by_role("button", name="Delete everything")
    expect(agree).to_have_class("button danger")
    agree.click()
    expect(page.get_by_text("No games yet")).to_be_visible()
    page.evaluate("(key) => localStorage.removeItem(key)", SAVED)
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Import an export").click()
    chooser.value.set_files(tmp_path / "export.json")
    expect(page.get_by_text("1 game added, 1 set of house rules saved.")).to_be_visible()
    page.goto(server.url)
    button(page, "Continue").click()
    next_button(page).click()
    wait_for_turn(page)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Deal 3")
