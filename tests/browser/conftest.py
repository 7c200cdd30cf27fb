import pytest

from rickety_kate import Game
from tests.support.browser import DESKTOP, chromium, pages_of, wait_for_turn
from tests.support.friends import line_to
from tests.support.phones import PhoneSite
from tests.support.server import QuickServer


# Not for the whole session: Playwright keeps an event loop running, which would upset other tests.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with QuickServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def phones(request, tmp_path_factory):
    with PhoneSite(tmp_path_factory.mktemp("phones"), request.module.GRACE) as running:
        yield running


@pytest.fixture
def holder(request):
    """What holds the party: the `server`, or one of the `phones`."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def line(holder, tmp_path):
    with line_to(holder, tmp_path) as one_guests:
        yield one_guests


@pytest.fixture
def visit(browser, request):
    """Open a page as a new player, at instant pace. A console error or an outside request fails the test."""

    def open_path(path="/", size=DESKTOP, server=None, **settings):
        url = path if "://" in path else (server or request.getfixturevalue("server")).url + path
        return open_page(url, size, **{"pace": "instant", "sound": False} | settings)

    with pages_of(request.node, browser) as open_page:
        yield open_path


@pytest.fixture
def sit(visit, server):
    """Open a table at which seat 0 is about to go on with a stacked deal."""

    def open_table(deal, size=DESKTOP, **settings):
        page = visit("/api/me", size, **settings)
        page.goto(f"{server.url}/table/{server.open_solo(page, game=Game((deal,)))}")
        wait_for_turn(page)
        return page

    return open_table
