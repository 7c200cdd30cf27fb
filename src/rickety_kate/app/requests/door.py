"""Where clients on other devices come in, by whatever route: a token becomes a player, with their limits.

A token is random, and only its hash is ever stored. An address is whatever tells clients apart that a new
token does not change.
"""

import re

from rickety_kate.app.live import randomness
from rickety_kate.app.live.venue import OWNER, Venue
from rickety_kate.app.requests.caller import Caller
from rickety_kate.app.requests.limits import CONNECTIONS, ClientLimits, SharedLimits

MACHINE = "machine"  # the player whose values are this device's own, and which no client can be

_OWNERS = "owner-"
_TOKEN = re.compile(rf"({_OWNERS})?[\w-]{{43}}", re.ASCII)


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def new_owner_key(now: float) -> tuple[str, dict[str, object]]:
    """A token, and the values of `MACHINE` that make its holder the owner. Earlier ones go on working."""
    key = _OWNERS + randomness.new_key()
    return key, {_OWNERS + randomness.digest(key): now}


class Door:
    """One for each venue. `factor` multiplies every limit on one client."""

    def __init__(self, venue: Venue, factor: float = 1.0, connections: int = CONNECTIONS) -> None:
        self._venue = venue
        self._limits = SharedLimits(factor, connections)
        self._owners: set[str] = set()

    async def player(self, token: str, *, is_guest: bool) -> str:
        """To a guest, even the owner's key is only a token."""
        digest = randomness.digest(token)
        if is_guest or not token.startswith(_OWNERS):
            return digest
        if digest not in self._owners and await self._venue.storage.value(MACHINE, _OWNERS + digest):
            self._owners.add(digest)
        return OWNER if digest in self._owners else digest

    async def for_request(self, token: str, address: str, *, is_guest: bool) -> Caller:
        """Raises `OverLimit`, before the token costs a look at the storage."""
        self.stranger(address).limits.spend("requests")
        return await self.for_visit(token, address, is_guest=is_guest)

    async def for_visit(self, token: str, address: str, *, is_guest: bool) -> Caller:
        """For one connection to a table, which `Visit` counts."""
        return self._caller(await self.player(token, is_guest=is_guest), address)

    def stranger(self, address: str) -> Caller:
        """Someone who has not been let in, to explain a refusal to."""
        return self._caller("", address)

    def _caller(self, player: str, address: str) -> Caller:
        return Caller(self._venue, player, ClientLimits(self._limits, address, player))
