"""Opening the home network. A second loopback address stands in for it."""

import asyncio
import sys
import time
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import AsyncMock

import httpx
import pytest

from rickety_kate.sentences.wording import worded
from rickety_kate.server import network
from rickety_kate.server.machine import owner_key
from rickety_kate.server.settings import Settings
from rickety_kate.store.store import Store
from tests.support.client import browser_at, new_table, tab_at
from tests.support.server import LiveServer, another, in_process

HOME = "127.0.0.2"


class AtHome(LiveServer):
    def command(self):
        script = (
            "from rickety_kate import cli; from rickety_kate.server import network\n"
            "network.routers_at = lambda address: {'our router'}\n"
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
        owner.get(f"/?key={owner_key(owner.app.state.store)}")
        assert "no address on a home network" in worded(
            owner.put("/api/network", json={"open": True}).json()["detail"]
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


def test_a_laptop_is_open_only_on_the_networks_that_its_owner_chose(monkeypatch):
    def join(address, router=None, at="192.168.1.1"):
        def arp_table(ip, network_request):
            assert not network_request
            return router if ip == at else None

        wifi = SimpleNamespace(nice_name="wlan0", ips=[SimpleNamespace(ip=address, network_prefix=24)])
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [wifi])
        monkeypatch.setattr("getmac.get_mac_address", arp_table)

    async def travel(values):
        laptop = network.HomeNetwork(Settings(), values, 5213, lambda address: AsyncMock())

        async def is_open_at(*where):
            join(*where)
            return await laptop.origin() == f"http://{where[0]}:5213" or laptop.is_open

        home, cafe, nans = "02:00:00:00:00:01", "02:00:00:00:00:02", "02:00:00:00:00:03"
        assert not await is_open_at("192.168.1.9", home)
        await laptop.choose(True)
        assert await is_open_at("192.168.1.9"), "the ARP table forgot the router for a moment"
        assert not await is_open_at("192.168.1.9", cafe), "the very same address, at a café"
        assert not await is_open_at("192.168.1.9")
        assert not await is_open_at("10.0.0.7", cafe, "10.0.0.1")
        assert await is_open_at("192.168.1.44", home)

        assert not await is_open_at("192.168.1.5", nans, "192.168.1.254")
        await laptop.choose(True)
        assert await is_open_at("192.168.1.44", home)
        assert await is_open_at("192.168.1.6", nans, "192.168.1.254")

        join("10.0.0.7")
        await laptop.choose(True)
        assert await is_open_at("10.0.0.7")
        assert not await is_open_at("10.0.0.8")
        assert not await is_open_at("10.0.0.7"), "a network with no router in sight is not remembered"

        await laptop.choose(False)
        assert not await is_open_at("192.168.1.44", home)

    with closing(Store()) as store:
        asyncio.run(travel(store.values))
