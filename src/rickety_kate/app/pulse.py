"""This process's heartbeat, and what it knows of the others'."""

import asyncio
import secrets
import time
from collections.abc import Collection

from rickety_kate.store.servers import Servers

BEAT = 2.0
LIFETIME = 10.0


class Pulse:
    def __init__(self, servers: Servers) -> None:
        self.server = secrets.token_hex(4)
        self.alive: set[str] = set()
        self._servers = servers
        self._last = -LIFETIME
        self._beating = asyncio.Lock()

    async def refresh(self, named: Collection[str] = ()) -> None:
        """Beat if it is time, or if `named` has a process that may have started since the last look."""
        asked = time.monotonic()
        async with self._beating:
            is_current = (
                self._last >= asked if not self.alive.issuperset(named) else asked - self._last < BEAT
            )
            if not is_current:
                started = time.monotonic()
                self.alive = await asyncio.to_thread(self._servers.beat, self.server, time.time(), LIFETIME)
                self._last = started

    async def stop(self) -> None:
        if self.alive:
            await asyncio.to_thread(self._servers.retire, self.server)
