"""What only a real process and real sockets can show."""

import socket
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.faults import fault_run
from rickety_kate.app.requests.limits import MESSAGE_BYTES
from tests.support.client import (
    Party,
    browser_at,
    cookie_header,
    new_table,
    play_to_the_end,
    socket_url,
    tab_at,
)
from tests.support.postgres import Postgres
from tests.support.server import LiveServer

BOT = (
    "from rickety_kate import Bot\nclass Low(Bot):\n    def play(self, view): return view.legal_cards()[0]\n"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    (folder / "my_bot.py").write_text(BOT)
    engine = f'outsider="{sys.executable}" -m rickety_kate engine --level easy'
    options = ("--bot", f"{folder / 'my_bot.py'}:Low", "--bot", engine, "--trust-proxy", "127.0.0.1")
    with LiveServer(folder, *options, rate_limits=10_000) as running:
        yield running
    assert "Traceback" not in running.log
    assert running.process.returncode == 0 or sys.platform == "win32"


def test_a_python_bot_and_an_engine_sit_at_a_table(server):
    with browser_at(server) as browser, Party([browser], ["Ann"], level="Low", rules={"deals": 1}) as friends:
        [ann] = friends.tabs
        ann.do("level", seat=2, level="outsider")
        ann.do("start")
        play_to_the_end(ann)
    assert [seat["bot"] for seat in ann.state["seats"]] == [None, "Low", "outsider", "Low"]
    assert "could not move" not in server.log


def test_a_trusted_proxy_is_believed(server):
    with browser_at(server) as browser:
        assert (
            "Secure" in browser.get("/api/me", headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"]
        )


def test_an_oversized_message_closes_its_socket(server):
    with browser_at(server) as browser, tab_at(browser, new_table(browser)) as tab:
        tab.send_text("x" * (MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            tab.read_until("pong")


def test_a_client_that_never_reads_is_dropped(server):
    with (
        browser_at(server) as host,
        browser_at(server) as guest,
        Party([host, guest], ["Ann", "Bob"]) as friends,
    ):
        ann, bob = friends.tabs
        bob.close()
        ann.until(lambda state: not state["seats"][1]["connected"])
        line = socket.socket()
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect(("127.0.0.1", server.port))
        url, headers = socket_url(server.url, friends.table), cookie_header(guest.cookies)
        with connect(url, sock=line, additional_headers=headers, max_queue=1, close_timeout=0):
            ann.until(lambda state: state["seats"][1]["connected"])
            for _ in range(1000):
                ann.do("chat", text="🌙" * 300)
                if not ann.state["seats"][1]["connected"]:
                    break
            assert not ann.state["seats"][1]["connected"]


def test_a_killed_server_resumes_at_the_same_card(server):
    with browser_at(server) as browser:
        table = new_table(browser)
        with tab_at(browser, table) as before:
            before.to_my_card()
            server.kill()
        with pytest.raises(httpx.ConnectError):
            browser.get("/healthz")
        server.start()
        with tab_at(browser, table) as after:
            assert after.state == before.state


def test_a_short_fault_run_on_sqlite(tmp_path):
    counts, faults = fault_run(tmp_path, kills=2, tables=3, deals=1)
    assert faults == []
    assert all(
        counts[what] for what in ("acknowledged moves", "bot moves", "races", "stale moves", "score pads")
    )


def test_a_short_fault_run_on_postgresql(tmp_path):
    with Postgres() as postgres:  # its own, since it is crashed
        counts, faults = fault_run(tmp_path, postgres, kills=2, tables=2, deals=1)
    assert faults == []
    assert (counts["kills"], counts["database restarts"]) == (2, 1)
