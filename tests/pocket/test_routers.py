"""Phones on different networks, each a browser of its own behind a router."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, take_turn, wait_for_turn
from tests.support.friends import (
    all_see_the_winner,
    cards_held,
    cards_left,
    host_on,
    join,
    play_until,
    seat_plate,
    seven_tricks,
)
from tests.support.routers import Internet
from tests.support.site import python_in

pytestmark = pytest.mark.timeout(900)

SETTINGS = {"level": "easy", "rules": {"name": "Short", "rules": seven_tricks(deals=1)}}
WAITING = "Waiting for Mum, whose device holds the party"
_COUNT_CONNECTIONS = """window.connections = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...given) { super(...given); connections.push(this); }
};"""
_IS_RELAYED = """async () => {
  const stats = await connections.findLast((each) => each.connectionState === "connected").getStats();
  const transport = [...stats.values()].find(({ type }) => type === "transport");
  const { localCandidateId, remoteCandidateId } = stats.get(transport.selectedCandidatePairId);
  return [localCandidateId, remoteCandidateId].some((id) => stats.get(id).candidateType === "relay");
}"""


@pytest.fixture
def internet(tmp_path):
    with Internet(tmp_path) as running:
        yield running


def phones_on(internet, kinds, settings=SETTINGS, **options):
    files = internet.place.site_with(relay_only=False, **options)
    phones = [internet.phone(kind, files, _COUNT_CONNECTIONS, **settings) for kind in kinds]
    for phone in phones:
        for part in ("service-worker.js", "numpy-", *["python-"] * (phone is not phones[0])):
            phone.network.host.hold(part)
    return phones


def play_to_mid_trick(pages, whose_turn):
    """Until that page is to follow to a card on the table."""
    others = [page for page in pages if page is not whose_turn]
    while True:
        play_until(others, lambda: whose_turn.locator('.hand button[aria-disabled="false"]').count())
        if wait_for_turn(whose_turn) == "play" and on_the_table(whose_turn):
            return on_the_table(whose_turn)
        take_turn(whose_turn)


def play_through_a_cut(host, phone):
    """Its card, played in mid-trick with no signal, is sent again."""
    guest = phone.page
    play_to_mid_trick([host, guest], guest)
    held = cards_left(guest)
    phone.network.cut()
    take_turn(guest)
    expect(host.get_by_role("complementary")).to_contain_text("Sam is away")
    assert cards_left(guest) == held
    phone.network.mend()
    expect(guest.locator(".hand button")).to_have_count(held - 1)


def on_the_table(page):
    return sorted(
        page.evaluate("""() => [...document.querySelectorAll("[data-card]")]
          .filter((card) => !card.closest(".hand")).map((card) => card.dataset.card)""")
    )


def test_a_card_played_into_a_cut_line_counts_once(internet):
    phones = mums, sams = phones_on(internet, ["home", "carrier"])
    mum, link = host_on(mums)
    sam = join(sams.open(link), "Sam")
    assert sam.evaluate(_IS_RELAYED)
    mum.get_by_role("switch", name="Wait for anyone").click()
    button(mum, "Start").click()
    play_through_a_cut(mum, sams)
    assert [phone.problems for phone in phones] == [[], []]


@pytest.mark.slow
def test_home_routers_need_no_relay_and_play_goes_on_through_cuts(internet):
    phones = mums, sams, pops = phones_on(internet, ["home", "home", "carrier"], turn=False)
    mum, link = host_on(mums)
    sam = join(sams.open(link), "Sam")
    assert not sam.evaluate(_IS_RELAYED)
    expect(pops.open(link).get_by_role("alert")).to_contain_text(re.compile("no route between.*TURN"))
    expect(mum.get_by_text("Someone tried to connect, but there is no route")).to_be_visible()
    pops.kill()
    button(mum, "OK").click()
    mum.get_by_role("switch", name="Wait for anyone").click()
    button(mum, "Start").click()
    play_through_a_cut(mum, sams)

    play_until([mum], lambda: sam.locator('.hand button[aria-disabled="false"]').count())
    held = cards_left(sam)
    mums.network.change_address()
    take_turn(sam)
    expect(sam.locator(".hand button")).to_have_count(held - 1)
    play_until([mum, sam], all_see_the_winner([mum, sam]))
    assert [phone.problems for phone in phones] == [[], [], []]


@pytest.mark.slow
def test_carriers_need_the_relay_and_the_hosts_absence_costs_nobody_a_seat(internet):
    # Sam must follow three times, and in seven tricks he may lead too many.
    whole_deal = SETTINGS | {"rules": {"name": "One deal", "rules": {"deals": 1}}}
    phones = mums, sams, jos = phones_on(internet, ["carrier", "home", "carrier"], whole_deal)
    mum, link = host_on(mums)
    python_in(mum, "from js import bridge\nbridge._me.venue.grace = 12")
    sam, jo = join(sams.open(link), "Sam"), join(jos.open(link), "Jo")
    assert [page.evaluate(_IS_RELAYED) for page in (sam, jo)] == [True, True]
    button(mum, "Start").click()

    def reopen():
        mums.open(link)

    for leave, come_back in (
        (mums.network.cut, mums.network.mend),
        (mums.sleep, mums.wake),
        (mums.kill, reopen),
    ):
        trick, cards = play_to_mid_trick([mums.page, sam, jo], sam), cards_held(sam)
        leave()
        for page in (sam, jo):
            expect(page.get_by_text(WAITING)).to_be_visible()
        sam.wait_for_timeout(12_000)
        come_back()
        for page in (sam, jo):
            expect(page.get_by_text(WAITING)).to_have_count(0)
        expect(seat_plate(jo, "Sam")).not_to_contain_text(re.compile("standing in|away", re.I))
        assert (on_the_table(sam), cards_held(sam)) == (trick, cards)
        expect(mums.page.locator(f'[data-card="{trick[0]}"]')).to_be_attached()
        take_turn(sam)
        expect(sam.locator(".hand button")).to_have_count(len(cards) - 1)
    everyone = [mums.page, sam, jo]
    play_until(everyone, all_see_the_winner(everyone))
    assert [phone.problems for phone in phones] == [[], [], []]
