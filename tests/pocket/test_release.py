"""A phone that has played release 224515c opens today's game with everything there."""

import pytest
from playwright.sync_api import expect

from tests.release import facts, phone
from tests.release.compare import differences
from tests.release.outside import SECOND, kept
from tests.support.browser import button, hand, wait_for_turn


@pytest.mark.online_only
def test_a_phone_keeps_its_games_and_settings_and_plays_on(visit, host):
    then, page = kept("phone-answers.json.gz", SECOND), visit(f"{host.url}licences.txt")
    phone.restore(page, kept("phone.json.gz", SECOND))
    page.goto(f"{host.url}#/table/{then['tables']['mid-trick']}")
    wait_for_turn(page)
    expect(hand(page)).to_have_count(len(then["views"]["mid-trick"]["deal"]["hand"]))

    page.goto(f"{host.url}#/")
    expect(button(page, "Rules: Nan’s")).to_be_visible()
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    button(page, "Settings").click()
    expect(page.get_by_role("radio", name="Instant")).to_be_checked()
    expect(page.get_by_role("switch", name="Four-colour")).to_be_checked()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()

    me = phone.Phone(page)
    views = {name: facts.of_table(me, table) for name, table in then["tables"].items()}
    assert differences([then["player"], then["views"]], [facts.of_player(me), views]) == []
    facts.check_plays_on(me, then)
