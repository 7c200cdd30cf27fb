"""A connection as the application sees it: its caller, its address, and how others reach this server."""

from dataclasses import dataclass, replace

from starlette.requests import HTTPConnection

from rickety_kate.app.ports.runtime import Reach, TunnelState
from rickety_kate.app.requests.caller import Caller
from rickety_kate.server import names
from rickety_kate.server.network import HomeNetwork
from rickety_kate.server.tunnel import Tunnel, is_far


def caller_of(connection: HTTPConnection) -> Caller:
    # The guard lets nobody in for a static file, or whom it turns away.
    me: Caller | None = getattr(connection.state, "caller", None)
    return replace(
        me or connection.app.state.door.stranger(address_of(connection)), network=_SeenFrom(connection)
    )


def address_of(connection: HTTPConnection) -> str:
    return names.network_of(connection.client.host) if connection.client else "unknown"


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

    @property
    def _home(self) -> HomeNetwork:
        home: HomeNetwork = self.connection.app.state.network
        return home

    @property
    def _tunnel(self) -> Tunnel:
        tunnel: Tunnel = self.connection.app.state.tunnel
        return tunnel
