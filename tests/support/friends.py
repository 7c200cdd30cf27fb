"""Browsers at a table of friends, on an address that is not a secure context, as on a home network."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, button, hand

HOME_NAME = "table.test"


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
