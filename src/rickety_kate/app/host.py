"""The tables of one process."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Self, TypeVar

from rickety_kate.app import chance
from rickety_kate.app.journal import NO_SUCH_TABLE, cover_of, new_action, read_on
from rickety_kate.app.players import Factory, Players, spare_cores
from rickety_kate.app.pulse import BEAT, Pulse
from rickety_kate.app.running import RunningTable
from rickety_kate.app.update import Update
from rickety_kate.app.writer import Writer
from rickety_kate.core import Game, Rules
from rickety_kate.store.errors import StoreError
from rickety_kate.store.games import Listing
from rickety_kate.store.logs import Entry
from rickety_kate.store.store import Store
from rickety_kate.tables import opening, people
from rickety_kate.tables.errors import NotFound, OverLimit, Refused
from rickety_kate.tables.facts import apply
from rickety_kate.tables.room import Fact, Room, changes
from rickety_kate.tables.table import Context, Event, Table, askers_seat

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

OWNER = "owner"  # the player at this machine
GRACE = 30.0
LOBBY_LIFETIME = 24 * 3600
_KEPT_OPEN = 30.0  # after the last watcher goes, so that a reload needs no replay
_THOUGHTS_PER_THREAD = 16


class Host:
    """Use it as `async with`, on one event loop."""

    def __init__(self, store: Store, bots: Mapping[str, Factory] | None = None, grace: float = GRACE) -> None:
        self.store = store
        self.grace = grace
        self.writer = Writer(store.logs)
        self.pulse = Pulse(store.servers)
        self.players = Players(bots or {}, self._show_all)
        self.running: dict[str, RunningTable] = {}
        self.is_healthy = True
        self._coach = ThreadPoolExecutor(max(2, spare_cores()), "coach")
        self._thoughts = 0

    async def __aenter__(self) -> Self:
        loop = asyncio.get_running_loop()
        self._look_now = asyncio.Event()

        def from_thread(callback: Callable[..., None], *arguments: Any) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(callback, *arguments)

        self.store.database.listen(
            lambda *change: from_thread(self._hear, *change), lambda: from_thread(self._look_now.set)
        )
        self._rounds = asyncio.create_task(self._do_rounds())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._rounds.cancel()
        await asyncio.gather(
            self._rounds, *(t.close() for t in self.running.values()), return_exceptions=True
        )
        self.players.close()
        self._coach.shutdown(wait=False, cancel_futures=True)
        await self.writer.close()
        with suppress(StoreError):
            await self.pulse.stop()

    def context(self, player: str | None) -> Context:
        return Context(time.time(), player, chance.shuffle, self.players.levels, self.grace)

    def update(self, table: Table, events: Sequence[Event] = ()) -> Update:
        return Update(table, events, time.time(), self.grace, self.players.warming)

    def report(self, error: StoreError) -> None:
        """Log an outage once, however many tables meet it."""
        if self.is_healthy:
            logger.error("%s", error)
        self.is_healthy = False

    @asynccontextmanager
    async def opened(self, table_id: str) -> AsyncIterator[RunningTable]:
        """The table, up to date, to watch or to send commands to."""
        if not chance.is_table_id(table_id):
            raise NotFound(NO_SUCH_TABLE)
        running = self.running.get(table_id) or self.running.setdefault(
            table_id, RunningTable(self, table_id)
        )
        running.users += 1
        try:
            await running.journal.catch_up()
            yield running
        finally:
            running.users -= 1
            running.last_used = time.monotonic()
            if not running.table.version and running.is_idle:
                self._drop(running)

    async def table(self, table_id: str) -> Table:
        """The table as it stands. One that is only read is not kept in memory."""
        running = self.running.get(table_id)
        known = running.table if running else Table(table_id)
        if chance.is_table_id(table_id):
            _, known, _ = await asyncio.to_thread(read_on, self.store.logs, known)
        if not known.version:
            raise NotFound(NO_SUCH_TABLE)
        return known

    async def open_solo(
        self,
        player: str,
        *,
        rules: Rules | None = None,
        game: Game | None = None,
        seat: int = 0,
        level: str | Sequence[str] = "medium",
        kind: str = "solo",
        meta: Mapping[str, Any] | None = None,
        key: str | None = None,
        seed: int | None = None,
        name: str = "You",
        names: Sequence[str] | None = None,
    ) -> Table:
        """Deal a game against bots, or go on from `game`. One player's `key` always gives the same table."""
        context = self.context(player)
        room = Room(kind, dict(meta or {}), game.rules if game else rules or Rules(), seed)
        room = opening.new_room(room, context, name=name, level=level, seat=seat, names=names)
        table_id = chance.new_table_id(player, key) if key else chance.new_table_id()
        return await self._create(table_id, lambda _: opening.open_table(room, context, game))

    async def open_lobby(self, player: str, *, name: str, rules: Rules, level: str) -> Table:
        context = self.context(player)
        room = opening.new_room(Room("friends", rules=rules), context, name=name, level=level)
        return await self._create(
            chance.new_table_id(), lambda code: opening.open_table(replace(room, code=code), context)
        )

    async def rematch(self, running: RunningTable, player: str) -> str:
        """The id of the next game's table. It follows from this one's, so two who ask at once make one."""
        await running.journal.catch_up()
        table, context = running.table, self.context(player)
        askers_seat(table, context)
        if not table.is_over or table.is_single_deal:
            raise Refused("A rematch follows a whole game")
        next_id = chance.new_table_id(table.id, "rematch")
        await self._create(
            next_id, lambda code: opening.open_rematch(table, context, code if table.has_friends else None)
        )
        await running.submit(lambda now, _: changes(now.room, replace(now.room, rematch=next_id)))
        return next_id

    async def games(
        self, player: str, limit: int | None = 50, before: float | None = None, **only: Sequence[str]
    ) -> list[Listing]:
        return await asyncio.to_thread(self.store.games.of, player, limit, before, **only)

    async def forget(self, player: str) -> None:
        """Delete a player's record. Their friends keep the games that they shared."""
        for listing in await self.games(player, None):
            with suppress(NotFound):
                if listing.kind == "friends":
                    async with self.opened(listing.id) as running:
                        await running.submit(people.forget, player)
                    if any(member.players for member in running.table.room.members):
                        continue
                await asyncio.to_thread(self.store.games.delete, listing.id)
                await self._deleted(listing.id)
        await asyncio.to_thread(self.store.values.forget, player)

    async def bequeath(self, player: str, heir: str) -> None:
        """A browser has proved to be `heir`, and keeps the games that it played before it did."""
        for listing in await self.games(player, None) if player != heir else ():
            with suppress(NotFound):
                async with self.opened(listing.id) as running:
                    await running.submit(partial(people.bequeath, heir=heir), player)

    async def warm_coach(self) -> None:
        if warm_up := self.players.warm("expert"):
            await asyncio.shield(warm_up)

    async def think(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Run the coach's heavy work, apart from the bots' so that it holds up no game."""
        if self._thoughts >= _THOUGHTS_PER_THREAD * spare_cores():
            raise OverLimit("The coach is busy. Try again in a moment")
        self._thoughts += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._coach, work, *arguments)
        finally:
            self._thoughts -= 1

    async def _create(self, table_id: str, facts_for: Callable[[str], list[Fact]]) -> Table:
        while True:
            first = Entry(table_id, 1, new_action(), time.time(), facts_for(chance.new_code()))
            table, _ = apply(Table(table_id), first.facts, first.time)
            room = table.room
            if await asyncio.to_thread(self.store.logs.create, first, cover_of(table), room.kind, room.code):
                logger.info("Table %.6s opened (%s, %d seats)", table_id, room.kind, len(room.seats))
                return table
            if await asyncio.to_thread(self.store.logs.versions, [table_id]):  # or else the code was taken
                return await self.table(table_id)

    def _hear(self, table_id: str, version: int) -> None:
        if running := self.running.get(table_id):
            running.hear(version)

    def _show_all(self) -> None:
        for running in self.running.values():
            if running.table.version:
                running.show([])

    def _drop(self, running: RunningTable) -> None:
        if self.running.get(running.table.id) is running:
            del self.running[running.table.id]

    async def _deleted(self, table_id: str) -> None:
        if running := self.running.pop(table_id, None):
            running.fail(NotFound(NO_SUCH_TABLE))
            await running.close()

    async def _do_rounds(self) -> None:
        next_clearing = time.monotonic()
        while True:
            with suppress(TimeoutError):
                # Python 3.11's wait_for loses a cancellation that comes just as the wait ends.
                async with asyncio.timeout(BEAT):
                    await self._look_now.wait()
            self._look_now.clear()
            try:
                await self._look_over_tables()
                if time.monotonic() >= next_clearing:
                    await self.clear_lobbies(time.time())
                    next_clearing = time.monotonic() + 3600
            except StoreError as error:
                self.report(error)
            except Exception:
                logger.exception("Looking over the tables failed, and will be tried again")

    async def _look_over_tables(self) -> None:
        """The slow poll behind the change notices, which can be lost and which SQLite does not have."""
        for running in list(self.running.values()):
            if running.is_idle and time.monotonic() - running.last_used > _KEPT_OPEN:
                self._drop(running)
        tables = {table_id: each for table_id, each in self.running.items() if each.table.version}
        if not tables and self.is_healthy:
            return
        if not self.is_healthy or any(each.table.has_friends and each.watchers for each in tables.values()):
            await self.pulse.refresh()
        versions = await asyncio.to_thread(self.store.logs.versions, list(tables))
        if not self.is_healthy:
            logger.info("The database is answering again")
            self.is_healthy = True
        for count, (table_id, running) in enumerate(tables.items()):
            if table_id not in versions:
                await self._deleted(table_id)
                continue
            running.hear(versions[table_id])
            running.take_attendance()
            if count % 50 == 49:
                await asyncio.sleep(0)  # let moves through

    async def clear_lobbies(self, now: float) -> None:
        watched = [
            table_id for table_id, each in self.running.items() if each.watchers and not each.table.game
        ]
        if count := await asyncio.to_thread(self.store.games.delete_lobbies, now - LOBBY_LIFETIME, watched):
            logger.info("Cleared away %d abandoned lobbies", count)
        await asyncio.to_thread(self.store.servers.bury, now - LOBBY_LIFETIME)
