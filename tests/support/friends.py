"""Browsers at a table of friends, on an address that is not a secure context, as on a home network."""

import time

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PATIENCE_MS, PHONE, button, hand, next_button, take_turn
from tests.support.server import LiveServer

HOME_NAME = "table.test"


def home_server(folder, grace):
    return LiveServer(folder, "--allow-host", HOME_NAME, "--grace", grace)


def home_url(server):
    return f"http://{HOME_NAME}:{server.port}"


def open_lobby(visit, server, name="Mum", size=DESKTOP, **settings):
    """The host's page, and the invite link."""
    host = visit(home_url(server), size, level="easy", **settings)
    button(host, "Play with friends").click()
    link = host.get_by_role("textbox", name="Invite link").input_value()
    host.get_by_label("Your name").fill(name)
    host.keyboard.press("Enter")
    expect(seats(host)).to_contain_text(name)
    return host, link


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(button(page, "Join")).to_have_count(0)
    return page


def guest(visit, link, name, size=PHONE):
    return join(visit(link, size), name)


def seats(page):
    return page.get_by_role("list", name="Seats")


def seated_names(page):
    return seats(page).locator("bdi")


def choose_from_menu(page, label):
    button(page, "Menu").click()
    button(page, label).click()


def cards_held(page):
    hand(page).first.wait_for()
    return sorted(hand(page).evaluate_all("cards => cards.map((card) => card.ariaLabel)"))


def seat_plate(page, name):
    """A seat at the table, in play."""
    return page.get_by_role("list", name="Players").get_by_role("listitem").filter(has_text=name)


def play_until(pages, is_done):
    """Everyone moves when it is their turn, and goes on from each score sheet."""
    deadline = time.monotonic() + 4 * PATIENCE_MS / 1000
    while not is_done():
        assert time.monotonic() < deadline, "\n\n".join(page.locator("main").inner_text() for page in pages)
        if any([take_turn(page) for page in pages]):  # noqa: C419, since every page must have its go
            continue
        for page in pages:
            next_button(page).evaluate_all("buttons => buttons[0]?.click()")
        pages[0].wait_for_timeout(30)


def all_see_the_winner(pages):
    return lambda: all(page.locator(".result.final").count() for page in pages)
