import pytest

from tests.support.browser import PHONE, chromium, pages_of
from tests.support.meeting import MeetingPlace
from tests.support.server import LiveServer
from tests.support.site import StaticHost, built


# Not for the whole session: Playwright keeps an event loop running, which would upset other tests.
@pytest.fixture(scope="module")
def browser():
    # Every new page would optimise much of Python afresh. This way only the hottest code is.
    with chromium("--js-flags=--wasm-tiering-budget=500000000") as running:
        yield running


@pytest.fixture
def host(request):
    with StaticHost(built()) as running:
        if request.node.get_closest_marker("online_only"):
            running.hold("service-worker.js")
        yield running


@pytest.fixture(scope="module")
def module_meeting_place(tmp_path_factory):
    with MeetingPlace(tmp_path_factory.mktemp("meeting")) as running:
        yield running


@pytest.fixture
def meeting_place(module_meeting_place):
    yield module_meeting_place
    module_meeting_place.mend()


@pytest.fixture
def peer_host(request, meeting_place):
    """Like `host`, of a site whose devices can play together."""
    with StaticHost(meeting_place.site) as running:
        if request.node.get_closest_marker("online_only"):
            running.hold("service-worker.js")
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(params=["served", "pocket"])
def edition(request):
    """What answers at `.url`: a server, or a static host."""
    return request.getfixturevalue("server" if request.param == "served" else "host")


@pytest.fixture
def visit(browser, request):
    """Open a page as a new player on a phone. A console error or an outside request fails the test."""

    def open_url(url, device=PHONE, **settings):
        one_deal = {"name": "One deal", "rules": {"deals": 1}}
        chosen = {"pace": "instant", "sound": False, "rules": one_deal} | settings
        return open_page(url, device | {"reduced_motion": "reduce"}, **chosen)

    with pages_of(request.node, browser) as open_page:
        yield open_url
