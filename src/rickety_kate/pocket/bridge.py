"""The page's messages, as calls on the application. `web/pocket/transport.js` is the other side.

| The page sends | And is sent, under the same id |
|---|---|
| `request`, with an action | any `event`s or `piece`s, then `reply`, `download` or `failed` |
| `open`, with a table | each `message` of its visit, then `closed` |
| `send`, with a text for that visit | |
| `stop` | nothing more |
"""

import asyncio
import json
import logging
import random
import warnings
from collections.abc import AsyncIterator, Coroutine
from functools import partial
from typing import Any

from rickety_kate.app.dispatch import perform, registry
from rickety_kate.app.live.venue import Venue
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.refusals import EXPECTED, explain
from rickety_kate.app.requests.wire import Download
from rickety_kate.app.visit import Visit
from rickety_kate.pocket.ports import Browser, BrowserStorage, BrowserThread
from rickety_kate.sentences import requests as say

logger = logging.getLogger(__name__)

# The features are imported now, so that the snapshot of memory has them.
registry()
warnings.filterwarnings("ignore", module="chardet")  # of its models, which the build leaves out


class Bridge:
    def __init__(self, browser: Browser) -> None:
        random.seed()  # or every start from one snapshot would draw the same numbers
        self._browser = browser
        self._me = Caller(Venue(BrowserStorage(browser), BrowserThread(browser)))
        self._requests: dict[int, asyncio.Task[None]] = {}
        self._visits: dict[int, asyncio.Queue[str | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        """It is never closed: a tab ends without warning."""
        await self._me.venue.__aenter__()

    def receive(self, text: str, file: Any = None) -> None:
        """`file` is the ArrayBuffer for an action that takes one."""
        message = json.loads(text)
        number, kind = message["id"], message["kind"]
        if kind == "request":
            arguments = message["args"] | ({message["file"]: file.to_bytes()} if "file" in message else {})
            self._requests[number] = self._start(self._answer(number, message["name"], arguments))
        elif kind == "open":
            self._visits[number] = asyncio.Queue()
            self._start(self._visit(number, message["table"]))
        elif number in self._visits:
            self._visits[number].put_nowait(message["text"] if kind == "send" else None)
        elif kind == "stop" and number in self._requests:
            self._requests.pop(number).cancel()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _post(self, number: int, kind: str, body: object) -> None:
        self._browser.post(json.dumps({"id": number, "kind": kind, "body": body}))

    async def _answer(self, number: int, name: str, arguments: object) -> None:
        try:
            reply = await perform(self._me, name, arguments)
            if isinstance(reply, Download):
                async for piece in reply.pieces:
                    self._post(number, "piece", piece)
                self._post(number, "download", {"name": reply.name, "type": reply.media_type})
            elif isinstance(reply, AsyncIterator):
                async for event in reply:
                    self._post(number, "event", event)
                self._post(number, "reply", None)
            else:
                self._post(number, "reply", reply)
        except EXPECTED as error:
            status, _, reason = explain(self._me, error)
            self._post(number, "failed", {"status": status, "reason": reason})
        except Exception:
            logger.exception("%s failed", name)
            self._post(number, "failed", {"status": 500, "reason": say.WENT_WRONG().said()})
        finally:
            self._requests.pop(number, None)

    async def _visit(self, number: int, table: str) -> None:
        queue = self._visits[number]

        async def texts() -> AsyncIterator[str]:
            while (text := await queue.get()) is not None:
                yield text

        def close(code: int) -> None:
            self._post(number, "closed", code)
            queue.put_nowait(None)

        try:
            await Visit(self._me, partial(self._post, number, "message"), close).attend(table, texts())
        finally:
            del self._visits[number]
