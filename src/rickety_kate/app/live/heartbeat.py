"""This process's heartbeat, and what it knows of the others'."""

import asyncio
import secrets
from collections.abc import Collection

from rickety_kate.app.ports.runtime import Clock
from rickety_kate.app.ports.storage import Storage

BEAT = 2.0
LIFETIME = 10.0


class Heartbeat:
    def __init__(self, storage: Storage, clock: Clock) -> None:
        self.server = secrets.token_hex(4)
        self.alive: set[str] = set()
        self._storage = storage
        self._clock = clock
        self._last = float("-inf")
        self._beats: dict[str, tuple[float, float]] = {}  # each one's last, and when that was on our clock
        self._beating = asyncio.Lock()

    async def refresh(self, named: Collection[str] = ()) -> None:
        """Beat if it is time, or if `named` has a process that may have started since the last look."""
        asked = self._clock.elapsed()
        async with self._beating:
            is_current = (
                self._last >= asked if not self.alive.issuperset(named) else asked - self._last < BEAT
            )
            if not is_current:
                await self._beat()

    async def stop(self) -> None:
        if self.alive:
            await self._storage.retire([self.server])

    async def _beat(self) -> None:
        started, now = self._clock.elapsed(), self._clock.now()
        is_watching = started - self._last < LIFETIME

        def heard(server: str, seen: float) -> float:
            # A beat that has changed is new whatever its date says, so a jump of the clock harms nobody.
            before, when = self._beats.get(server, (None, 0.0))
            if before == seen:
                return when
            return started if is_watching and before is not None else started - max(0.0, now - seen)

        latest = await self._storage.beat(self.server, now)
        self._beats = {server: (seen, heard(server, seen)) for server, seen in latest.items()}
        self.alive = {server for server, (_, when) in self._beats.items() if started - when < LIFETIME}
        self._last = started
        if silent := latest.keys() - self.alive:
            await self._storage.retire(silent)
