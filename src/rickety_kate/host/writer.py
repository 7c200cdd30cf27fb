"""Group commit: whatever arrives while one transaction goes to disk shares the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from rickety_kate.store.logs import Logs, Write

_LARGEST_BATCH = 500


class Writer:
    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        self._thread = ThreadPoolExecutor(1, "writer")  # its own, so that no read or bot can hold a move up
        self._queue: list[tuple[Write, asyncio.Future[bool]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def append(self, write: Write) -> bool:
        """Return once the entry is on disk, or with False if another process got in first."""
        saved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue.append((write, saved))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await saved

    async def close(self) -> None:
        if self._draining:
            await asyncio.wait([self._draining])
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            # A cancelled entry is dropped: its table may already have queued another for the same version.
            batch = [(write, saved) for write, saved in self._queue[:_LARGEST_BATCH] if not saved.done()]
            del self._queue[:_LARGEST_BATCH]
            if not batch:
                continue
            try:
                ids = await loop.run_in_executor(self._thread, self._logs.append, [w for w, _ in batch])
            except Exception as error:
                for _, saved in batch:
                    if not saved.done():
                        saved.set_exception(error)
            else:
                for (entry, _), saved in batch:
                    if not saved.done():
                        saved.set_result(entry.table_id in ids)
