"""Opening a private server to the home network, by listening on this machine's addresses there as well."""

import asyncio
import ipaddress
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from rickety_kate.app.requests.door import MACHINE
from rickety_kate.sentences import requests as say
from rickety_kate.server import names
from rickety_kate.server.settings import Settings
from rickety_kate.store.values import Values
from rickety_kate.tables.errors import Refused

logger = logging.getLogger(__name__)

Close = Callable[[], Awaitable[None]]
Listen = Callable[[str], Close]  # raises OSError

# Likeliest first. A public address is never among them: that would open the server to the internet.
_HOME_RANGES = tuple(map(ipaddress.IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "podman", "cni", "lxc", "lxd", "bridge")
_TUNNELS = ("tun", "utun", "tap", "wg", "ppp", "zt", "tailscale")
_VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "vpn", "wireguard")
_CHOICE = "home networks"
_LOOK_EVERY = 5.0
_NO_HARDWARE = "00:00:00:00:00:00"


def home_addresses() -> list[str]:
    """This machine's addresses on a home network, best first, from its list of interfaces."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        is_unlikely = name.startswith(_VIRTUAL + _TUNNELS) or any(
            word in name for word in _VIRTUAL_ON_WINDOWS
        )
        for address in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            ranks = [at for at, home in enumerate(_HOME_RANGES) if ipaddress.IPv4Address(address) in home]
            found += [(is_unlikely, rank, address) for rank in ranks]
    found.sort()
    return [address for is_unlikely, _, address in found if is_unlikely == found[0][0]]


def routers_at(address: str) -> set[str]:
    """What tells the network at one of our addresses from others, most of which use the same few ranges.

    A router takes the first or last address of its range. Only the ARP table is read: nothing is sent.
    """
    import getmac
    import ifaddr

    ranges = {
        ipaddress.IPv4Interface((address, each.network_prefix)).network
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.ip == address and each.network_prefix < 31
    }
    ends = ((each, str(end)) for each in ranges for end in (each[1], each[-2]))
    found = ((each, getmac.get_mac_address(ip=end, network_request=False)) for each, end in ends)
    return {f"{each} {hardware}" for each, hardware in found if hardware not in (None, _NO_HARDWARE)}


class HomeNetwork:
    def __init__(self, settings: Settings, values: Values, port: int, listen: Listen | None) -> None:
        self.can_open = listen is not None and not settings.address and not settings.public_url
        self._chosen: set[str] = set()  # the routers of the networks that the owner has opened it to
        self._settings = settings
        self._values = values
        self._port = port
        self._listen = listen
        self._listening: dict[str, Close] = {}
        self._changing = asyncio.Lock()

    @property
    def is_open(self) -> bool:
        return bool(self._listening)

    @property
    def is_shared(self) -> bool:
        address = self._settings.address
        return self.is_open or (address is not None and not names.is_loopback(address))

    async def keep_up(self) -> None:
        """Be open whenever this machine is on a network that the owner chose, and on no other."""
        if self.can_open:
            async with self._changing:
                self._chosen = set(await asyncio.to_thread(self._values.get, MACHINE, _CHOICE) or ())
        try:
            while True:
                await self._adjust()
                await asyncio.sleep(_LOOK_EVERY)
        finally:
            async with self._changing:
                self._chosen = set()
                await self._listen_at([])

    async def choose(self, is_open: bool) -> None:
        if not self.can_open:
            raise Refused(say.REACH_IS_FIXED())
        async with self._changing:
            here = await asyncio.to_thread(_networks) if is_open else {}
            await self._listen_at(list(here))
            if is_open and not self.is_open:
                raise Refused(say.NO_HOME_NETWORK())
            self._chosen = self._chosen.union(*here.values()) if is_open else set()
            await asyncio.to_thread(self._values.put, MACHINE, _CHOICE, sorted(self._chosen))

    async def origin(self) -> str | None:
        """The server's address on the home network, if it has one."""
        if self._settings.address in ("0.0.0.0", "::"):
            addresses = await asyncio.to_thread(home_addresses)
        else:
            addresses = await self._adjust()
        return f"http://{addresses[0]}:{self._port}" if addresses else None

    async def _adjust(self) -> list[str]:
        async with self._changing:
            here = await asyncio.to_thread(_networks) if self._chosen or self.is_open else {}
            # With no router in sight, an address that is open stays so, and no other is opened.
            wanted = [
                address
                for address, routers in here.items()
                if (routers & self._chosen if routers else address in self._listening)
            ]
            await self._listen_at(wanted)
            return [address for address in wanted if address in self._listening]

    async def _listen_at(self, wanted: list[str]) -> None:
        for address in self._listening.keys() - wanted:
            await self._listening.pop(address)()
            logger.info("No longer open at %s", address)
        for address in wanted:
            if self._listen and address not in self._listening:
                with suppress(OSError):  # another program has the port there, or the address has just gone
                    self._listening[address] = self._listen(address)
                    logger.info("Open to the home network at http://%s:%d", address, self._port)


def _networks() -> dict[str, set[str]]:
    return {address: routers_at(address) for address in home_addresses()}
