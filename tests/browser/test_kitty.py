"""A kitty and the rarer ways of scoring, from the form to the last score sheet."""

import re

import pytest
from playwright.sync_api import expect

from rickety_kate import Card, Rules
from rickety_kate.formats.rules_file import load_named_rules
from tests.browser.test_one_device import cards_in, start
from tests.browser.test_rules_screens import open_picker, type_number
from tests.browser.test_table import heard, last_trick_of_a_moon, on_table
from tests.support.browser import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    play_deal,
    take_turn,
    wait_for_turn,
)
from tests.support.history import played
from tests.support.stacked import play, stacked

KITTY = {"2D", "2H", "QS", "KS"}


def last_to_the_first_trick():
    """Seat 0 can take it with A♣, or duck with 2♣."""
    hands = "AC 2C 3D-5D 3H-5H 2S-5S", "5C", "6C", "7C"
    return play(stacked(*hands, rules=Rules.preset("forty-six"), kitty=" ".join(KITTY), dealer=0), "5C 6C 7C")


@pytest.mark.slow
def test_the_rarer_rules_are_chosen_and_explained(visit):
    page = visit(size=PHONE)
    open_picker(page)
    button(page, "Customise").click()
    page.get_by_role("group", name="Players").get_by_label("5").check()
    for choice in ("first-penalty", "after-breaking", "zeroes"):
        page.locator(f"select:has(option[value={choice}])").select_option(choice)
    page.get_by_label("A set number").check()
    type_number(page, "Rebate", 30)
    assert_accessible(page)
    with page.expect_download() as download:
        button(page, "Export").last.click()
    rarer = {"kitty": "first-penalty", "queen_lead": "after-breaking", "moon_worth": 150, "rebate": 30}
    assert load_named_rules(download.value.path())[1] == Rules(players=5, exact_target="zeroes", **rarer)
    button(page, "Use these rules").click()
    page.get_by_role("link", name="How to play").click()
    for words in (
        "2 cards, face down",
        "A moon is worth 150",
        "multiple of 30",
        "back to 0",
        "may not lead Q♠",
    ):
        expect(page.locator("main")).to_contain_text(words)


def test_its_taker_is_shown_the_kitty_counts_it_and_can_look_again(sit):
    page = sit(last_to_the_first_trick(), PHONE)
    expect(page.locator(".kitty-pile")).to_be_visible()
    assert not cards_in(page.content()) & KITTY
    button(page, "Ace of clubs").press("Enter")
    expect(page.locator(".kitty-shown")).to_contain_text("You take the kitty: 24 points")
    expect(on_table(page)).to_have_count(4)
    assert cards_in(page.locator(".pieces").inner_html()) == KITTY
    expect(heard(page)).to_contain_text(re.compile(r"You took the kitty, the two of diamonds.*24\spoints"))
    expect(page.locator(".seat.you")).to_contain_text("24 points this deal with the queen of spades")
    assert_accessible(page)
    assert_fits(page, height=True)
    take_turn(page)
    wait_for_turn(page)
    expect(page.locator(".kitty-shown")).to_have_count(0)
    button(page, "Kitty").click()
    assert cards_in(page.locator("dialog").inner_html()) == KITTY


def test_anyone_else_sees_it_only_on_the_score_sheet(sit):
    page = sit(last_to_the_first_trick(), PHONE)
    button(page, "Two of clubs").press("Enter")
    expect(page.locator(".seat:has(.seat-kitty)")).to_contain_text("Wal")
    wait_for_turn(page)
    assert not cards_in(page.content()) & KITTY
    expect(button(page, "Kitty")).to_have_count(0)
    play_deal(page)
    expect(page.locator(".result .kitty-figure")).to_contain_text("Wal took the kitty: 24 points")
    assert cards_in(page.locator(".result .kitty-figure").inner_html()) == KITTY
    assert_accessible(page)


@pytest.mark.slow
def test_on_one_device_the_cover_gives_nothing_of_it_away(visit):
    page = visit("/", PHONE, rules={"name": "Forty Six", "rules": Rules.preset("forty-six").to_dict()})
    start(page, "Pass and play", "Ann", "Bo", "Cy", "Di")
    while True:
        page.locator('.cover, .hand button[aria-disabled="false"]').first.wait_for()
        if page.locator(".cover").count():
            button(page, "Show my cards").press("Enter")
        wait_for_turn(page)
        if page.locator(".kitty-shown").count():
            break
        take_turn(page)
    expect(on_table(page)).to_have_count(4)
    kitty = cards_in(page.locator(".pieces").inner_html())
    button(page, "Cover").click()
    expect(page.locator(".board-kitty")).to_contain_text("took the kitty (face down)")
    assert not cards_in(page.content()) & kitty
    in_trick = sum(
        map(Rules.preset("forty-six").value, map(Card, cards_in(page.locator(".board-trick").inner_html())))
    )
    assert sum(map(int, re.findall(r"(\d+) pts?", page.locator(".cover-table").inner_text()))) == in_trick


@pytest.mark.parametrize(
    ("changes", "marks", "words"),
    [
        ({"rebate": 13}, ["rebate", "total 13"], "Kev: a multiple of 13, so 13 off."),
        ({"target": 26, "exact_target": "zeroes"}, ["back to 0"], "Kev: exactly 26, so back to 0."),
        ({"target": 26, "exact_target": "wins"}, ["on target"], "By landing on exactly 26"),
    ],
)
def test_the_sheet_says_why_a_total_is_more_than_a_sum(sit, changes, marks, words):
    page = sit(last_trick_of_a_moon(Rules(**changes)), PHONE)
    button(page, "Ace of clubs").press("Enter")
    expect(page.locator(".score-sheet td small")).to_have_text(marks * 3)
    expect(page.locator(".result")).to_contain_text(words)


def test_a_reviews_sheet_marks_a_rebate_and_the_leader(visit, server):
    game = played(1, Rules(rebate=2), deals=2)
    page = visit("/api/me", PHONE)
    page.goto(f"{server.url}/review/{server.open_solo(page, game=game)}")
    sheet = page.locator(".score-sheet")
    rebates = sum(score > 0 and score % 2 == 0 for score in game.deals[0].scores)
    assert rebates
    expect(sheet.locator("tbody tr").first.get_by_text("rebate")).to_have_count(rebates)
    expect(sheet.locator(".leader").first).to_have_text(str(min(game.totals)))
    sheet.get_by_role("link", name="Deal 1").click()
    expect(sheet.locator("[aria-current=true]")).to_have_accessible_name("Deal 1")
