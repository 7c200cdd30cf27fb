import pytest
from starlette.websockets import WebSocketDisconnect

from rickety_kate.app.requests.limits import BODY_BYTES
from rickety_kate.sentences.wording import worded
from rickety_kate.server.cookies import COOKIE
from rickety_kate.server.machine import owner_key
from tests.support.client import new_cookies, new_table, tab_at
from tests.support.server import another, in_process


@pytest.fixture(scope="module")
def server():
    with in_process(allowed_hosts=("table.test",)) as client:
        yield client


@pytest.fixture
def browser(server):
    return another(server)


def test_every_screen_is_the_page_under_a_strict_policy(browser):
    for path in ("/", "/table/abc", "/review/abc/2"):
        response = browser.get(path)
        assert "<title>Rickety Kate</title>" in response.text
        assert "default-src 'none'; script-src 'self';" in response.headers["content-security-policy"]
        assert "unsafe" not in response.headers["content-security-policy"]
    assert [browser.get(path).status_code for path in ("/healthz", "/api/none", "/static/none.js")] == [
        200,
        404,
        404,
    ]


def test_modules_are_compressed_and_checked_on_each_load(browser):
    response = browser.get("/static/shell/router.js")
    assert response.headers["content-type"].startswith("text/javascript")
    assert (response.headers["cache-control"], response.headers["content-encoding"]) == ("no-cache", "gzip")
    assert (
        browser.get(
            "/static/shell/router.js", headers={"If-None-Match": response.headers["etag"]}
        ).status_code
        == 304
    )
    assert browser.get("/static/%2e%2e/__init__.py").status_code == 404


@pytest.mark.parametrize("host", ["localhost:5213", "127.0.0.1:5213", "[::1]:5213", "Table.Test"])
def test_it_answers_to_its_own_names(browser, host):
    assert browser.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "other.test@localhost", "nas.local", "[", ""]
)
def test_it_answers_to_no_other_name(browser, host):
    response = browser.get("/", headers={"Host": host})
    assert response.status_code == 403
    assert "--allow-host" in worded(response.json()["detail"])


@pytest.mark.parametrize("origin", ["http://other.test", "http://localhost:8000", "null"])
def test_another_sites_page_can_neither_post_nor_connect(browser, origin):
    url = f"ws://localhost/api/tables/{new_table(browser)}/socket"
    assert browser.post("/api/tables", json={}, headers={"Origin": origin}).status_code == 403
    with pytest.raises(WebSocketDisconnect), browser.websocket_connect(url, headers={"Origin": origin}):
        pass
    with browser.websocket_connect(url, headers={"Origin": "http://localhost"}) as socket:
        assert socket.receive_json()["type"] == "state"


def test_the_cookie_is_hidden_from_scripts_and_cannot_be_chosen(browser):
    for chosen in ("owner", "owner-" + "a" * 43, "machine"):
        response = browser.get("/api/me", headers={"Cookie": f"{COOKIE}={chosen}"})
        assert not response.json()["owner"]
        assert response.headers["set-cookie"].endswith("HttpOnly; SameSite=Lax")
    assert [len(token) for token in response.cookies.values()] == [43]


def test_the_owner_is_whoever_has_a_key_and_keeps_what_they_played_before(browser):
    table = new_table(browser)
    browser.get("/?key=wrong")
    assert not browser.get("/api/me").json()["owner"]
    # The second browser is the owner's after clearing its data.
    for each in (browser, another(browser)):
        assert each.get(f"/?key={owner_key(browser.app.state.store)}").url == "http://localhost/"
        me = each.get("/api/me").json()
        assert (me["owner"], me["unfinished"][0]["id"]) == (True, table)
        with tab_at(each, table) as tab:
            assert tab.state["you"]["seat"] == 0


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"{", 422, "Cannot read"),
        (b'{"level": 5}', 422, "level"),
        (b'{"level": "my_bot.py:MyBot"}', 400, "no bot called"),
        (b'{"level": "\\ud800"}', (400, 422), ""),
        (b'{"rules": {"players": 9}}', 422, "players"),
        (b'{"name": " "}', 400, "blank"),
        pytest.param(b"[" * 50_000, (400, 422), "", id="nested"),
        pytest.param(b" " * (BODY_BYTES + 1), 413, "at most 64 KB", id="large"),
    ],
)
def test_a_bad_request_is_refused_in_words(browser, body, status, words):
    response = browser.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (status if isinstance(status, tuple) else [status])
    assert words in worded(response.json()["detail"])


def test_behind_a_proxy_links_and_cookies_follow_the_public_url():
    with in_process(public_url="https://cards.test") as browser:
        browser.base_url = "https://cards.test"
        assert "Secure" in browser.get("/").headers["set-cookie"]
        table = new_table(browser, friends=True)
        invite = browser.get(f"/api/tables/{table}/invite", headers={"Origin": "https://cards.test"}).json()
        assert (invite["link"], invite["private"]) == (f"https://cards.test/table/{table}", False)


def unfinished(browser, **options):
    return [game["id"] for game in browser.get("/api/me", **options).json()["unfinished"]]


@pytest.mark.parametrize("path", ["/", "/api/me", "/favicon.ico"])
@pytest.mark.parametrize("is_from_the_release", [False, True])
def test_a_request_that_comes_without_the_cookie_replaces_no_identity(browser, path, is_from_the_release):
    if is_from_the_release:
        token = new_cookies()[COOKIE]
        table = new_table(with_cookies(another(browser), {COOKIE: token}))
        browser.cookies.set(COOKIE, token)
    else:
        browser.get("/")
        table = new_table(browser)
    assert "set-cookie" in browser.get(path, headers={"Cookie": ""}, follow_redirects=False).headers
    assert unfinished(browser) == unfinished(browser) == [table]


def with_cookies(browser, cookies):
    browser.cookies = cookies
    return browser


def test_two_servers_on_one_machine_each_keep_their_owner_and_a_restart_keeps_it_too(tmp_path):
    databases, cookies = [f"sqlite:///{tmp_path / name}" for name in "ab"], None
    for database in databases:
        with in_process(database) as browser:
            with_cookies(browser, cookies).get(f"/?key={owner_key(browser.app.state.store)}")
            cookies = browser.cookies
    for database in databases:
        with in_process(database) as browser:
            assert with_cookies(browser, cookies).get("/api/me").json()["owner"]
