"""The tables of one process: opening them, finding them, and keeping up with other processes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Self

from rickety_kate.app.live import randomness
from rickety_kate.app.live.heartbeat import BEAT
from rickety_kate.app.live.journal import cover_of, new_action, read_on
from rickety_kate.app.live.running import RunningTable
from rickety_kate.app.live.services import Services
from rickety_kate.app.ports.runtime import Priority
from rickety_kate.app.ports.storage import LogEntry, StoreError
from rickety_kate.core import Game, Rules
from rickety_kate.sentences import requests as say
from rickety_kate.tables import opening
from rickety_kate.tables.errors import NotFound
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.replay import apply
from rickety_kate.tables.room import Meta, Room
from rickety_kate.tables.table import Table

logger = logging.getLogger(__name__)

OWNER = "owner"  # the player at this machine
LOBBY_LIFETIME = 24 * 3600
_KEPT_OPEN = 30.0  # after the last watcher goes, so that a reload needs no replay


class Venue(Services):
    """Use it as `async with`, on one event loop. With storage of its own, it sets no timer while idle."""

    async def __aenter__(self) -> Self:
        self.running: dict[str, RunningTable] = {}
        self._look_now = asyncio.Event()
        self.bots.on_warm = self._show_all
        self.storage.listen(self._hear, self._look_now.set)
        self._rounds = asyncio.create_task(self._do_rounds())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._rounds.cancel()
        await asyncio.gather(
            self._rounds, *(t.close() for t in self.running.values()), return_exceptions=True
        )
        self.bots.close()
        await self.storage.close()
        with suppress(StoreError):
            await self.heartbeat.stop()

    @asynccontextmanager
    async def opened(self, table_id: str) -> AsyncIterator[RunningTable]:
        """The table, up to date, to watch or to send commands to."""
        if not randomness.is_table_id(table_id):
            raise NotFound(say.NO_SUCH_TABLE())
        if not self.storage.is_shared:
            self._drop_idle()
        running = self.running.get(table_id) or self.running.setdefault(
            table_id, RunningTable(self, table_id)
        )
        running.users += 1
        try:
            await running.journal.catch_up()
            yield running
        finally:
            running.users -= 1
            running.last_used = self.clock.elapsed()
            if not running.table.version and running.is_idle:
                self._drop(running)

    async def table(self, table_id: str, priority: Priority = Priority.PAGE) -> Table:
        """The table as it stands. One that is only read is not kept in memory."""
        running = self.running.get(table_id)
        known = running.table if running else Table(table_id)
        if randomness.is_table_id(table_id):
            _, known, _ = await read_on(self, known, priority)
        if not known.version:
            raise NotFound(say.NO_SUCH_TABLE())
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
        meta: Meta | None = None,
        key: str | None = None,
        seed: int | None = None,
        name: str = "You",
        names: Sequence[str] | None = None,
    ) -> Table:
        """Deal a game against bots, or go on from `game`. One player's `key` always gives the same table."""
        context = self.context(player)
        room = Room(kind, meta or {}, game.rules if game else rules or Rules(), seed)
        room = opening.new_room(room, context, name=name, level=level, seat=seat, names=names)
        table_id = randomness.new_table_id(player, key) if key else randomness.new_table_id()
        return await self.create(table_id, lambda _: opening.open_table(room, context, game))

    async def open_lobby(self, player: str, *, name: str, rules: Rules, level: str) -> Table:
        context = self.context(player)
        room = opening.new_room(Room("friends", rules=rules), context, name=name, level=level)
        return await self.create(
            randomness.new_table_id(), lambda code: opening.open_table(replace(room, code=code), context)
        )

    async def create(self, table_id: str, facts_for: Callable[[str], list[Fact]]) -> Table:
        """Start a log with the facts for a free short code. A table that exists is returned as it is."""
        while True:
            first = LogEntry(table_id, 1, new_action(), self.clock.now(), facts_for(randomness.new_code()))
            table, _ = apply(Table(table_id), first.facts, first.time)
            room = table.room
            code = None if room.party else room.code  # a party's is held by the table that drew it
            if await self.storage.create_table(first, cover_of(table), room.kind, code):
                logger.info("Table %.6s opened (%s, %d seats)", table_id, room.kind, len(room.seats))
                return table
            if await self.storage.versions([table_id]):  # or else the code was taken
                return await self.table(table_id)

    async def delete(self, table_id: str) -> None:
        await self.storage.delete_table(table_id)
        await self.let_go(table_id)

    async def clear_lobbies(self, now: float) -> None:
        watched = [
            table_id for table_id, each in self.running.items() if each.watchers and not each.table.game
        ]
        if count := await self.storage.delete_lobbies(now - LOBBY_LIFETIME, watched):
            logger.info("Cleared away %d abandoned lobbies", count)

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

    def _drop_idle(self) -> None:
        long_ago = self.clock.elapsed() - _KEPT_OPEN
        for running in list(self.running.values()):
            if running.is_idle and running.last_used < long_ago:
                self._drop(running)

    async def let_go(self, table_id: str) -> None:
        """Close a table that storage no longer has."""
        if running := self.running.pop(table_id, None):
            running.fail(NotFound(say.NO_SUCH_TABLE()))
            await running.close()

    async def _do_rounds(self) -> None:
        next_clearing = self.clock.elapsed()
        while self.storage.is_shared:
            with suppress(TimeoutError):
                # Python 3.11's wait_for loses a cancellation that comes just as the wait ends.
                async with asyncio.timeout(BEAT):
                    await self._look_now.wait()
            self._look_now.clear()
            try:
                await self._look_over_tables()
                if self.clock.elapsed() >= next_clearing:
                    await self.clear_lobbies(self.clock.now())
                    next_clearing = self.clock.elapsed() + 3600
            except StoreError as error:
                self.report(error)
            except Exception:
                logger.exception("Looking over the tables failed, and will be tried again")

    async def _look_over_tables(self) -> None:
        """The slow poll behind the change notices, which can be lost and which SQLite does not have."""
        self._drop_idle()
        tables = {table_id: each for table_id, each in self.running.items() if each.table.version}
        if not tables and self.is_healthy:
            return
        if not self.is_healthy or any(each.table.has_friends and each.watchers for each in tables.values()):
            await self.heartbeat.refresh()
        versions = await self.storage.versions(list(tables))
        if not self.is_healthy:
            await self.storage.check()
            logger.info("The database is answering again")
            self.is_healthy = True
        for count, (table_id, running) in enumerate(tables.items()):
            if table_id not in versions:
                await self.let_go(table_id)
                continue
            running.hear(versions[table_id])
            running.take_attendance()
            if count % 50 == 49:
                await asyncio.sleep(0)  # let moves through
