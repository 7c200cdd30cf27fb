"""How much one client may ask for. docs/hosting.md states these figures."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from rickety_kate.tables.errors import OverLimit

MESSAGE_BYTES = 4 * 1024
BODY_BYTES = 64 * 1024
UNSENT_BYTES = 256 * 1024  # waiting for one socket, past which it is dropped
LOBBIES_PER_PLAYER = 10
SOCKETS = 10_000
SOCKETS_PER_ADDRESS = 100
SOCKETS_PER_TABLE = 50  # of those who had not joined, so that they can keep no member out
SOCKETS_PER_PLAYER = 8  # at one table

# What is counted: (how many a second, how many at once).
RATES = {
    "requests": (30.0, 600),  # by address
    "connections": (2.0, 100),  # by address
    "new tables": (0.1, 40),  # by address
    "wrong codes": (1 / 30, 10),  # by address
    "messages": (20.0, 60),  # by socket
    "refusals": (1.0, 100),  # by socket: of messages past their rate, after which it is closed
    "remarks": (1.0, 8),  # by player: chat, reactions, and whatever else is announced to the table
    "hints": (2.0, 30),  # by player
}

_CLIENTS_REMEMBERED = 50_000


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: float, burst: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._burst = burst
        self._clock = clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def take(self, key: Hashable = None) -> bool:
        now = self._clock()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        self._buckets[key] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _CLIENTS_REMEMBERED:
            self._buckets.popitem(last=False)
        return left >= 1

    def give_back(self, key: Hashable) -> None:
        if key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = (left + 1, then)


class Limits:
    def __init__(self, factor: float = 1.0) -> None:
        self._factor = factor
        self._allowances = {what: self.allowance(what) for what in RATES}
        self._open: Counter[Hashable] = Counter()

    def allowance(self, what: str) -> Allowance:
        rate, burst = RATES[what]
        return Allowance(rate * self._factor, burst * self._factor)

    def spend(self, what: str, key: Hashable) -> None:
        if not self._allowances[what].take(key):
            raise too_many(what)

    def refund(self, what: str, key: Hashable) -> None:
        self._allowances[what].give_back(key)

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        self.spend("connections", address)
        crowded = "There are too many connections from your network. Close some tabs and try again"
        with (
            self._counted("server", SOCKETS, "This server is full. Try again later"),
            self._counted(("address", address), SOCKETS_PER_ADDRESS * self._factor, crowded),
        ):
            yield

    @contextmanager
    def place_at(self, table_id: str, player: str, is_member: bool) -> Iterator[None]:
        watching = float("inf") if is_member else SOCKETS_PER_TABLE
        with (
            self._counted(
                (table_id, player), SOCKETS_PER_PLAYER, "This table is open in too many of your tabs"
            ),
            self._counted((table_id, is_member), watching, "Too many people are watching this table"),
        ):
            yield

    @contextmanager
    def _counted(self, key: Hashable, limit: float, refusal: str) -> Iterator[None]:
        if self._open[key] >= limit:
            raise OverLimit(refusal)
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


def too_many(what: str) -> OverLimit:
    return OverLimit(f"Too many {what} in a short time. Wait a moment and try again")


def network_of(address: str) -> str:
    """What counts as one client. An IPv6 household has a whole /64 to pick addresses from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
