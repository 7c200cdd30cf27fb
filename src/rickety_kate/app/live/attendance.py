"""Who is connected to each party, through this process and through any other that is alive."""

import asyncio
import secrets
from collections.abc import Collection

from rickety_kate.app.ports.runtime import Clock
from rickety_kate.app.ports.storage import Storage
from rickety_kate.parties.gathering import Connections

BEAT = 2.0
LIFETIME = 10.0


class Attendance:
    def __init__(self, storage: Storage, clock: Clock) -> None:
        self.server = secrets.token_hex(4)
        self._storage = storage
        self._clock = clock
        self._own: dict[str, Connections] = {}  # by party
        self._unsent: set[str] = set()
        self._dead: set[str] = set()
        self._has_beaten = False
        self._last_look = float("-inf")
        self._beats: dict[str, tuple[float, float]] = {}  # each other's last, and when that was on our clock
        self._beating = asyncio.Lock()

    def note(self, party: str, connections: Connections) -> None:
        """These are all that this process has to a party. The next beat tells the others."""
        self._own[party] = connections
        if not connections:
            del self._own[party]
        self._unsent.add(party)

    async def beat(self, *, only_with_news: bool = False) -> None:
        async with self._beating:
            if not (self._unsent or (not only_with_news and (self._own or self._dead))):
                return
            changed = {party: self._own.get(party, frozenset()) for party in self._unsent}
            dead, self._dead, self._unsent = self._dead, set(), set()
            try:
                was_known = await self._storage.attend(self.server, self._clock.now(), changed, dead)
            except BaseException:
                self._unsent |= changed.keys()
                raise
            self._has_beaten = True
            if not was_known:  # another took this process for dead, and cleared all that it had said
                self._unsent |= self._own.keys() - changed.keys()

    async def of_others(self, parties: Collection[str]) -> dict[str, Connections]:
        started, now = self._clock.elapsed(), self._clock.now()
        is_watching = started - self._last_look < LIFETIME

        def heard(server: str, seen: float) -> float:
            # A beat that has changed is new whatever its date says, so a jump of the clock harms nobody.
            before, when = self._beats.get(server, (None, 0.0))
            if before == seen:
                return when
            return started if is_watching and before is not None else started - max(0.0, now - seen)

        others = await self._storage.attendance(parties, self.server)
        self._beats = {server: (each.seen, heard(server, each.seen)) for server, each in others.items()}
        self._dead = {server for server, (_, when) in self._beats.items() if started - when >= LIFETIME}
        self._last_look = started
        found: dict[str, Connections] = dict.fromkeys(parties, frozenset())
        for server in others.keys() - self._dead:
            for party, connections in others[server].connections.items():
                found[party] |= connections
        return found

    async def stop(self) -> None:
        if self._has_beaten:
            await self._storage.attend(self.server, self._clock.now(), {}, [self.server])
