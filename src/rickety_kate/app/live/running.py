"""A table that this process has open: it tells the watchers, moves the bots and keeps the clocks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Protocol

from rickety_kate.app.live.journal import Journal
from rickety_kate.app.live.projection import Update
from rickety_kate.app.live.services import Services
from rickety_kate.app.ports.runtime import Memories
from rickety_kate.app.ports.storage import StoreError
from rickety_kate.tables import clock, moves
from rickety_kate.tables.errors import NotFound, Stale
from rickety_kate.tables.events import Event
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.table import Command, Context, Table

logger = logging.getLogger(__name__)

# The process that made the last move makes the bot's reply. Any other steps in after this long, in case that
# one has died; should both try, the log's unique version lets one through.
_UNDERSTUDY_SECONDS = 2.0


class Watcher(Protocol):
    """Someone following a table. None of these may block."""

    player: str

    def show(self, update: Update) -> None: ...

    def failed(self, error: Exception) -> None:
        """The table was deleted (`NotFound`), or a bot's move failed and will be tried again."""


class RunningTable:
    def __init__(self, services: Services, table_id: str) -> None:
        self.journal = Journal(table_id, services, self._changed)
        self.watchers: set[Watcher] = set()
        self.users = 0
        self.last_used = services.clock.elapsed()
        self._services = services
        self._chores: dict[Hashable, asyncio.Task[None]] = {}
        self._memories: Memories = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._moved_last = True
        self._closed = False

    @property
    def table(self) -> Table:
        return self.journal.table

    async def submit(self, command: Command, player: str | None = None, action: str | None = None) -> None:
        scoped = f"{player:.12}:{action}" if player and action else None  # nobody can spend another's id
        with self._services.workers.moving():
            await self.journal.submit(command, player, scoped)

    def watch(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self._warm_bots()
        watcher.show(self._update([]))
        self.start_chores()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.start_chores()

    def show(self, events: list[Event]) -> None:
        if self.watchers:
            update = self._update(events)
            for watcher in list(self.watchers):
                watcher.show(update)

    def fail(self, error: Exception) -> None:
        for watcher in list(self.watchers):
            watcher.failed(error)

    def hear(self, version: int) -> None:
        """Another process has written this version."""
        if version > self.table.version:
            self._start(("read", version), partial(self.journal.catch_up, version))

    def start_chores(self) -> None:
        """Start whatever the table now needs. It goes by the table alone, so calling it again is harmless."""
        table = self.table
        if self._alarm:
            self._alarm.cancel()
        self.take_attendance()
        if not self.watchers:
            return
        for seat in table.bots_to_move:
            self._start((table.at, seat), partial(self._move_bot, table.at, seat))
        # After a crash the log still has everyone connected, and no clock may run out on the strength of it.
        if (
            "attend" not in self._chores
            and (deadline := clock.next_deadline(table, self._services.grace)) is not None
        ):
            tick = partial(self._start, "tick", partial(self.submit, clock.tick))
            self._alarm = asyncio.get_running_loop().call_later(
                max(0.01, deadline - self.journal.now()), tick
            )

    def take_attendance(self) -> None:
        if self.table.has_friends and self._is_attendance_wrong():
            self._start("attend", self._attend)

    @property
    def is_idle(self) -> bool:
        return not (self.users or self.watchers or self._chores)

    async def close(self) -> None:
        self._closed = True
        for chore in self._chores.values():
            chore.cancel()
        await asyncio.gather(*self._chores.values(), return_exceptions=True)

    def _update(self, events: list[Event]) -> Update:
        return Update(
            self.table, events, self.journal.now(), self._services.grace, self._services.bots.warming
        )

    def _changed(self, events: list[Event], is_ours: bool) -> None:
        self._moved_last = is_ours
        self._warm_bots()
        self.show(events)
        self.start_chores()

    def _warm_bots(self) -> None:
        if self.watchers and not self.table.is_over:
            for level in self.table.levels:
                if level and level not in self._services.bots.warming:
                    self._services.bots.start_warming(level)

    def _is_attendance_wrong(self) -> bool:
        heartbeat, here = self._services.heartbeat, self._here()
        return any(
            (heartbeat.server in member.servers) == here.isdisjoint(member.players)
            or not heartbeat.alive.issuperset(member.servers)
            for member in self.table.room.members
        )

    def _here(self) -> set[str]:
        return {watcher.player for watcher in self.watchers}

    async def _attend(self) -> None:
        heartbeat = self._services.heartbeat
        named = self._servers_named()
        await heartbeat.refresh(named)

        def attend(table: Table, context: Context) -> list[Fact]:
            # A process first named while we looked has not been looked for, and is presumed alive.
            alive = heartbeat.alive | (self._servers_named() - named)
            return clock.attend(table, context, server=heartbeat.server, here=self._here(), alive=alive)

        await self.submit(attend)

    def _servers_named(self) -> set[str]:
        return {server for member in self.table.room.members for server in member.servers}

    async def _move_bot(self, at: str, seat: int) -> None:
        if not self._moved_last:
            await asyncio.sleep(_UNDERSTUDY_SECONDS)
        table = self.table
        if table.game and table.at == at and seat in table.bots_to_move:
            level, view = table.room.seats[seat].level, table.game.view(seat)
            move, announcement = await self._services.bots.move(level, view, table.room.seed, self._memories)
            await self.submit(partial(moves.bot_move, at=at, move=move, announcement=announcement))

    def _start(self, name: Hashable, chore: Callable[[], Awaitable[None]]) -> None:
        if name not in self._chores and not self._closed:
            self._chores[name] = asyncio.create_task(self._do(name, chore))

    async def _do(self, name: Hashable, chore: Callable[[], Awaitable[None]]) -> None:
        try:
            await chore()
        except Stale:
            pass
        except NotFound as error:
            self._closed = True
            self.fail(error)
        except StoreError as error:
            self._services.report(error)
            self.fail(error)
            await asyncio.sleep(0.5)
        except Exception as error:
            logger.exception("Something failed at table %.6s, and will be tried again", self.table.id)
            self.fail(error)
            await asyncio.sleep(10)
        finally:
            del self._chores[name]
        self.start_chores()
