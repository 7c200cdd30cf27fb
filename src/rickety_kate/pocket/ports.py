"""The application's ports, on what the worker's JavaScript offers."""

import json
from collections.abc import Awaitable, Mapping, Sequence
from typing import Protocol, TypeVar

from rickety_kate.app.memory import Change, MemoryStorage
from rickety_kate.app.one_thread import OneThread
from rickety_kate.app.storage import StoreError
from rickety_kate.sentences import pocket as say
from rickety_kate.tables.errors import Refused

Value = TypeVar("Value")


class Browser(Protocol):
    """`pocket/worker/worker.js` is the other side. Only JSON crosses, so that nothing needs freeing."""

    def post(self, message: str) -> None: ...

    def get(self, folder: str, name: str) -> Awaitable[str]: ...

    def rows(self, folder: str, prefix: str) -> Awaitable[str]: ...

    def commit(self, changes: str) -> Awaitable[None]: ...

    def fetch_strong_bots(self) -> Awaitable[bool]: ...


class BrowserStorage(MemoryStorage):
    """Nothing is held here, so what is read is what would survive the tab."""

    def __init__(self, browser: Browser) -> None:
        super().__init__()
        self._browser = browser

    async def get(self, folder: str, name: str) -> str | None:
        text: str | None = json.loads(await _explained(self._browser.get(folder, name)))
        return text

    async def rows(self, folder: str, prefix: str = "") -> Mapping[str, str]:
        return dict(json.loads(await _explained(self._browser.rows(folder, prefix))))

    async def commit(self, changes: Sequence[Change]) -> None:
        if changes:
            await _explained(self._browser.commit(json.dumps(changes)))


class BrowserThread(OneThread):
    def __init__(self, browser: Browser) -> None:
        super().__init__()
        self._browser = browser

    async def prepare(self, level: str) -> None:
        if not await self._browser.fetch_strong_bots():
            raise Refused(say.NOT_DOWNLOADED())
        await super().prepare(level)


async def _explained(work: Awaitable[Value]) -> Value:
    try:
        return await work
    except Exception as error:
        is_full = getattr(error, "name", None) == "QuotaExceededError"
        raise StoreError(say.STORAGE_FULL() if is_full else say.STORAGE_REFUSED()) from error
