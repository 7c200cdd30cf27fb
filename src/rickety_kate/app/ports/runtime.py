"""What the application needs of whatever it runs in, apart from `storage.Storage`."""

import time
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from enum import IntEnum
from typing import Literal, NamedTuple, Protocol, TypeVar

from rickety_kate.bots.base import Bot
from rickety_kate.core import View
from rickety_kate.tables.facts import Move

Result = TypeVar("Result")
Memories = dict[tuple[str, int], Bot]  # one table's outside bots, by name and seat: they may remember things


class Priority(IntEnum):
    """The most urgent comes first."""

    MOVE = 0  # of a bot that answers at once
    SEARCH = 1  # for a strong bot's move
    HINT = 2
    PAGE = 3  # reading and adding up what a screen is waiting for
    REVIEW = 4
    BACKGROUND = 5  # grading for statistics, imports and exports


class Workers(Protocol):
    """Where heavy work runs. A step is never interrupted, so keep each to a fraction of a second."""

    cores: int
    serves_many: bool  # if so, bots search less under load; a slow phone gets the same bots, later

    async def run(self, priority: Priority, step: Callable[[], Result]) -> Result: ...

    async def prepare(self, level: str) -> None:
        """Fetch, load or compile all that a level needs. Nothing imports NumPy before this."""

    def moving(self) -> AbstractContextManager[None]:
        """A move is on its way to storage, and the bots' replies will follow: begin nothing long."""


class Clock:
    def now(self) -> float:
        """The date and time, which can jump. Never measure with it."""
        return time.time()

    def elapsed(self) -> float:
        """Seconds that only go forward, as the event loop's timers do."""
        return time.monotonic()


class BotFailed(Exception):
    pass


class OutsideBots(Protocol):
    """Other people's bots, named by whoever started the program."""

    @property
    def names(self) -> Collection[str]: ...

    async def move(self, name: str, view: View, seed: int | None, memories: Memories) -> Move:
        """Raises `BotFailed` unless it is legal."""


TunnelState = Literal["missing", "closed", "open"]


class Reach(NamedTuple):
    origin: str  # where others should come to
    is_private: bool  # only this machine can
    can_open: bool  # to the home network
    is_open: bool
    far_origin: str | None = None  # a tunnel's, which is for guests alone: no owner's key may go through it
    tunnel: TunnelState | None = None  # None where there can be none


class Network(Protocol):
    """How other devices reach this one."""

    async def reach(self) -> Reach: ...

    async def open_to_home(self, is_open: bool) -> None: ...

    async def open_tunnel(self, is_open: bool) -> None: ...
