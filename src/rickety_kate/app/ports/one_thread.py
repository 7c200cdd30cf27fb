"""Heavy work on the event loop's own thread, for where there is no other."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rickety_kate.app.ports.priority_queue import PriorityQueue
from rickety_kate.app.ports.runtime import Priority, Result
from rickety_kate.bots import roster

# A real timer: a browser delivers a worker's messages only between its tasks.
_PAUSE = 0.005


class OneThread:
    """A tap waits for at most the step that is running. No review goes on until the table is still again."""

    cores = 1
    serves_many = False

    def __init__(self) -> None:
        self._urgent = PriorityQueue(1)
        self._patient = PriorityQueue(1)
        self._moving = 0
        self._moves = 0

    async def run(self, priority: Priority, step: Callable[[], Result]) -> Result:
        if priority < Priority.REVIEW:
            with self.moving():
                async with self._urgent.take(priority):
                    await asyncio.sleep(0)  # so that what has been played is shown first
                    return step()
        async with self._patient.take(priority):
            await self._stillness()
            return step()

    async def prepare(self, level: str) -> None:
        await self.run(Priority.SEARCH, partial(roster.warm_up, level))

    @contextmanager
    def moving(self) -> Iterator[None]:
        self._moving += 1
        try:
            yield
        finally:
            self._moving -= 1
            self._moves += 1

    async def _stillness(self) -> None:
        """One thing follows another within a few turns of the loop, so a whole pause must pass with none."""
        while True:
            before = self._moves
            await asyncio.sleep(_PAUSE)
            if not self._moving and self._moves == before:
                return
