"""A table that this process has open: it tells the watchers, moves the bots and keeps the clocks."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from rickety_kate.app.journal import Journal
from rickety_kate.app.players import Guests
from rickety_kate.app.update import Update
from rickety_kate.store.errors import StoreError
from rickety_kate.tables import clock, moves
from rickety_kate.tables.errors import NotFound, Stale
from rickety_kate.tables.room import Fact
from rickety_kate.tables.table import Command, Context, Event, Table

if TYPE_CHECKING:
    from rickety_kate.app.host import Host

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
    def __init__(self, host: "Host", table_id: str) -> None:
        self.journal = Journal(table_id, host.store.logs, host.writer, self._changed)
        self.watchers: set[Watcher] = set()
        self.users = 0
        self.last_used = time.monotonic()
        self._host = host
        self._chores: dict[Hashable, asyncio.Task[None]] = {}
        self._guests: Guests = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._moved_last = True
        self._closed = False

    @property
    def table(self) -> Table:
        return self.journal.table

    async def submit(self, command: Command, player: str | None = None, action: str | None = None) -> None:
        scoped = f"{player:.12}:{action}" if player and action else None  # nobody can spend another's id
        await self.journal.submit(command, partial(self._host.context, player), scoped)

    def watch(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self._warm_bots()
        watcher.show(self._host.update(self.table))
        self.stir()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.stir()

    def show(self, events: list[Event]) -> None:
        if self.watchers:
            update = self._host.update(self.table, events)
            for watcher in list(self.watchers):
                watcher.show(update)

    def fail(self, error: Exception) -> None:
        for watcher in list(self.watchers):
            watcher.failed(error)

    def hear(self, version: int) -> None:
        """Another process has written this version."""
        if version > self.table.version:
            self._start(("read", version), partial(self.journal.catch_up, version))

    def stir(self) -> None:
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
            and (deadline := clock.next_deadline(table, self._host.grace)) is not None
        ):
            tick = partial(self._start, "tick", partial(self.submit, clock.tick))
            self._alarm = asyncio.get_running_loop().call_later(max(0.01, deadline - time.time()), tick)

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

    def _changed(self, events: list[Event], is_ours: bool) -> None:
        self._moved_last = is_ours
        self._warm_bots()
        self.show(events)
        self.stir()

    def _warm_bots(self) -> None:
        if self.watchers and not self.table.is_over:
            for level in self.table.levels:
                if level and level not in self._host.players.warming:
                    self._host.players.warm(level)

    def _is_attendance_wrong(self) -> bool:
        pulse, here = self._host.pulse, self._here()
        return any(
            (pulse.server in member.servers) == here.isdisjoint(member.players)
            or not pulse.alive.issuperset(member.servers)
            for member in self.table.room.members
        )

    def _here(self) -> set[str]:
        return {watcher.player for watcher in self.watchers}

    async def _attend(self) -> None:
        pulse = self._host.pulse
        named = self._servers_named()
        await pulse.refresh(named)

        def attend(table: Table, context: Context) -> list[Fact]:
            # A process first named while we looked has not been looked for, and is presumed alive.
            alive = pulse.alive | (self._servers_named() - named)
            return clock.attend(table, context, server=pulse.server, here=self._here(), alive=alive)

        await self.submit(attend)

    def _servers_named(self) -> set[str]:
        return {server for member in self.table.room.members for server in member.servers}

    async def _move_bot(self, at: str, seat: int) -> None:
        if not self._moved_last:
            await asyncio.sleep(_UNDERSTUDY_SECONDS)
        table = self.table
        if table.game and table.at == at and seat in table.bots_to_move:
            level, view = table.room.seats[seat].level, table.game.view(seat)
            move, notice = await self._host.players.move(level, view, table.room.seed, self._guests)
            await self.submit(partial(moves.bot_move, at=at, move=move, notice=notice))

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
            self._host.report(error)
            self.fail(error)
            await asyncio.sleep(0.5)
        except Exception as error:
            logger.exception("Something failed at table %.6s, and will be tried again", self.table.id)
            self.fail(error)
            await asyncio.sleep(10)
        finally:
            del self._chores[name]
        self.stir()
