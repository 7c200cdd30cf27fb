"""The score pad and pass and play, on a small phone."""

import re

from playwright.sync_api import expect

from rickety_kate.core import cards
from tests.support.browser import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    hand,
    take_turn,
    wait_for_turn,
)

RANKS = dict(zip(cards.RANK_NAMES, cards.RANKS, strict=True))

WATCH_WAKE_LOCKS = """() => {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  window.locks = [];
  navigator.wakeLock.request = (type) => request(type).then((lock) => (locks.push(lock), lock));
}"""
PORTRAITS = """async (names) => {
  const main = document.querySelector("script[type=module]").src;
  const load = (name) => import(new URL(name, main));
  const [{ face }, { render }] = await Promise.all([load("faces.js"), load("html.js")]);
  const players = names.map((name) => ({ name }));
  const box = document.createElement("div");
  render(players.map((player) => face(player, players)), box);
  return [...box.children].map(({ textContent, style }) => [textContent, style.background]);
}"""


def start(page, feature, *names):
    page.get_by_role("link", name=feature).click()
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    assert_accessible(page)
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    button(page, "Start").click()


def enter(page, hearts, queen):
    for count in hearts:
        button(page, str(count)).tap()
    page.get_by_role("group", name="Queen of spades").get_by_role("button", name=queen).tap()


def test_a_family_keeps_score_with_real_cards(visit):
    page = visit("/", PHONE, target=40)
    page.context.grant_permissions(["screen-wake-lock"])
    page.evaluate(WATCH_WAKE_LOCKS)
    start(page, "Score pad", "Nan", "Pop", "<i>Zoë</i>", "Al")
    expect(page.locator(".pad-heading")).to_contain_text(re.compile("Al deals.*Pass 3 left", re.S))
    totals = page.locator(".score-sheet tfoot td")
    page.wait_for_function("() => locks.length === 1")
    # As when the phone has been in another app.
    page.evaluate("locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange')))")
    page.wait_for_function("() => locks[1]?.released === false")

    button(page, "Score deal 1").tap()
    button(page, "3").tap()
    expect(page.locator(".pad-outcome")).to_contain_text("Still to count: 10 hearts, Q♠")
    button(page, "12").tap()
    expect(page.locator(".pad-outcome")).to_contain_text("The hearts add up to 15")
    button(page, "Pop 12").tap()
    enter(page, (4, 0), "Pop")
    expect(page.locator(".pad-outcome")).to_contain_text("Al +6")
    assert_accessible(page)
    button(page, "1").tap()
    button(page, "Save").tap()
    expect(page.locator(".pad-outcome")).to_contain_text("The hearts add up to 14")
    button(page, "Close").tap()
    button(page, "Score deal 1").tap()
    button(page, "Pop 4").tap()
    button(page, "3").tap()
    button(page, "Save").tap()
    expect(totals).to_have_text(["3", "16", "1", "6"])

    page.get_by_role("link", name="Home").click()
    expect(button(page, "Continue")).to_contain_text("Deal 2 · Score pad")
    assert page.evaluate("locks.every((lock) => lock.released)")
    button(page, "Continue").tap()

    button(page, "Score deal 2").tap()
    enter(page, (0, 0, 13), "Zoë")
    expect(page.get_by_text("<i>Zoë</i> shot the moon")).to_be_visible()
    button(page, "Save").tap()
    expect(page.get_by_role("heading", name="<i>Zoë</i> wins!")).to_be_visible()
    assert_fits(page, height=True)
    assert_accessible(page)

    button(page, "Correct deal 1").tap()
    enter(page, (), "Al")
    button(page, "Save").tap()
    expect(totals).to_have_text(["29", "29", "1", "45"])
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name=re.compile("Nan, Pop.*wins")).click()
    expect(totals).to_have_text(["29", "29", "1", "45"])

    names = ["Sam", "Sally", "sam 2", "Sue Lee", "S", "Sam Lee", "Samm", "Pop"]
    letters, colours = zip(*page.evaluate(PORTRAITS, names), strict=True)
    assert (len(set(letters)), len(set(colours[:7])), letters[-1]) == (8, 7, "P")


def cards_in(text):
    """Named in words, as a picture's file or as an attribute."""
    named = re.findall(rf"({'|'.join(RANKS)}) of ([cdhs])", text, re.I)
    written = re.findall(r'[/"]([2-9TJQKA][CDHS])[."]', text)
    return {RANKS[rank.title()] + suit.upper() for rank, suit in named} | set(written)


def test_no_hidden_card_is_in_the_page_while_it_is_covered(visit):
    page = visit("/", PHONE)
    start(page, "Pass and play", "Ann", "", "Bo")
    held = {}
    for turn in range(7):
        page.locator('.cover, .hand button[aria-disabled="false"]').first.wait_for()
        if turn == 5:
            page.reload()
            page.locator(".cover").wait_for()
        if page.locator(".cover").count():
            face_up = cards_in(page.locator(".board-trick").inner_html())
            assert cards_in(page.content()) == face_up
            assert len(face_up) <= 4
            assert not hand(page).count()
            name = page.locator(".cover h1 bdi").inner_text()
            if not turn:
                assert_accessible(page)
                assert_fits(page, height=True)
            button(page, "Show my cards").press("Enter")
        wait_for_turn(page)
        held[name] = cards_in(page.locator(".hand").inner_html())
        if turn == 1:
            assert len(held["Ann"]) == len(held["Bo"]) == 13
            assert not cards_in(page.content()) & held["Ann"]
        take_turn(page)
    assert set(held) == {"Ann", "Bo"}
