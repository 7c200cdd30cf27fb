"""How much one client may ask for. docs/hosting.md states these figures."""

import logging
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterable, AsyncIterator, Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from math import inf
from typing import Literal

from rickety_kate.sentences import Message, Sentence
from rickety_kate.sentences import requests as say
from rickety_kate.tables.errors import OverLimit

logger = logging.getLogger(__name__)

Costly = Literal[
    "requests", "new tables", "wrong codes", "messages", "remarks", "hints", "gradings", "imports", "exports"
]

MESSAGE_BYTES = 4 * 1024
BODY_BYTES = 64 * 1024
UNSENT_BYTES = 256 * 1024  # waiting for one connection, past which it is dropped
CONNECTIONS = 10_000
CONNECTIONS_PER_ADDRESS = 100
CONNECTIONS_PER_TABLE = 50  # of those who had not joined, so that they can keep no member out
CONNECTIONS_PER_PLAYER = 8  # at one table

# What is counted: for each what, how many a second, and how many at once. A new token costs nothing, so
# whatever is dear goes by address.
RATES = {
    "requests": ("address", 30.0, 600),
    "connections": ("address", 2.0, 100),
    "new tables": ("address", 0.1, 40),
    "wrong codes": ("address", 1 / 30, 10),
    "gradings": ("address", 1.0, 60),
    "imports": ("address", 0.5, 200),  # in megabytes, so that the largest export fits
    "exports": ("address", 0.1, 10),
    "messages": ("connection", 20.0, 60),
    "refusals": ("connection", 1.0, 100),  # of messages past their rate, after which it is closed
    "remarks": ("player", 1.0, 8),  # chat, reactions, and whatever else is announced to the table
    "hints": ("player", 2.0, 30),
}

_CLIENTS_REMEMBERED = 50_000


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: float, burst: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._burst = burst
        self._clock = clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def take(self, key: Hashable = None, amount: float = 1) -> bool:
        now = self._clock()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        self._buckets[key] = (left - amount if left >= amount else left, now)
        if len(self._buckets) > _CLIENTS_REMEMBERED:
            self._buckets.popitem(last=False)
        return left >= amount

    def give_back(self, key: Hashable) -> None:
        if key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = (left + 1, then)


class Limits:
    """On the player's own device there are none."""

    def spend(self, what: Costly, amount: float = 1) -> None:
        """Raises `OverLimit`."""

    def refund(self, what: Costly) -> None:
        pass

    def connection(self) -> AbstractContextManager[None]:
        return nullcontext()

    def place_at(self, table_id: str, is_member: bool) -> AbstractContextManager[None]:
        return nullcontext()

    def heard(self, texts: AsyncIterable[str]) -> AsyncIterable[str]:
        """A connection's messages, until it has to be closed. Then it raises `OverLimit`."""
        return texts

    def note_refusal(self, reason: Message) -> None:
        pass


class SharedLimits:
    """What all the clients of one venue have spent, and hold open."""

    def __init__(self, factor: float, connections: int) -> None:
        self.factor = factor
        self.connections = connections
        self.allowances = {what: self.allowance(what) for what in RATES}
        self.warnings = Allowance(1 / 60, 1)  # so that a flood cannot fill the log
        self._open: Counter[Hashable] = Counter()

    def allowance(self, what: str) -> Allowance:
        _, rate, burst = RATES[what]
        return Allowance(rate * self.factor, burst * self.factor)

    @contextmanager
    def counted(self, key: Hashable, limit: float, refusal: Sentence[[]]) -> Iterator[None]:
        if self._open[key] >= limit:
            raise OverLimit(refusal())
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


class ClientLimits(Limits):
    """For one request or connection."""

    def __init__(self, shared: SharedLimits, address: str, player: str) -> None:
        self._player = player
        self._is_flooding = False
        self._shared = shared
        self._address = address
        self._own: dict[str, Allowance] = {}

    def spend(self, what: str, amount: float = 1) -> None:
        allowance, key = self._allowance(what)
        if not allowance.take(key, amount):
            if what == "messages":
                self._is_flooding = not self._allowance("refusals")[0].take()
            raise OverLimit(say.TOO_MANY(what=what.replace(" ", "-")))

    def refund(self, what: str) -> None:
        allowance, key = self._allowance(what)
        allowance.give_back(key)

    @contextmanager
    def connection(self) -> Iterator[None]:
        self.spend("connections")
        counted = self._shared.counted
        with (
            counted("all", self._shared.connections, say.SERVER_FULL),
            counted(("address", self._address), CONNECTIONS_PER_ADDRESS * self._shared.factor, say.CROWDED),
        ):
            yield

    @contextmanager
    def place_at(self, table_id: str, is_member: bool) -> Iterator[None]:
        counted = self._shared.counted
        with (
            counted((table_id, self._player), CONNECTIONS_PER_PLAYER, say.TOO_MANY_TABS),
            counted(
                (table_id, is_member), inf if is_member else CONNECTIONS_PER_TABLE, say.TOO_MANY_WATCHING
            ),
        ):
            yield

    async def heard(self, texts: AsyncIterable[str]) -> AsyncIterator[str]:
        async for text in texts:
            if len(text) > MESSAGE_BYTES:
                raise OverLimit(say.TOO_LARGE(kilobytes=MESSAGE_BYTES // 1024))
            yield text
            if self._is_flooding:
                raise OverLimit(say.TOO_MANY(what="messages"))

    def note_refusal(self, reason: Message) -> None:
        if self._shared.warnings.take(reason):
            logger.warning("Refused a client: %s", reason)

    def _allowance(self, what: str) -> tuple[Allowance, str | None]:
        counted_for = RATES[what][0]
        if counted_for == "connection":
            return self._own.get(what) or self._own.setdefault(what, self._shared.allowance(what)), None
        return self._shared.allowances[what], self._address if counted_for == "address" else self._player
