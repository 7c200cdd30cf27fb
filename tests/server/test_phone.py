import sys

import pytest
from playwright.sync_api import expect

from tests.server.test_network import HOME, AtHome
from tests.support.browser import PHONE, assert_accessible, button, chromium, hand, open_page


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_owners_phone_opens_their_own_games_and_nobody_else_gets_the_link(tmp_path):
    with AtHome(tmp_path) as server, chromium() as browser:
        computer = open_page(browser, server.owner_url)
        assert computer.request.post(f"{server.url}/api/tables", data={}).ok
        button(computer, "Play on my phone").click()
        button(computer, "Open to the home network").click()
        expect(computer.get_by_role("img", name="QR code")).to_be_visible()
        assert_accessible(computer)
        link = computer.get_by_label("Private link").input_value()
        home = f"http://{HOME}:{server.port}"
        assert link.startswith(home)

        phone = open_page(browser, link, PHONE)
        button(phone, "Continue").click()
        expect(hand(phone)).to_have_count(13)
        assert browser.new_context().request.post(f"{home}/api/phone-link").status == 403
        assert computer.problems + phone.problems == []
