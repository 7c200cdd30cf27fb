"""From Home to a table of rivals, and what that game earns."""

from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    play_deal,
    take_turn,
    wait_for_turn,
)
from tests.support.friends import short_game


def test_choosing_rivals_hearing_them_and_earning_a_feat(visit):
    page = visit("/", PHONE, rules={"name": "Short", "rules": short_game().changed(deals=3).to_dict()})
    page.get_by_role("link", name="Rivals").click()
    page.get_by_label("Seat 2").select_option("joey")
    button(page, "Seat Rosie").click()
    assert_accessible(page)
    assert_fits(page)
    button(page, "Play this table").click()
    expect(page.locator(".seat-name")).to_have_text(["You", "Rosie", "Joey"])
    expect(page.locator('.seat [src$="rosella.svg"]')).to_be_visible()
    for _ in range(2):
        play_deal(page)
        button(page, "Next deal").click()
        page.locator(".pass-button").wait_for()
    play_deal(page)
    expect(page.locator(".result .remark")).to_be_visible()
    for heard in (0, 1):
        button(page, "Menu").click()
        button(page, "Settings").click()
        page.get_by_role("switch", name="Rivals talk").set_checked(bool(heard))
        button(page, "Close").click()
        expect(page.locator(".remark")).to_have_count(heard)

    page.get_by_role("link", name="Pull up a chair").click()
    expect(page.locator(".feat .won").first).to_be_visible()
    page.get_by_role("link", name="Tour").click()
    button(page, "On to Hobart").wait_for()
    assert_accessible(page)
    assert_fits(page)
    button(page, "On to Hobart").click()
    for _ in range(2):
        wait_for_turn(page)
        take_turn(page)
    page.locator(".bar-top .remark").wait_for()
