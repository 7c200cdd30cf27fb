"""How much one client may ask for. docs/hosting.md states these figures."""

import ipaddress
import logging
import sys
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf

from rickety_kate.app.ports.runtime import Limits
from rickety_kate.sentences import Sentence
from rickety_kate.sentences import requests as say
from rickety_kate.tables.errors import OverLimit

logger = logging.getLogger(__name__)

MESSAGE_BYTES = 4 * 1024
BODY_BYTES = 64 * 1024
UNSENT_BYTES = 256 * 1024  # waiting for one socket, past which it is dropped
SOCKETS = 300 if sys.platform == "win32" else 10_000  # Windows' select() takes 512, pages' included
SOCKETS_PER_ADDRESS = 100
SOCKETS_PER_TABLE = 50  # of those who had not joined, so that they can keep no member out
SOCKETS_PER_PLAYER = 8  # at one table

# What is counted: for each what, how many a second, and how many at once. A new cookie costs nothing, so
# whatever is dear goes by address.
RATES = {
    "requests": ("address", 30.0, 600),
    "connections": ("address", 2.0, 100),
    "new tables": ("address", 0.1, 40),
    "wrong codes": ("address", 1 / 30, 10),
    "gradings": ("address", 1.0, 60),
    "imports": ("address", 0.5, 200),  # in megabytes, so that the largest export fits
    "exports": ("address", 0.1, 10),
    "messages": ("socket", 20.0, 60),
    "refusals": ("socket", 1.0, 100),  # of messages past their rate, after which it is closed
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


class ServerLimits:
    def __init__(self, factor: float = 1.0) -> None:
        self.factor = factor
        self.allowances = {what: self.allowance(what) for what in RATES}
        self.warnings = Allowance(1 / 60, 1)  # so that a flood cannot fill the log
        self._open: Counter[Hashable] = Counter()

    def allowance(self, what: str) -> Allowance:
        _, rate, burst = RATES[what]
        return Allowance(rate * self.factor, burst * self.factor)

    @contextmanager
    def counted(self, key: Hashable, limit: float, refusal: Sentence) -> Iterator[None]:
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
    """The port, for one request or socket."""

    def __init__(self, server: ServerLimits, address: str, player: str) -> None:
        self.player = player
        self.is_flooding = False
        self._server = server
        self._address = address
        self._own: dict[str, Allowance] = {}

    def spend(self, what: str, amount: float = 1) -> None:
        allowance, key = self._allowance(what)
        if not allowance.take(key, amount):
            if what == "messages":
                self.is_flooding = not self._allowance("refusals")[0].take()
            raise too_many(what)

    def refund(self, what: str) -> None:
        allowance, key = self._allowance(what)
        allowance.give_back(key)

    @contextmanager
    def connection(self) -> Iterator[None]:
        self.spend("connections")
        counted = self._server.counted
        with (
            counted("server", SOCKETS, say.SERVER_FULL),
            counted(("address", self._address), SOCKETS_PER_ADDRESS * self._server.factor, say.CROWDED),
        ):
            yield

    @contextmanager
    def place_at(self, table_id: str, is_member: bool) -> Iterator[None]:
        counted = self._server.counted
        with (
            counted((table_id, self.player), SOCKETS_PER_PLAYER, say.TOO_MANY_TABS),
            counted((table_id, is_member), inf if is_member else SOCKETS_PER_TABLE, say.TOO_MANY_WATCHING),
        ):
            yield

    def note_refusal(self, reason: str) -> None:
        if self._server.warnings.take(reason):
            logger.warning("Refused a client: %s", reason)

    def _allowance(self, what: str) -> tuple[Allowance, str | None]:
        counted_for = RATES[what][0]
        if counted_for == "socket":
            return self._own.get(what) or self._own.setdefault(what, self._server.allowance(what)), None
        return self._server.allowances[what], self._address if counted_for == "address" else self.player


def too_many(what: str) -> OverLimit:
    return OverLimit(say.TOO_MANY(what=what))


def network_of(address: str) -> str:
    """What counts as one client. An IPv6 household has a whole /64 to pick addresses from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
