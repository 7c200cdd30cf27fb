"""Tables of four sockets for the load benchmarks. A move is timed until the last of the four has heard it."""

import asyncio
import itertools
import json
import secrets
import sys
from contextlib import suppress
from time import perf_counter

import httpx
import psutil
from pydantic_core import from_json
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.client import cookie_header, due, new_cookies, socket_url
from tests.support.server import LiveServer

SEATS = 4
NO_LIMITS = 100_000  # every client here has the one address


class EchoServer(LiveServer):
    def command(self):
        return [sys.executable, "-m", "benchmarks.echo_server", str(self.port)]


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


class EchoTable:
    """Sends messages about as large as the game's updates, and reads them the same way."""

    update = ""

    def __init__(self):
        self.sockets, self.states, self._readers = [], [], []
        self._news = asyncio.Event()

    async def open(self, http: httpx.AsyncClient):
        table = secrets.token_hex(10)
        for _ in range(SEATS):
            await self.sit(http, table, new_cookies())
        return self

    async def sit(self, http, table, cookies):
        url, headers = socket_url(http.base_url, table), cookie_header(cookies)
        socket = await connect(
            url, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=120
        )
        self.sockets.append(socket)
        self.states.append({"version": 0})
        self._readers.append(asyncio.create_task(self._read(socket, len(self.states) - 1)))

    async def move(self):
        """The seconds from sending a move to everyone having it."""
        seat, text = self.next_message()
        version, start = self.states[seat]["version"] + 1, perf_counter()
        await self.sockets[seat].send(text)
        await self.until(lambda state: state["version"] >= version)
        return perf_counter() - start

    def next_message(self):
        version = self.states[0]["version"] + 1
        return 0, self.update.replace('"version":0', f'"version":{version}')

    async def until(self, is_so):
        async with asyncio.timeout(120):
            while not all(map(is_so, self.states)):
                for reader in self._readers:
                    if reader.done():
                        raise RuntimeError("A socket closed") from reader.exception()
                self._news.clear()
                await self._news.wait()

    async def _read(self, socket, seat):
        try:
            with suppress(ConnectionClosed):
                async for text in socket:
                    message = from_json(text)
                    if message["type"] == "state":
                        self.states[seat], self.last_text = message["state"], text
                        self._news.set()
                    elif message["type"] != "ack":
                        raise RuntimeError(text)
        finally:
            self._news.set()


class GameTable(EchoTable):
    """Four people, in a game long enough never to end."""

    _ids = itertools.count()

    async def open(self, http):
        people = [new_cookies() for _ in range(SEATS)]
        asked = {"friends": True, "rules": {"target": 6000}}
        response = await http.post("/api/tables", json=asked, headers=cookie_header(people[0]))
        self.id = response.raise_for_status().json()["id"]
        for seat, cookies in enumerate(people):
            await self.sit(http, self.id, cookies)
            if seat:
                await self.sockets[seat].send(json.dumps({"type": "join", "name": f"Guest {seat}"}))
        await self.until(
            lambda s: s["version"] and all(each["connected"] and not each["bot"] for each in s["seats"])
        )
        await self.sockets[0].send('{"type":"start"}')
        await self.until(lambda state: state["deal"])
        return self

    def next_message(self):
        seat, command = next((seat, due(state)) for seat, state in enumerate(self.states) if due(state))
        return seat, json.dumps(command | {"id": f"move-{next(self._ids)}"})

    def typical_update(self):
        return self.last_text.replace(
            f'"version":{from_json(self.last_text)["state"]["version"]}', '"version":0'
        )


def http_for(server):
    return httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=120)


def percentile(seconds, share):
    """In milliseconds."""
    return 1000 * sorted(seconds)[min(len(seconds) - 1, int(share * len(seconds)))]
