"""A quick tunnel by cloudflared, for someone far away.

It leads to a port of its own, so a visitor through it is known by the port and never by what they send.
"""

import asyncio
import logging
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from rickety_kate.sentences import requests as say
from rickety_kate.server import listening
from rickety_kate.server.names import network_of
from rickety_kate.server.network import Close
from rickety_kate.tables.errors import Refused

logger = logging.getLogger(__name__)

PROGRAM = "cloudflared"
PATIENCE = 45.0

_KEEPER = Path(__file__).with_name("tunnel_keeper.py")
_ADDRESS = re.compile(
    r"\|\s+https://([a-z0-9-]+\.trycloudflare\.com)\s+\|"
)  # in a box; its errors have others
_CONNECTED = "Registered tunnel connection"
_MARK = "rickety_kate.far"


def is_far(connection: HTTPConnection) -> bool:
    return _MARK in connection.scope


def through_the_tunnel(app: ASGIApp) -> ASGIApp:
    """The application as the tunnel's port serves it."""

    async def marked(scope: Scope, receive: Receive, send: Send) -> None:
        # Cloudflare sets this header. The prefix keeps even a false one apart from every local address.
        address = network_of(Headers(scope=scope).get("cf-connecting-ip", "")[:45])
        scheme = "wss" if scope["type"] == "websocket" else "https"
        await app({**scope, _MARK: True, "client": (f"far {address}", 0), "scheme": scheme}, receive, send)

    return marked


class Tunnel:
    def __init__(self, serve: Callable[[socket.socket], Close] | None) -> None:
        self.is_offered = serve is not None
        self.name: str | None = None  # on the internet, while it is open
        self._serve = serve
        self._parts = AsyncExitStack()
        self._changing = asyncio.Lock()
        self._watching: asyncio.Task[None] | None = None

    @property
    def is_installed(self) -> bool:
        return shutil.which(PROGRAM) is not None

    async def open(self) -> None:
        async with self._changing:
            if self.name:
                return
            if self._serve is None:
                raise Refused(say.REACH_IS_FIXED())
            if (program := shutil.which(PROGRAM)) is None:
                raise Refused(say.NO_TUNNEL_PROGRAM())
            async with AsyncExitStack() as parts:
                listener = listening.bind("127.0.0.1", 0)
                parts.push_async_callback(self._serve(listener))
                run = _Run(program, listener.getsockname()[1])
                parts.push_async_callback(run.stop)
                self.name = await run.name()
                self._parts = parts.pop_all()
            self._watching = asyncio.create_task(self._watch(run))
            logger.info("Open to the internet through a tunnel")

    async def close(self) -> None:
        async with self._changing:
            if self.name:
                self.name = None
                await self._parts.aclose()
                logger.info("The tunnel is closed")

    async def _watch(self, run: "_Run") -> None:
        await run.ended.wait()
        if not run.was_stopped:
            logger.warning("%s has stopped: %s", PROGRAM, run.last_line)
            await self.close()


class _Run:
    """One run of the program. A thread reads its log, since Windows' selector loop has no subprocesses."""

    def __init__(self, program: str, port: int) -> None:
        self.last_line = ""
        self.was_stopped = False
        self.ended = asyncio.Event()
        self._settled = asyncio.Event()
        self._name: str | None = None
        self._is_connected = False
        # With the owner's own configuration or variables, it could publish their other services instead.
        options = ["--no-autoupdate", "--config", os.devnull, "--url", f"http://127.0.0.1:{port}"]
        # Left to itself a quick tunnel tries only QUIC, and many networks block UDP.
        options += ["--protocol", "http2"]
        self._keeper = subprocess.Popen(
            [sys.executable, "-I", "-S", _KEEPER, program, "tunnel", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
            start_new_session=True,  # Ctrl-C is for the server
        )
        threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()

    async def name(self) -> str:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                await self._settled.wait()
        if self._name is None or not self._is_connected or self.ended.is_set():
            raise Refused(say.NO_TUNNEL(said=self.last_line[-200:] or "nothing"))
        return self._name

    async def stop(self) -> None:
        assert self._keeper.stdin is not None
        self.was_stopped = True
        self._keeper.stdin.close()
        await asyncio.to_thread(self._keeper.wait)

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        assert self._keeper.stdout is not None
        with self._keeper.stdout as log, suppress(RuntimeError):  # the loop has closed
            for line in log:
                loop.call_soon_threadsafe(self._hear, line.decode(errors="replace").strip())
            loop.call_soon_threadsafe(self.ended.set)
            loop.call_soon_threadsafe(self._settled.set)

    def _hear(self, line: str) -> None:
        self.last_line = line or self.last_line
        if found := _ADDRESS.search(line):
            self._name = found[1]
        if self._name and _CONNECTED in line:
            self._is_connected = True
            self._settled.set()
