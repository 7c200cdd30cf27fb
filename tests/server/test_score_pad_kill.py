"""A deal that the score pad has confirmed outlives its server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Event

import httpx

from tests.app.features.test_score_pad import SPREAD, new_pad, write
from tests.support.client import browser_at
from tests.support.server import LiveServer


def test_no_confirmed_deal_is_lost_to_kill_9(tmp_path, database):
    confirmed, under_way = [], Event()

    def keep_score():
        with suppress(httpx.TransportError):
            for number in count(1):
                confirmed.append(write(browser, pad, number, SPREAD, number - 1).json()["sheet"])
                if number == 5:
                    under_way.set()

    with LiveServer(tmp_path, database=database) as server, browser_at(server) as browser:
        pad = new_pad(browser, deals=300)
        with ThreadPoolExecutor(1) as thread:
            writing = thread.submit(keep_score)
            assert under_way.wait(60)
            server.kill()
            writing.result()
        server.start()
        sheet = browser.get(pad).json()["sheet"]
    assert sheet[: len(confirmed)] == confirmed[-1]
    assert len(sheet) - len(confirmed) in (0, 1)
