"""Inviting someone far away, against a stand-in for cloudflared. The real one is never on the PATH."""

import json
import os
import re
import signal
import socket
import time
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from rickety_kate.cli.serve import DEFAULT_PORT
from rickety_kate.sentences.wording import worded
from rickety_kate.server.cookies import COOKIE
from tests.support import cloudflared
from tests.support.client import PATIENCE, Tab, browser_at, cookie_header, new_cookies, new_table
from tests.support.server import LiveServer

ORIGIN = f"https://{cloudflared.NAME}"


class Home:
    def __init__(self, server, folder):
        self.server, self.folder, self.key = server, folder, server.owner_url.partition("key=")[2]
        self.owner = httpx.Client(
            base_url=server.url, cookies={COOKIE: self.key}, trust_env=False, timeout=PATIENCE
        )
        self.table = new_table(self.owner, friends=True, name="Mum")

    def press(self, open, browser=None):
        return (browser or self.owner).put("/api/tunnel", json={"open": open})

    def invite(self, browser=None, **options):
        return (browser or self.owner).get(f"/api/tables/{self.table}/invite", **options).json()

    @property
    def edge(self):
        return json.loads((self.folder / "edge.json").read_text())

    def visitor(self, cookies):
        headers = {"Host": cloudflared.NAME, "Origin": ORIGIN, **cookie_header(cookies)}
        return httpx.Client(
            base_url=f"http://127.0.0.1:{self.edge['port']}", headers=headers, trust_env=False
        )

    def is_edge_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.edge["port"])) == 0


def soon(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = cloudflared.install(tmp_path / "programs")
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("TUNNEL_NAME", "the owner's own")
    with (
        LiveServer(tmp_path / "data", rate_limits=1) as server,
        closing((made := Home(server, folder)).owner),
    ):
        yield made


def test_someone_far_away_joins_and_is_never_the_owner_or_a_neighbour(home):
    with browser_at(home.server) as neighbour:
        assert home.press(True, neighbour).status_code == 403
        assert (home.invite(neighbour)["tunnel"], home.invite()["tunnel"]) == (None, "closed")
    (home.folder / "no-udp").touch()
    assert home.press(True).status_code == 200
    invite, pid = home.invite(), home.edge["pid"]
    assert (invite["link"], invite["private"], invite["tunnel"]) == (
        f"{ORIGIN}/table/{home.table}",
        False,
        "open",
    )
    assert (home.press(True).status_code, home.edge["pid"]) == (200, pid)
    assert (home.edge["variables"], home.edge["arguments"][2:4]) == ([], ["--config", os.devnull])
    assert home.owner.post("/api/phone-link").json()["way"] is None, (
        "the owner's key must not cross the tunnel"
    )

    cookies, line = new_cookies(), socket.create_connection(("127.0.0.1", home.edge["port"]))
    url = f"ws://{cloudflared.NAME}/api/tables/{home.table}/socket"
    with connect(url, sock=line, origin=ORIGIN, additional_headers=cookie_header(cookies)) as far:
        tab = Tab(far.send, lambda: far.recv(PATIENCE))
        tab.do("join", name="Nan")
        assert tab.state["you"]["seat"] == 1

    with home.visitor({COOKIE: home.key}) as visitor:
        me = visitor.get("/api/me")
        assert (me.json()["owner"], me.json()["unfinished"]) == (False, [])
        assert "Secure" in me.headers["set-cookie"]
        assert home.press(False, visitor).status_code == 403
        assert (home.invite(visitor)["link"], home.invite(visitor)["can_open"]) == (invite["link"], False)
        for name in ("localhost", "127.0.0.1", "192.168.1.20"):
            assert (
                visitor.get("/api/me", headers={"Host": name, "Origin": f"http://{name}"}).status_code == 403
            )
    with home.visitor(cookies) as visitor:
        assert home.key not in visitor.get(f"/?key={home.key}").headers.get("set-cookie", "")
        assert len(visitor.get("/api/me").json()["unfinished"]) == 1
        assert 429 in {visitor.get("/api/codes/ZZZZZZ").status_code for _ in range(12)}
    assert home.owner.get(f"/api/codes/{invite['code']}").status_code == 200
    assert home.owner.get("/api/me", headers={"Host": cloudflared.NAME}).status_code == 403

    assert home.press(False).status_code == 200
    assert not home.is_edge_up()
    assert home.invite()["link"].startswith(home.server.url)
    assert home.press(True).status_code == 200
    home.server.stop()
    assert not home.is_edge_up()
    assert "Traceback" not in home.server.log


def test_a_tunnel_that_fails_says_why_and_none_outlives_the_server(home):
    (home.folder / "offline").touch()
    assert "no such host" in worded(home.press(True).json()["detail"])
    (home.folder / "offline").unlink()

    home.press(True)
    os.kill(home.edge["pid"], signal.SIGKILL)
    soon(lambda: home.invite()["tunnel"] == "closed")

    (home.folder / "cloudflared").rename(home.folder / "elsewhere")
    assert home.invite()["tunnel"] == "missing"
    assert "Install cloudflared" in worded(home.press(True).json()["detail"])
    (home.folder / "elsewhere").rename(home.folder / "cloudflared")

    home.press(True)
    assert home.is_edge_up()
    home.server.kill()
    soon(lambda: not home.is_edge_up())


def test_the_funnel_recipe_ends_with_its_terminal_and_never_leads_to_the_private_port():
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text()
    (port,) = re.findall(r"^tailscale funnel (.*?) *(?:#.*)?$", manual, re.MULTILINE)
    assert int(port) != DEFAULT_PORT
    assert f"serve --port {port} --public-url https://NAME.TAILNET.ts.net" in manual
