"""Group commit: whatever moves arrive while one transaction goes to disk share the next."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from rickety_kate.app.ports.storage import Write, party_of_log
from rickety_kate.store.logs import Logs

_LARGEST_BATCH = 500
_GATHER_SECONDS = (
    0.01  # a commit costs as much as the rest of a move, so busy tables wait this long to share one
)


class Writer:
    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        self._thread = ThreadPoolExecutor(1, "writer")  # its own, so that no read or bot can hold a move up
        self._queue: list[tuple[Write, asyncio.Future[bool]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._last_tables: set[str] = set()
        self._last_began = 0.0

    async def append(self, writes: Sequence[Write]) -> bool:
        """Return once the entries are on disk, or with False if another process got in first."""
        loop, write = asyncio.get_running_loop(), writes[0]
        if len(writes) > 1 or write.entry.version == 1 or party_of_log(write.entry.log):
            return await loop.run_in_executor(self._thread, self._logs.append_all, writes)
        saved: asyncio.Future[bool] = loop.create_future()
        self._queue.append((write, saved))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await saved

    async def close(self) -> None:
        if self._draining:
            await asyncio.wait([self._draining])
        self._thread.shutdown()

    def _waiting_tables(self) -> set[str]:
        return {write.entry.log for write, _ in self._queue}

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            if (
                self._last_tables != self._waiting_tables()
            ):  # a table that has the server to itself never waits
                await asyncio.sleep(self._last_began + _GATHER_SECONDS - loop.time())
            self._last_tables, self._last_began = self._waiting_tables(), loop.time()
            # A cancelled entry is dropped: its table may already have queued another for the same version.
            batch = [(write, saved) for write, saved in self._queue[:_LARGEST_BATCH] if not saved.done()]
            del self._queue[:_LARGEST_BATCH]
            if not batch:
                continue
            try:
                ids = await loop.run_in_executor(self._thread, self._logs.append_each, [w for w, _ in batch])
            except Exception as error:
                for _, saved in batch:
                    if not saved.done():
                        saved.set_exception(error)
            else:
                for write, saved in batch:
                    if not saved.done():
                        saved.set_result(write.entry.log in ids)
