"""The fault run's clients. Like the page, they reconnect and resend; unlike it, they also misbehave."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from benchmarks.load_tables import http_for
from tests.support.client import cookie_header, due, new_cookies, socket_url

MISCHIEF = 0.15  # the chance of each kind, for each move


@dataclass
class Ledger:
    """All that the clients were told."""

    tables: list[str] = field(default_factory=list)
    parties: list[tuple[list[str], int, dict]] = field(default_factory=list)  # tables, pads, its page
    acknowledged: dict[str, tuple[str, dict]] = field(default_factory=dict)  # id: table, command
    refused: set[str] = field(default_factory=set)
    stale: set[str] = field(default_factory=set)
    races: list[tuple[str, str]] = field(default_factory=list)
    shown: set[tuple[str, int, int, tuple[str, ...]]] = field(
        default_factory=set
    )  # table, version, seat, hand
    counts: Counter = field(default_factory=Counter)


class Connection:
    def __init__(self, servers, table, cookies, ledger, rng):
        self.state = None
        self.news = asyncio.Event()
        self._servers, self._table, self._cookies = servers, table, cookies
        self._ledger, self._rng = ledger, rng
        self._socket = None
        self._unanswered = {}

    async def stay_connected(self):
        while True:
            url = socket_url(self._rng.choice(self._servers).url, self._table)
            with suppress(OSError, WebSocketException):
                async with connect(
                    url, additional_headers=cookie_header(self._cookies), proxy=None
                ) as socket:
                    self._socket = socket
                    for command, _ in list(self._unanswered.values()):
                        self._ledger.counts["resent after a drop"] += 1
                        await self._send(command)
                    async for text in socket:
                        await self._receive(json.loads(text))
            await asyncio.sleep(0.3)

    async def until(self, is_so):
        while not (self.state and is_so(self.state)):
            self.news.clear()
            await self.news.wait()
        return self.state

    async def ask(self, command, times=1):
        answer = asyncio.get_running_loop().create_future()
        self._unanswered[command["id"]] = command, answer
        for _ in range(times):
            await self._send(command)
        return await answer

    async def _send(self, command):
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(json.dumps(command))

    async def _receive(self, message):
        if message["type"] == "closed":
            raise RuntimeError(message["reason"])
        if message["type"] == "state":
            self.state = state = message["state"]
            if state["deal"] and (seat := state["you"]["seat"]) is not None:
                self._ledger.shown.add((self._table, state["version"], seat, tuple(state["deal"]["hand"])))
            self.news.set()
        elif asked := self._unanswered.get(message["id"]):
            command, answer = asked
            if message.get("code") == "unavailable":
                self._ledger.counts["told to try again"] += 1
                await asyncio.sleep(0.3)
                return await self._send(command)
            del self._unanswered[message["id"]]
            if command["type"] in ("pass", "play"):
                if message["type"] == "ack":
                    self._ledger.acknowledged[command["id"]] = self._table, command
                else:
                    self._ledger.refused.add(command["id"])
            answer.set_result(message)


async def play_game(servers, people, deals, ledger, rng):
    """One game to its end: solo if there is one person, and with bots in any seats left."""
    cookies, asked = (
        [new_cookies() for _ in range(people)],
        {"friends": people > 1, "rules": {"deals": deals}},
    )
    table = (await request(servers, cookies[0], "POST", "/api/tables", asked, rng))["id"]
    ledger.tables.append(table)
    async with connected(servers, table, cookies, ledger, rng) as pairs:
        for tab, _ in pairs[1:]:
            await tab.ask(with_id({"type": "join", "name": "Guest"}))
        if people > 1:
            await pairs[0][0].ask(with_id({"type": "start"}))
        await play_seats(pairs, ledger, rng)


@asynccontextmanager
async def connected(servers, table, cookies, ledger, rng):
    """Two tabs for each person."""
    async with asyncio.TaskGroup() as group:
        pairs = [[Connection(servers, table, each, ledger, rng) for _ in range(2)] for each in cookies]
        lines = [group.create_task(tab.stay_connected()) for pair in pairs for tab in pair]
        yield pairs
        for line in lines:
            line.cancel()


async def play_seats(pairs, ledger, rng):
    await asyncio.gather(*(_play_seat(*pair, ledger, rng) for pair in pairs))


async def request(servers, cookies, method, path, body, rng):
    """Asked again until a server and its database answer. A refusal is a fault."""
    while True:
        with suppress(httpx.TransportError):
            async with http_for(rng.choice(servers)) as http:
                response = await http.request(method, path, json=body, headers=cookie_header(cookies))
            if response.status_code != 503:
                return response.raise_for_status().json()
        await asyncio.sleep(0.5)


async def _play_seat(tab, second_tab, ledger, rng):
    answered, last_play = None, None

    def wants_me(state):
        return state["phase"] == "over" or (state["at"] != answered and due(state))

    while (state := await tab.until(wants_me))["phase"] != "over":
        command, answered = with_id(due(state, rng.choice)), state["at"]
        if command["type"] == "play" and last_play and rng.random() < MISCHIEF:
            # A card that would be legal now, chosen for an earlier turn.
            ledger.stale.add((late := with_id(command | {"at": last_play["at"]}))["id"])
            await tab.ask(late)
        if command["type"] != "next" and rng.random() < MISCHIEF:
            rival = with_id(due(state, rng.choice))
            ledger.races.append((command["id"], rival["id"]))
            await asyncio.gather(tab.ask(command), second_tab.ask(rival))
        elif rng.random() < MISCHIEF:
            ledger.counts["repeated moves"] += 1
            await asyncio.gather(tab.ask(command, times=2), second_tab.ask(command))
        else:
            await tab.ask(command)
        last_play = command if command["type"] == "play" else last_play


def with_id(command):
    return command | {"id": secrets.token_hex(8)}
