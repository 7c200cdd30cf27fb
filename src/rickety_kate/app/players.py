"""The bots at every table, thinking off the event loop."""

import asyncio
import logging
import os
import re
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from rickety_kate.app.effort import Governor
from rickety_kate.bots import levels
from rickety_kate.bots.base import Bot
from rickety_kate.bots.outside.checked import BotFailure, CheckedBot
from rickety_kate.bots.outside.loading import BadBot, BotSpec
from rickety_kate.core import View
from rickety_kate.tables.room import Fact
from rickety_kate.tables.words import NAME_LIMIT

logger = logging.getLogger(__name__)

Factory = Callable[[int | None], Bot]
Guests = dict[tuple[str, int], Bot]  # one table's outside bots, by name and seat: they may remember things
Result = TypeVar("Result")

UNDERSTUDY = "medium"  # makes the move that an outside bot fails to


def outside_bots(options: Iterable[str]) -> dict[str, BotSpec]:
    """Load the `--bot [NAME=]SPEC` options. They run code, so they must never come from a client."""
    bots: dict[str, BotSpec] = {}
    for option in options:
        named = re.fullmatch(r"([\w-]+)=(.+)", option, re.DOTALL)
        spec = BotSpec.parse(named[2] if named else option)
        name = named[1] if named else spec.name
        if name in bots or name in levels.LEVELS or len(name) > NAME_LIMIT:
            raise BadBot(
                f"The name {name!r} is taken or too long: give the bot another, as in --bot NAME=..."
            )
        bots[name] = spec
    return bots


def spare_cores() -> int:
    """One core is left for the event loop."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, cores - 1)


class Players:
    def __init__(self, outside: Mapping[str, Factory], on_warming: Callable[[], None]) -> None:
        self.outside = outside
        self.levels = (*levels.LEVELS, *outside)
        self.warming: set[str] = set()
        self._on_warming = on_warming
        self._warm_ups: dict[str, asyncio.Future[None]] = {}
        self._governor = Governor(spare_cores())
        # Kept apart, so that neither a search nor a hung engine holds up a bot that answers at once.
        self._quick = ThreadPoolExecutor(1, "bots")
        self._searching = ThreadPoolExecutor(spare_cores(), "search")
        self._visiting = asyncio.Semaphore(8)

    def warm(self, level: str) -> asyncio.Future[None] | None:
        """Start to compile what a level needs. None if it is ready."""
        if level not in self._warm_ups and not levels.is_warm(level):
            self.warming.add(level)
            self._warm_ups[level] = _in_background(partial(levels.warm_up, level))
            self._warm_ups[level].add_done_callback(lambda done: self._warmed(level, done))
        return self._warm_ups.get(level)

    async def move(self, level: str, view: View, seed: int | None, guests: Guests) -> tuple[Fact, str | None]:
        """The bot's move, and what to tell the table if another had to make it."""
        if level in levels.LEVELS:
            return await self._level_move(level, view, seed), None
        try:
            if level not in self.outside:
                raise BotFailure("it was not named with --bot when this program started")
            async with self._visiting:
                return await _in_background(partial(self._outside_move, level, view, seed, guests)), None
        except BotFailure as failure:
            logger.warning("The bot %s could not move, so %s did: %s", level, UNDERSTUDY, failure)
            notice = f"The bot {level} could not move, so a {UNDERSTUDY} bot did"
            return await self._level_move(UNDERSTUDY, view, seed), notice

    def close(self) -> None:
        for pool in (self._quick, self._searching):
            pool.shutdown(wait=False, cancel_futures=True)

    async def _level_move(self, level: str, view: View, seed: int | None) -> Fact:
        if len(legal := view.legal_cards()) == 1:
            return {"fact": "play", "seat": view.seat, "card": legal[0]}
        if warm_up := self.warm(level):
            await asyncio.shield(warm_up)
        searches = level in levels.COMPILED_LEVELS  # `hard` too, where the network does not know the rules

        def think() -> tuple[Fact, float]:
            # A seeded game must repeat itself, whatever else the machine is doing.
            effort = self._governor.effort(time.monotonic()) if searches and seed is None else 1.0
            return _ask(levels.make_bot(level, seed, effort), view), time.monotonic()

        self._governor.searches += searches
        try:
            pool = self._searching if searches else self._quick
            move, finished = await asyncio.get_running_loop().run_in_executor(pool, think)
        finally:
            self._governor.searches -= searches
        self._governor.observe_lag(time.monotonic() - finished)
        return move

    def _outside_move(self, name: str, view: View, seed: int | None, guests: Guests) -> Fact:
        try:
            bot = guests.pop((name, view.seat), None) or self.outside[name](seed)
        except Exception as error:
            raise BotFailure(f"it could not be made: {error}") from error
        move = _ask(CheckedBot(bot), view)
        guests[name, view.seat] = bot  # one that failed is made afresh
        return move

    def _warmed(self, level: str, done: asyncio.Future[None]) -> None:
        del self._warm_ups[level]
        if not done.cancelled() and done.exception() is None:  # a failure is reported by the move that waits
            self.warming.discard(level)
            self._on_warming()


def _ask(bot: Bot, view: View) -> Fact:
    if view.phase == "pass":
        return {"fact": "pass", "seat": view.seat, "cards": list(bot.pass_cards(view))}
    if view.phase == "moon":
        return {"fact": "moon", "seat": view.seat, "choice": bot.choose_moon(view)}
    return {"fact": "play", "seat": view.seat, "card": bot.play(view)}


def _in_background(work: Callable[[], Result]) -> asyncio.Future[Result]:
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
