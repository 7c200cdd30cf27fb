"""Opening the home network. A second loopback address stands in for it."""

import sys
import time
from types import SimpleNamespace

import httpx
import pytest

from rickety_kate.server import network
from rickety_kate.server.identity import new_owner_key
from tests.support.client import browser_at, new_table, tab_at
from tests.support.server import LiveServer, another, in_process

HOME = "127.0.0.2"


class AtHome(LiveServer):
    def command(self):
        script = (
            "from rickety_kate import cli; from rickety_kate.server import network\n"
            f"network.home_addresses = lambda: ['{HOME}']; cli.main()"
        )
        return [sys.executable, "-c", script, *super().command()[3:]]


def answers(url):
    try:
        return httpx.get(f"{url}/healthz", trust_env=False, timeout=60).is_success
    except httpx.ConnectError:
        return False


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_owner_opens_the_home_network_and_the_choice_is_remembered(tmp_path):
    with AtHome(tmp_path) as server, browser_at(server) as owner:
        home = SimpleNamespace(url=f"http://{HOME}:{server.port}")
        owner.cookies.clear()
        owner.get(server.owner_url)
        table = new_table(owner, friends=True)

        def invite():
            found = owner.get(f"/api/tables/{table}/invite").json()
            return found["link"].removesuffix(f"/table/{table}"), found["private"], found["can_open"]

        assert (invite(), answers(home.url)) == ((server.url, True, True), False)
        owner.put("/api/network", json={"open": True})
        assert invite() == (home.url, False, True)
        with browser_at(home) as guest, tab_at(guest, table) as tab:
            tab.do("join", name="Bob")
            assert guest.put("/api/network", json={"open": False}).status_code == 403
        server.stop()
        server.start()
        while not answers(home.url):
            time.sleep(0.1)
        owner.put("/api/network", json={"open": False})
        assert (invite(), answers(home.url)) == ((server.url, True, True), False)
    assert "Traceback" not in server.log


def test_with_no_home_network_the_owner_is_told(monkeypatch):
    monkeypatch.setattr(network, "home_addresses", list)
    with in_process(listen=pytest.fail) as owner:
        owner.get(f"/?key={new_owner_key(owner.app.state.store.values)}")
        assert (
            "no address on a home network" in owner.put("/api/network", json={"open": True}).json()["detail"]
        )
        assert another(owner).put("/api/network", json={"open": True}).status_code == 403


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5", "wlan0": "192.168.1.9"},
            ["192.168.1.9", "10.0.0.5"],
        ),
        (
            {"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "10.1.1.2", "v6": ("fe80::1", 0, 2)},
            ["10.1.1.2"],
        ),
        ({"eth0": "203.0.113.7", "eth1": "169.254.1.1"}, []),
    ],
)
def test_the_address_comes_from_the_list_of_interfaces(monkeypatch, interfaces, chosen):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.home_addresses() == chosen
