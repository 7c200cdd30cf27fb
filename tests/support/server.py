"""Servers for tests and benchmarks: a real process, or the application inside this one."""

import asyncio
import os
import re
import subprocess
import sys
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from copy import copy
from pathlib import Path
from unittest.mock import patch

READY_WITHIN = 120


class LiveServer:
    """`rickety-kate serve` in a process of its own, with `folder` as its data folder."""

    def __init__(self, folder, *options, database=None, rate_limits=100):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database or f"sqlite:///{self.folder / 'games.sqlite3'}"
        self.options = ["--database", self.database, "--rate-limits", str(rate_limits), *map(str, options)]
        self.port = 0
        self.process = None
        self._log = self.folder / "server.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace") if self._log.exists() else ""

    @property
    def owner_url(self):
        from rickety_kate.server.machine import owner_key

        with self.store() as store:
            return f"{self.url}/?key={owner_key(store)}"

    def command(self):
        return [sys.executable, "-m", "rickety_kate", "serve", "--port", str(self.port), *self.options]

    def start(self):
        """Start it, on the same port as last time, and wait until it answers."""
        already = len(self.log)
        with self._log.open("ab") as log:
            environment = os.environ | {"RICKETY_KATE_DATA": str(self.folder)}
            self.process = subprocess.Popen(self.command(), stdout=log, stderr=log, env=environment)
        try:
            deadline = time.monotonic() + READY_WITHIN
            while not (found := re.search(r" is at http://[^/]+:(\d+)\s", self.log[already:])):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{self.log[already:]}")
                time.sleep(0.05)
            self.port = int(found[1])
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            direct.open(f"{self.url}/healthz", timeout=READY_WITHIN).close()
        except BaseException:
            self.kill()
            raise

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def store(self):
        from rickety_kate.store.store import Store

        return closing(Store(self.database))

    def open_solo(self, browser, **options):
        """Store a table, such as `game=` with stacked hands, for a Playwright page or a dict of cookies."""
        from rickety_kate.app.requests.door import Door
        from rickety_kate.server.cookies import Cookies
        from rickety_kate.server.machine import open_venue

        if hasattr(browser, "context"):
            browser = {cookie["name"]: cookie["value"] for cookie in browser.context.cookies()}

        async def create():
            with self.store() as store:
                async with open_venue(store) as venue:
                    player = await Door(venue).player(Cookies(store.values).token_in(browser), is_guest=False)
                    return (await venue.open_solo(player, **options)).id

        # In a thread, because Playwright has an event loop running in this one.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, create()).result()


class QuickServer(LiveServer):
    """One whose coach thinks less over a review. A page asks for one after every deal, for every player."""

    _PROGRAM = """
from functools import partial
from rickety_kate.app.features import reviews
from rickety_kate.cli import main
reviews.review_steps = partial(reviews.review_steps, effort=0.05)
main()
"""

    def command(self):
        return [sys.executable, "-c", self._PROGRAM, *super().command()[3:]]


@contextmanager
def in_process(database=None, *, listen=None, **settings):
    """A browser, as Starlette's test client, with a running application behind it."""
    from starlette.testclient import TestClient

    from rickety_kate.app.ports.memory import MemoryStorage
    from rickety_kate.server.app import create_app
    from rickety_kate.server.settings import Settings
    from rickety_kate.store.store import Store
    from tests.support.venues import process

    with ExitStack() as exits:
        if isinstance(memory := database, MemoryStorage):
            database = None  # which then holds only the owner's keys
            exits.enter_context(
                patch("rickety_kate.server.app.open_venue", lambda _, *more: process(memory, *more))
            )
        store = exits.enter_context(closing(Store(database)))
        app = create_app(store, Settings(**{"rate_limits": 100} | settings), 5213, listen)
        with TestClient(app, "http://localhost") as client:
            yield client


def another(client):
    """A second browser at the same server."""
    other = copy(client)
    other.cookies = None
    return other
