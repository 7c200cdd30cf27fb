"""What an open table does of its own accord."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from rickety_kate.app.live.services import Services
from rickety_kate.app.ports.storage import StoreError
from rickety_kate.tables.errors import NotFound, Stale

logger = logging.getLogger(__name__)


class Chores:
    """One of each name runs at a time. `failed` is told of any fault, and `done` as each ends."""

    def __init__(
        self, services: Services, table_id: str, failed: Callable[[Exception], None], done: Callable[[], None]
    ) -> None:
        self.running: dict[Hashable, asyncio.Task[None]] = {}
        self._services = services
        self._table_id = table_id
        self._failed = failed
        self._done = done
        self._is_closed = False

    def start(self, name: Hashable, chore: Callable[[], Awaitable[object]]) -> None:
        if name not in self.running and not self._is_closed:
            self.running[name] = asyncio.create_task(self._do(name, chore))

    async def close(self) -> None:
        self._is_closed = True
        for chore in self.running.values():
            chore.cancel()
        await asyncio.gather(*self.running.values(), return_exceptions=True)

    async def _do(self, name: Hashable, chore: Callable[[], Awaitable[object]]) -> None:
        try:
            await chore()
        except Stale:
            pass
        except NotFound as error:
            self._is_closed = True
            self._failed(error)
        except StoreError as error:
            self._services.report(error)
            self._failed(error)
            await asyncio.sleep(0.5)
        except Exception as error:
            logger.exception("Something failed at table %.6s, and will be tried again", self._table_id)
            self._failed(error)
            await asyncio.sleep(10)
        finally:
            del self.running[name]
        self._done()
