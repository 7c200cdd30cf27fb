import pytest

from tests.support.browser import DESKTOP, chromium, open_page
from tests.support.server import LiveServer


# Not for the whole session: Playwright keeps an event loop running, which would upset other tests.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser, request):
    """Open a page as a new player, at instant pace. A console error or an outside request fails the test."""
    pages = []

    def open_path(path="/", size=DESKTOP, server=None, **settings):
        url = path if "://" in path else (server or request.getfixturevalue("server")).url + path
        pages.append(open_page(browser, url, size, **{"pace": "instant", "sound": False} | settings))
        return pages[-1]

    yield open_path
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []
