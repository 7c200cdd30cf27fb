"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from socket import socket

from starlette.applications import Starlette
from starlette.middleware import Middleware

from rickety_kate.app.requests.door import Door
from rickety_kate.app.requests.refusals import EXPECTED
from rickety_kate.server import pages, routes, sockets
from rickety_kate.server.cookies import Cookies
from rickety_kate.server.guard import Guard
from rickety_kate.server.machine import open_venue
from rickety_kate.server.network import Close, HomeNetwork, Listen
from rickety_kate.server.settings import Settings
from rickety_kate.server.tunnel import Tunnel
from rickety_kate.store.store import Store


def create_app(
    store: Store,
    settings: Settings,
    port: int = 0,
    listen: Listen | None = None,
    serve_far: Callable[[socket], Close] | None = None,
) -> Starlette:
    """`listen` starts serving on one more address; without it the home network cannot be opened.

    `serve_far` does the same for a tunnel's port.
    """

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with open_venue(store, settings.bots, settings.grace) as app.state.venue:
            app.state.door = Door(app.state.venue, settings.rate_limits, sockets.SOCKETS)
            keeping_up = asyncio.create_task(app.state.network.keep_up())
            yield
            await app.state.tunnel.close()
            keeping_up.cancel()
            await asyncio.wait([keeping_up])

    app = Starlette(
        routes=[sockets.ROUTE, *routes.for_every_action(), *pages.routes()],
        middleware=[Middleware(Guard)],
        exception_handlers=dict.fromkeys(EXPECTED, routes.refuse),
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.store = store
    app.state.settings = settings
    app.state.cookies = Cookies(store.values)
    app.state.network = HomeNetwork(settings, store.values, port, listen)
    app.state.tunnel = Tunnel(None if settings.public_url else serve_far)
    return app
