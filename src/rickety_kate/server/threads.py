"""The port for heavy work, on a computer: a lane of threads for each kind, so that none waits for another."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from rickety_kate.app.ports.priority_queue import PriorityQueue
from rickety_kate.app.ports.runtime import Priority, Result
from rickety_kate.bots import roster
from rickety_kate.sentences import requests as say
from rickety_kate.tables.errors import OverLimit

_HINTS_PER_THREAD = 16
_NOTHING = nullcontext()


class Threads:
    serves_many = True

    def __init__(self) -> None:
        self.cores = _spare_cores()
        patient = ThreadPoolExecutor(self.cores, "reviews")
        self._lanes = {
            Priority.MOVE: ThreadPoolExecutor(1, "bots"),
            Priority.SEARCH: ThreadPoolExecutor(self.cores, "search"),
            Priority.HINT: ThreadPoolExecutor(max(2, self.cores), "hints"),
            Priority.PAGE: ThreadPoolExecutor(4, "pages"),
            Priority.REVIEW: patient,
            Priority.BACKGROUND: patient,
        }
        self._patient_turns = PriorityQueue(self.cores)
        self._hints = 0

    async def run(self, priority: Priority, step: Callable[[], Result]) -> Result:
        begin = partial(asyncio.get_running_loop().run_in_executor, self._lanes[priority], step)
        if priority >= Priority.REVIEW:
            async with self._patient_turns.take(priority):
                return await begin()
        if priority is not Priority.HINT:
            return await begin()
        if self._hints >= _HINTS_PER_THREAD * self.cores:
            raise OverLimit(say.COACH_BUSY())
        self._hints += 1
        try:
            return await begin()
        finally:
            self._hints -= 1

    async def prepare(self, level: str) -> None:
        await in_background(partial(roster.warm_up, level))

    def moving(self) -> AbstractContextManager[None]:
        return _NOTHING

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.shutdown(wait=False, cancel_futures=True)


def in_background(work: Callable[[], Result]) -> asyncio.Future[Result]:
    """In a daemon thread, unlike a pool's, so that quitting waits for neither the compiler nor a hung bot."""
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(future)


def _spare_cores() -> int:
    """One core is left for the event loop."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, cores - 1)
