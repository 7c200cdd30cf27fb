"""Playing at a table from ordinary blocking code, as this machine's owner. The terminal does."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Any, Self

from rickety_kate.app.live.projection import Update
from rickety_kate.app.live.running import RunningTable
from rickety_kate.app.live.state import TableState
from rickety_kate.app.live.venue import OWNER
from rickety_kate.core import Game, Rules, View
from rickety_kate.server.machine import open_venue
from rickety_kate.server.outside_bots import Factory
from rickety_kate.store.store import Store
from rickety_kate.tables import moves
from rickety_kate.tables.events import Event
from rickety_kate.tables.facts import Fact
from rickety_kate.tables.kinds import SOLO

# What goes wrong is raised or shown as a notice; with no handler, Python would print it a second time.
logging.getLogger("rickety_kate.app").addHandler(logging.NullHandler())


class LocalPlay:
    """The table moves only during a call. A move answers the position that `wait` last returned at."""

    player = OWNER

    def __init__(self, bots: Mapping[str, Factory] | None = None, database: str | None = None) -> None:
        self._store = Store(database)
        self._bots = bots
        self._runner = asyncio.Runner()
        self._exits = AsyncExitStack()
        self._events: list[Event] = []
        self._news = asyncio.Event()
        self._error: Exception | None = None
        self._running: RunningTable | None = None

    def __enter__(self) -> Self:
        self._exits.callback(self._store.close)
        self._venue = self._runner.run(self._exits.enter_async_context(open_venue(self._store, self._bots)))
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            self._runner.run(self._exits.aclose())

    def new_game(
        self,
        rules: Rules | None = None,
        level: str | Sequence[str] = "medium",
        seed: int | None = None,
        name: str = "You",
    ) -> None:
        table = self._runner.run(self._venue.open_solo(OWNER, rules=rules, level=level, seed=seed, name=name))
        self._runner.run(self._sit(table.id))
        self._events.append({"type": "deal", "number": 1})

    def resume(self) -> bool:
        """Go back to the last unfinished game against bots, if there is one."""
        games = self._store.games.of(OWNER, 1, statuses=["playing"], kinds=[SOLO.name])
        if games:
            self._runner.run(self._sit(games[0].id))
        return bool(games)

    def wait(self, on_warming: Callable[[], object] | None = None) -> list[Event]:
        """Let the bots move until it is the player's go or the deal is over, and return what happened."""
        self._runner.run(self._settle(on_warming))
        events, self._events = self._events, []
        return events

    @property
    def state(self) -> TableState:
        return self._update.state_for(OWNER)

    @property
    def game(self) -> Game:
        assert self._update.table.game is not None
        return self._update.table.game

    @property
    def seat(self) -> int:
        return self._update.table.seat_of(OWNER) or 0

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    @property
    def names(self) -> tuple[str, ...]:
        return self._update.table.names

    @property
    def levels(self) -> tuple[str | None, ...]:
        return self._update.table.levels

    def pass_cards(self, cards: Sequence[str]) -> None:
        self._submit(moves.pass_cards, cards=cards)

    def play(self, card: str) -> None:
        self._submit(moves.play, card=card)

    def choose_moon(self, choice: str) -> None:
        self._submit(moves.choose_moon, choice=choice)

    def next_deal(self) -> None:
        self._submit(moves.ready)

    def finish(self) -> None:
        self._submit(moves.finish)

    def undo(self) -> None:
        self._submit(moves.undo)

    def mark_aided(self) -> None:
        self._submit(moves.use_aid)

    def show(self, update: Update) -> None:
        self._update = update
        self._events += update.events
        self._news.set()

    def failed(self, error: Exception) -> None:
        self._error = error
        self._news.set()

    def _submit(self, command: Callable[..., list[Fact]], **arguments: Any) -> None:
        assert self._running is not None, "start or resume a game first"
        self._runner.run(self._running.submit(partial(command, at=self._update.table.at, **arguments), OWNER))

    async def _sit(self, table_id: str) -> None:
        if self._running:
            self._running.unwatch(self)
        self._running = await self._exits.enter_async_context(self._venue.opened(table_id))
        self._events = []
        self._running.watch(self)

    async def _settle(self, on_warming: Callable[[], object] | None) -> None:
        while True:
            if error := self._error:
                self._error = None
                raise error
            table = self._update.table
            if not table.bots_to_move or self.seat in table.to_move:
                return
            if on_warming and self._venue.bots.warming:
                on_warming()
                on_warming = None
            self._news.clear()
            await self._news.wait()
