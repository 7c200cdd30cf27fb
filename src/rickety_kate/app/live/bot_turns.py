"""Asking the bots at every table for their moves."""

import asyncio
import logging
from collections.abc import Callable

from rickety_kate.app.live.effort import Governor
from rickety_kate.app.ports.runtime import BotFailed, Clock, Memories, OutsideBots, Priority, Workers
from rickety_kate.bots import roster
from rickety_kate.bots.base import Bot
from rickety_kate.core import View
from rickety_kate.sentences import Message
from rickety_kate.sentences import notices as tell
from rickety_kate.tables.facts import Move

logger = logging.getLogger(__name__)

UNDERSTUDY = "medium"  # makes the move that an outside bot fails to


class BotTurns:
    def __init__(self, workers: Workers, clock: Clock, outside: OutsideBots | None) -> None:
        self.outside_names = tuple(outside.names) if outside else ()
        self.levels = (*roster.BOTS, *self.outside_names)
        self.warming: set[str] = set()
        self.on_warm: Callable[[], None] = lambda: None
        self._workers = workers
        self._clock = clock
        self._outside = outside
        self._warm_ups: dict[str, asyncio.Task[None]] = {}
        self._governor = Governor(workers.cores)

    def start_warming(self, level: str) -> asyncio.Task[None] | None:
        """Start to load or compile what a level needs. None if it is ready."""
        if level not in self._warm_ups and not roster.is_warm(level):
            self.warming.add(level)
            self._warm_ups[level] = asyncio.create_task(self._workers.prepare(level))
            self._warm_ups[level].add_done_callback(lambda done: self._warmed(level, done))
        return self._warm_ups.get(level)

    async def warm(self, level: str) -> None:
        if warm_up := self.start_warming(level):
            await asyncio.shield(warm_up)

    async def move(
        self, level: str, view: View, seed: int | None, memories: Memories
    ) -> tuple[Move, Message | None]:
        """The bot's move, and what to tell the table if another had to make it."""
        if level in roster.BOTS:
            return await self._level_move(level, view, seed), None
        try:
            if self._outside is None or level not in self.outside_names:
                raise BotFailed("it was not named with --bot when this program started")
            return await self._outside.move(level, view, seed, memories), None
        except BotFailed as failure:
            logger.warning("The bot %s could not move, so %s did: %s", level, UNDERSTUDY, failure)
            notice = tell.BOT_FAILED(bot=level, understudy=UNDERSTUDY)
            return await self._level_move(UNDERSTUDY, view, seed), notice

    def close(self) -> None:
        for warm_up in self._warm_ups.values():
            warm_up.cancel()

    async def _level_move(self, level: str, view: View, seed: int | None) -> Move:
        if len(legal := view.legal_cards()) == 1:
            return {"fact": "play", "seat": view.seat, "card": legal[0]}
        await self.warm(level)
        searches = level in roster.COMPILED  # `hard` too, where the network does not know the rules

        def think() -> tuple[Move, float]:
            # A seeded game must repeat itself, whatever else the machine is doing.
            is_governed = searches and seed is None and self._workers.serves_many
            effort = self._governor.effort(self._clock.elapsed()) if is_governed else 1.0
            return ask(roster.make_bot(level, seed, effort), view), self._clock.elapsed()

        self._governor.searches += searches
        try:
            move, finished = await self._workers.run(Priority.SEARCH if searches else Priority.MOVE, think)
        finally:
            self._governor.searches -= searches
        self._governor.observe_lag(self._clock.elapsed() - finished)
        return move

    def _warmed(self, level: str, done: asyncio.Task[None]) -> None:
        del self._warm_ups[level]
        if not done.cancelled() and done.exception() is None:  # a failure is reported by the move that waits
            self.warming.discard(level)
            self.on_warm()


def ask(bot: Bot, view: View) -> Move:
    if view.phase == "pass":
        return {"fact": "pass", "seat": view.seat, "cards": list(bot.pass_cards(view))}
    if view.phase == "moon":
        return {"fact": "moon", "seat": view.seat, "choice": bot.choose_moon(view)}
    return {"fact": "play", "seat": view.seat, "card": bot.play(view)}
