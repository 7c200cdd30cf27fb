"""Browsers without the browser, for the server's tests and benchmarks."""

import json
import secrets
from contextlib import ExitStack, contextmanager

import httpx
from websockets.sync.client import connect

from rickety_kate.sentences.wording import worded
from rickety_kate.server.cookies import COOKIE

PATIENCE = 120


def new_cookies():
    return {COOKIE: secrets.token_urlsafe(32)}


def cookie_header(cookies):
    return {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}


def socket_url(origin, table):
    return f"ws{str(origin).removeprefix('http').rstrip('/')}/api/tables/{table}/socket"


def due(state, choose=min):
    """The command that the table is waiting for from this client, or None."""
    seat, deal = state["you"]["seat"], state["deal"]
    if seat is None or deal is None or not state["seats"][seat]["waiting"]:
        return None
    if state["phase"] == "passing":
        fields = {"type": "pass", "cards": deal["hand"][: deal["pass_count"]]}
    elif state["phase"] == "playing":
        fields = {"type": "play", "card": choose(deal["legal"])}
    else:
        fields = {"type": "next"} if state["phase"] == "scores" else {"type": "moon", "choice": "add"}
    return fields | {"at": state["at"]}


class Tab:
    """One socket. It reads only when asked to, and keeps every byte that it is sent."""

    def __init__(self, send_text, receive_text):
        self.send_text = send_text
        self._receive_text = receive_text
        self.texts, self.events, self.state = [], [], {}
        self.first = self.read()

    def read(self):
        self.texts.append(self._receive_text())
        message = json.loads(self.texts[-1])
        if message["type"] == "state":
            self.state = self.state | message["state"]
            self.events += message["events"]
        return message

    def read_until(self, kind):
        while (message := self.read())["type"] != kind:
            pass
        return message

    def until(self, is_so):
        while not is_so(self.state):
            self.read()
        return self.state

    def ask(self, type, **fields):
        """Send a command, and return the answer whichever it is."""
        command = {"type": type, "id": secrets.token_hex(4), "at": self.state["at"]} | fields
        self.send_text(json.dumps(command))
        while (message := self.read()).get("id") != command["id"]:
            pass
        return message

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] == "ack", answer
        return answer

    def refusal(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] == "refused", answer
        return worded(answer["reason"])

    def catch_up(self):
        self.send_text('{"type":"ping"}')
        self.read_until("pong")
        return self.state

    def move(self):
        return self.do(**due(self.until(due)))

    def to_my_card(self):
        """Pass if need be, and wait for the turn to play."""
        while self.until(due)["phase"] != "playing":
            self.move()
        return self.state["deal"]


def play_to_the_end(*tabs):
    """Play for every tab that has a seat, until all have seen the game end."""
    lead = tabs[0]
    while lead.state["phase"] != "over":
        version = lead.state["version"]
        for tab in tabs:
            tab.until(lambda state, version=version: state["version"] >= version)
        if mover := next((tab for tab in tabs if due(tab.state)), None):
            mover.move()
        lead.until(lambda state, version=version: state["version"] > version)
    for tab in tabs:
        tab.until(lambda state: state["phase"] == "over")


def browser_at(server):
    return httpx.Client(base_url=server.url, cookies=new_cookies(), trust_env=False, timeout=PATIENCE)


def new_table(browser, **asked):
    response = browser.post("/api/tables", json={"level": "easy"} | asked)
    assert response.status_code == 200, response.text
    return response.json()["id"]


@contextmanager
def tab_at(browser, table, server=None):
    """`browser` is from `in_process`, `another` or `browser_at`."""
    if not browser.cookies:
        browser.get("/")
    url = socket_url(server.url if server else browser.base_url, table)
    if hasattr(browser, "websocket_connect"):
        with browser.websocket_connect(url) as socket:
            yield Tab(socket.send_text, socket.receive_text)
    else:
        with connect(
            url, additional_headers=cookie_header(browser.cookies), proxy=None, max_queue=None
        ) as socket:
            yield Tab(socket.send, lambda: socket.recv(PATIENCE))


class Party(ExitStack):
    """A lobby with a browser and a tab for each name. The first is its host."""

    def __init__(self, browsers, names, **asked):
        super().__init__()
        self.browsers = browsers
        self.table = new_table(browsers[0], friends=True, name=names[0], **asked)
        self._names = names

    def __enter__(self):
        self.tabs = [self.connect(browser) for browser in self.browsers]
        for tab, name in zip(self.tabs[1:], self._names[1:], strict=False):
            tab.do("join", name=name)
        return self

    def connect(self, browser, server=None):
        closing = self.enter_context(ExitStack())
        tab = closing.enter_context(tab_at(browser, self.table, server))
        tab.close = closing.close
        return tab
