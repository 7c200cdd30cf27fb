"""Opening a private server to the home network, by listening on this machine's addresses there as well."""

import asyncio
import ipaddress
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from rickety_kate.sentences import requests as say
from rickety_kate.server import names
from rickety_kate.server.identity import MACHINE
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
_CHOICE = "home network"
_LOOK_EVERY = 20.0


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


class HomeNetwork:
    def __init__(self, settings: Settings, values: Values, port: int, listen: Listen | None) -> None:
        self.can_open = listen is not None and not settings.address and not settings.public_url
        self.is_open = False
        self._settings = settings
        self._values = values
        self._port = port
        self._listen = listen
        self._listening: dict[str, Close] = {}
        self._changing = asyncio.Lock()

    @property
    def is_shared(self) -> bool:
        address = self._settings.address
        return bool(self._listening) or (address is not None and not names.is_loopback(address))

    async def keep_up(self) -> None:
        """Act on the remembered choice, and follow this machine from one network to the next."""
        self.is_open = self.can_open and bool(await asyncio.to_thread(self._values.get, MACHINE, _CHOICE))
        try:
            while True:
                await self._adjust()
                await asyncio.sleep(_LOOK_EVERY)
        finally:
            self.is_open = False
            await self._adjust()

    async def choose(self, is_open: bool) -> None:
        if not self.can_open:
            raise Refused(say.REACH_IS_FIXED())
        was_open, self.is_open = self.is_open, is_open
        await self._adjust()
        if is_open and not self._listening:
            self.is_open = was_open
            raise Refused(say.NO_HOME_NETWORK())
        await asyncio.to_thread(self._values.put, MACHINE, _CHOICE, is_open)

    async def origin(self) -> str | None:
        """The server's address on the home network, if it has one."""
        if self._settings.address in ("0.0.0.0", "::"):
            addresses = await asyncio.to_thread(home_addresses)
        else:
            addresses = await self._adjust()
        return f"http://{addresses[0]}:{self._port}" if addresses else None

    async def _adjust(self) -> list[str]:
        async with self._changing:
            wanted = await asyncio.to_thread(home_addresses) if self.is_open else []
            for address in self._listening.keys() - wanted:
                await self._listening.pop(address)()
                logger.info("No longer open at %s", address)
            for address in wanted:
                if self._listen and address not in self._listening:
                    with suppress(
                        OSError
                    ):  # another program has the port there, or the address has just gone
                        self._listening[address] = self._listen(address)
                        logger.info("Open to the home network at http://%s:%d", address, self._port)
            return [address for address in wanted if address in self._listening]
