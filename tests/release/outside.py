"""The product from outside: its command, its server and its sockets. This runs against the release too."""

import gzip
import json
import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlencode

import httpx
from websockets.sync.client import connect

KEPT = Path(__file__).with_name("a4ce431")
SECOND = Path(__file__).with_name("224515c")
COMMAND = (sys.executable, "-m", "rickety_kate")
COOKIE = "rickety_kate"
PATIENCE = 90
# The command, on a machine whose date is the first argument.
_AT_A_TIME = """
import runpy, sys, time
real, shift = time.time, float(sys.argv.pop(1)) - time.time()
time.time = lambda: real() + shift
runpy.run_module("rickety_kate", run_name="__main__")
"""


def kept(name, release=KEPT):
    """A fixture's bytes, or the value in it if it is JSON."""
    data = (release / name).read_bytes()
    data = gzip.decompress(data) if name.endswith(".gz") else data
    return json.loads(data) if ".json" in name else data


def command(*arguments, stdin="", folder=None):
    environment = os.environ | {"PYTHONUTF8": "1"} | ({"RICKETY_KATE_DATA": str(folder)} if folder else {})
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8", env=environment
    )


@contextmanager
def serving(folder, database=None, *, now=None, options=(), crash=False):
    """The address of a server whose data folder is `folder`. Lobbies and codes lapse, so give the date."""
    log = folder / "server.log"
    options = ["--port", "0", "--rate-limits", "1000", "--grace", "3600", *options]
    options += ["--database", database] if database else []
    environment = os.environ | {"RICKETY_KATE_DATA": str(folder), "TZ": "UTC"}
    program = (sys.executable, "-c", _AT_A_TIME, str(now)) if now else COMMAND
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*program, "serve", *options], stdout=output, stderr=output, env=environment
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(r" is at (http://[^/]+:\d+)\s", log.read_text())):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        yield found[1]
    finally:
        process.kill() if crash else process.terminate()
        process.wait()


@cache
def _routes():
    """Where each action is, as this version's own page has it."""
    text = (files("rickety_kate") / "web/link/wire.js").read_text(encoding="utf-8")
    return {name: json.loads(route) for name, route in re.findall(r'(?m)^  (\w+): ({"method".*}),$', text)}


class Person(httpx.Client):
    """A browser that holds the cookie of the release."""

    def __init__(self, origin, token=None):
        self.origin, self.token = origin, token or secrets.token_urlsafe(32)
        cookies = httpx.Cookies()
        cookies.set(COOKIE, self.token, domain="127.0.0.1")
        super().__init__(base_url=origin, cookies=cookies, trust_env=False, timeout=PATIENCE, verify=False)

    def call(self, method, path, body=None):
        """The status, and the reply as JSON if it is that. A stream of events gives its last."""
        path = path.replace("TODAY", datetime.now(UTC).date().isoformat())
        response = self.request(
            method, path, **{"content" if isinstance(body, str | bytes) else "json": body}
        )
        kind, text = response.headers.get("content-type", ""), response.text.replace(self.origin, "ORIGIN")
        if kind.startswith("text/event-stream"):
            return response.status_code, json.loads(text.strip().rpartition("data: ")[2])
        return response.status_code, json.loads(text) if kind.startswith("application/json") else text

    def do(self, method, path, body=None):
        status, reply = self.call(method, path, body)
        assert status == 200, (path, reply)
        return reply

    def attempt(self, action, /, **arguments):
        """The status and the reply of an action, by its name."""
        route = _routes()[action]
        path = re.sub(r"{(\w+)}", lambda name: str(arguments.pop(name[1])), route["path"])
        if route["method"] == "GET":
            return self.call("GET", f"{path}?{urlencode(arguments)}")
        return self.call(route["method"], path, arguments[route["body"]] if "body" in route else arguments)

    def ask(self, action, /, **arguments):
        status, reply = self.attempt(action, **arguments)
        assert status == 200, (action, reply)
        return reply

    def socket(self, table):
        cookies = "; ".join(f"{each.name}={each.value}" for each in self.cookies.jar)
        url = f"ws{self.origin.removeprefix('http')}/api/tables/{table}/socket"
        return connect(url, additional_headers={"Cookie": cookies}, proxy=None, max_queue=None)

    def new_table(self, **asked):
        return self.ask("open_table", **{"level": "easy"} | asked)["id"]


class Tab(ExitStack):
    """One person's socket to one table."""

    def __init__(self, person, table):
        super().__init__()
        self.table, self.state = table, {}
        self._socket = self.enter_context(person.socket(table))
        self.first = self.read()

    def read(self):
        message = json.loads(self._socket.recv(PATIENCE))
        if message["type"] == "state":
            self.state = self.state | message["state"]
        return message

    def until(self, is_so):
        while not is_so(self.state):
            self.read()
        return self.state

    def do(self, type, **fields):
        sent = {"type": type, "id": secrets.token_hex(4), "at": self.state["at"]} | fields
        self._socket.send(json.dumps(sent))
        while (answer := self.read()).get("id") != sent["id"]:
            pass
        assert answer["type"] == "ack", (sent, answer)
        return answer

    def catch_up(self):
        self._socket.send('{"type":"ping"}')
        while self.read()["type"] != "pong":
            pass
        return self.state

    @property
    def is_due(self):
        seat = self.state["you"]["seat"]
        is_covered = self.state.get("covered_for") is not None
        return is_covered or (seat is not None and self.state["seats"][seat]["waiting"])

    def move(self):
        phase, deal = self.state["phase"], self.state["deal"]
        if self.state.get("covered_for") is not None:
            self.do("uncover", seat=self.state["covered_for"])
        elif phase == "passing":
            self.do("pass", cards=deal["hand"][: deal["pass_count"]])
        elif phase == "playing":
            self.do("finish") if deal["finish"] else self.do("play", card=deal["legal"][-1])
        else:
            self.do("next") if phase == "scores" else self.do("moon", choice="subtract")


def play(*tabs, until=lambda state: False):
    """Play for every tab to the end of the game, or until one is due in a state that `until` accepts."""
    lead = tabs[0]
    while lead.state["phase"] != "over":
        version = lead.state["version"]
        for tab in tabs:
            tab.until(lambda state, version=version: state["version"] >= version)
        if mover := next((tab for tab in tabs if tab.is_due), None):
            if until(mover.state):
                return mover
            mover.move()
        lead.until(lambda state, version=version: state["version"] > version)
    for tab in tabs:
        tab.until(lambda state: state["phase"] == "over")
    return None


def in_mid_trick(state):
    return state["phase"] == "playing" and any(state["deal"]["tricks_won"]) and bool(state["deal"]["trick"])
