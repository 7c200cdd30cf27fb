"""What all the tables of one process share."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from rickety_kate.app.live import randomness
from rickety_kate.app.live.attendance import Attendance
from rickety_kate.app.live.bot_turns import BotTurns
from rickety_kate.app.ports.runtime import Clock, OutsideBots, Priority, Result, Workers
from rickety_kate.app.ports.storage import Storage, StoreError
from rickety_kate.coach.analysis.steps import Steps
from rickety_kate.parties.party import Party
from rickety_kate.tables.table import Context

logger = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")

GRACE = 30.0


class Services:
    def __init__(
        self,
        storage: Storage,
        workers: Workers,
        *,
        clock: Clock | None = None,
        outside_bots: OutsideBots | None = None,
        grace: float = GRACE,
    ) -> None:
        self.storage = storage
        self.workers = workers
        self.clock = clock or Clock()
        self.grace = grace
        self.attendance = Attendance(storage, self.clock)
        self.bots = BotTurns(workers, self.clock, outside_bots)
        self.is_healthy = True
        self._checking = asyncio.Lock()

    def context(self, player: str | None, party: Party | None = None) -> Context:
        now, elapsed, new_id = self.clock.now(), self.clock.elapsed(), randomness.new_table_id
        context = Context(now, elapsed, player, randomness.shuffle, new_id, self.bots.levels, self.grace)
        return party.context_for(context) if party else context

    def report(self, error: StoreError) -> None:
        """Log an outage once, however many tables meet it."""
        if self.is_healthy:
            logger.error("%s", error.for_a_log)
        # Only the rounds of a shared storage find out when it is back.
        self.is_healthy = not self.storage.is_shared

    async def is_ready(self) -> bool:
        """Whether a move could be saved now."""
        async with self._checking:  # one at a time, since a check takes the lock that moves need
            if self.is_healthy:
                try:
                    await self.storage.check()
                except StoreError as error:
                    self.report(error)
        return self.is_healthy

    async def warm_coach(self) -> None:
        """Await this before any work that needs the expert."""
        await self.bots.warm("expert")

    async def work(
        self,
        priority: Priority,
        step: Callable[Arguments, Result],
        *args: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        """Run one short step of heavy work."""
        return await self.workers.run(priority, partial(step, *args, **named))

    async def work_through(
        self,
        priority: Priority,
        steps: Steps[Result],
        progress: Callable[[int, int], object] | None = None,
    ) -> Result:
        """Run long work, which yields (done, total) wherever something more urgent may go first."""
        told = None
        while not isinstance(step := await self.work(priority, _advance, steps), StopIteration):
            if progress and step != told:
                progress(*step)
                told = step
        result: Result = step.value
        return result


def _advance(steps: Steps[object]) -> tuple[int, int] | StopIteration:
    try:
        return next(steps)
    except StopIteration as end:  # which no future can carry
        return end
