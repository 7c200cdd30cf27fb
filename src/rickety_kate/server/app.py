"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from rickety_kate.app.host import Host
from rickety_kate.server import errors, learning, link_routes, pages, rules_routes, sockets, table_routes
from rickety_kate.server.guard import Guard
from rickety_kate.server.identity import Identities
from rickety_kate.server.limits import Allowance, Limits
from rickety_kate.server.network import Listen, Network
from rickety_kate.server.settings import Settings
from rickety_kate.store.store import Store


def create_app(store: Store, settings: Settings, port: int = 0, listen: Listen | None = None) -> FastAPI:
    """`listen` starts serving on one more address; without it the home network cannot be opened."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with Host(store, settings.bots, settings.grace) as app.state.host:
            keeping_up = asyncio.create_task(app.state.network.keep_up())
            yield
            keeping_up.cancel()
            await asyncio.wait([keeping_up])

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.settings = settings
    app.state.limits = Limits(settings.rate_limits)
    app.state.warnings = Allowance(1 / 60, 1)  # so that a flood cannot fill the log
    app.state.identities = Identities(store.values)
    app.state.network = Network(settings, store.values, port, listen)
    app.add_middleware(Guard)
    for kind in errors.EXPECTED:
        app.add_exception_handler(kind, errors.respond)
    app.mount("/static", pages.static_files())
    for routes in (sockets, table_routes, link_routes, rules_routes, learning, pages):
        app.include_router(routes.router)
    return app
