"""A connection as the application sees it: who is asking, their limits, and how others reach this server."""

import asyncio
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from rickety_kate.app.ports.runtime import Reach, TunnelState
from rickety_kate.app.requests.caller import Caller
from rickety_kate.server import names
from rickety_kate.server.identity import new_owner_key
from rickety_kate.server.limits import ClientLimits, network_of
from rickety_kate.server.network import HomeNetwork
from rickety_kate.server.tunnel import Tunnel, is_far


def caller_of(connection: HTTPConnection) -> Caller:
    limits = limits_of(connection)
    return Caller(connection.app.state.venue, limits.player, limits, _SeenFrom(connection))


def limits_of(connection: HTTPConnection) -> ClientLimits:
    address = network_of(connection.client.host) if connection.client else "unknown"
    # A request that the guard turns away has no player.
    return ClientLimits(connection.app.state.limits, address, getattr(connection.state, "player", ""))


def is_secure(connection: HTTPConnection) -> bool:
    public_url: str | None = connection.app.state.settings.public_url
    scheme: str = connection.scope["scheme"]
    return scheme in ("https", "wss") or public_url == f"https://{connection.headers.get('host')}"


@dataclass(frozen=True)
class _SeenFrom:
    connection: HTTPConnection

    async def reach(self) -> Reach:
        tunnel = self._tunnel
        far_origin = f"https://{tunnel.name}" if tunnel.name else None
        if is_far(self.connection):
            return Reach(f"https://{self.connection.headers['host']}", False, False, False, far_origin)
        state: TunnelState = "open" if far_origin else "closed" if tunnel.is_installed else "missing"
        return (await self._near())._replace(
            far_origin=far_origin, tunnel=state if tunnel.is_offered else None
        )

    async def open_tunnel(self, is_open: bool) -> None:
        await (self._tunnel.open() if is_open else self._tunnel.close())

    async def _near(self) -> Reach:
        home, host = self._home, self.connection.headers["host"]
        public_url = self.connection.app.state.settings.public_url
        origin = public_url or f"{'https' if is_secure(self.connection) else 'http'}://{host}"
        if public_url or not names.is_loopback(names.host_name(host)):
            return Reach(origin, False, home.can_open, home.is_open)
        shared = await home.origin()
        return Reach(shared or origin, not (shared or home.is_shared), home.can_open, home.is_open)

    async def open_to_home(self, is_open: bool) -> None:
        await self._home.choose(is_open)

    async def owner_key(self) -> str:
        return await asyncio.to_thread(new_owner_key, self.connection.app.state.store.values)

    @property
    def _home(self) -> HomeNetwork:
        home: HomeNetwork = self.connection.app.state.network
        return home

    @property
    def _tunnel(self) -> Tunnel:
        tunnel: Tunnel = self.connection.app.state.tunnel
        return tunnel
