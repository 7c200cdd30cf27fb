"""Running the application under uvicorn."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from rickety_kate.app.requests.limits import MESSAGE_BYTES, UNSENT_BYTES
from rickety_kate.server import listening
from rickety_kate.server.app import create_app
from rickety_kate.server.network import Close
from rickety_kate.server.settings import Settings
from rickety_kate.server.sockets import SOCKETS
from rickety_kate.server.tunnel import through_the_tunnel
from rickety_kate.store.store import Store

_PING_SECONDS = 10.0  # a flat battery sends no goodbye, and is noticed within twice this
_KERNEL_BUFFER = 64 * 1024


class _Impatient(WebSocketsSansIOProtocol):
    """Drops a client that has stopped reading. A polite close would wait behind what it has not read."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(UNSENT_BYTES)
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)

    def pause_writing(self) -> None:
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        self.transport.abort()


class _Extra(uvicorn.Server):
    """Serves one more address, and leaves Ctrl-C to the main server."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def serve(store: Store, settings: Settings, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until interrupted. `ready` is called just before the first request is read."""
    port = listener.getsockname()[1]

    def listen(address: str) -> Close:
        return _serve_too(configuration(app, settings, lifespan="off"), listening.bind(address, port))

    def serve_far(gate: socket.socket) -> Close:
        return _serve_too(configuration(through_the_tunnel(app), Settings(), lifespan="off"), gate)

    app = create_app(store, settings, port, listen, serve_far)
    server = uvicorn.Server(configuration(app, settings))
    tune_process()
    ready()
    server.run([listener])


def _serve_too(config: uvicorn.Config, listener: socket.socket) -> Close:
    extra = _Extra(config)
    serving = asyncio.create_task(extra.serve([listener]))

    async def close() -> None:
        extra.should_exit = True
        await serving

    return close


def configuration(app: ASGIApp, settings: Settings, lifespan: Literal["on", "off"] = "on") -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan=lifespan,
        # Windows' default loop closes the listener for good when one accept fails.
        loop="asyncio:SelectorEventLoop",
        ws=_Impatient,
        ws_max_size=MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it would cost each socket memory, and each move time
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        backlog=listening.BACKLOG,
        timeout_graceful_shutdown=3,
        server_header=False,
        access_log=False,  # addresses hold invitations, and the owner's key
        log_config=None,
    )


def tune_process() -> None:
    # The thread that commits takes the interpreter back after every statement, and moves wait on it.
    sys.setswitchinterval(0.001)
    # A full collection stops every table: keep the libraries out of it, and make it rare.
    gc.freeze()
    gc.set_threshold(20_000, 10, 50)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = SOCKETS + listening.BACKLOG
        with suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
