"""What routes ask for. Each is async, since FastAPI would hand a plain function to a thread."""

from typing import Annotated, cast

from fastapi import Depends
from starlette.requests import HTTPConnection

from rickety_kate.app.host import Host
from rickety_kate.server.limits import Limits, network_of


def client_address(connection: HTTPConnection) -> str:
    return network_of(connection.client.host) if connection.client else "unknown"


async def _player(connection: HTTPConnection) -> str:
    return cast(str, connection.state.player)


async def _host(connection: HTTPConnection) -> Host:
    return cast(Host, connection.app.state.host)


async def _limits(connection: HTTPConnection) -> Limits:
    return cast(Limits, connection.app.state.limits)


Player = Annotated[str, Depends(_player)]
TheHost = Annotated[Host, Depends(_host)]
TheLimits = Annotated[Limits, Depends(_limits)]
