"""Who a browser is. Its cookie holds a random token, and only the token's hash is ever stored."""

import asyncio
import re
import secrets
import time
from collections.abc import Mapping

from rickety_kate.app.live import randomness
from rickety_kate.app.live.venue import OWNER
from rickety_kate.store.values import Values

COOKIE = "rickety_kate"  # by itself, the name that earlier versions gave it, which is still read
MACHINE = "machine"  # the player whose values are the server's own, and which no browser can be

_OWNERS = "owner-"
_TOKEN = re.compile(rf"({_OWNERS})?[\w-]{{43}}", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it


def new_owner_key(values: Values) -> str:
    """A token that makes its holder the owner. Earlier ones go on working."""
    key = _OWNERS + randomness.new_key()
    values.put(MACHINE, _OWNERS + randomness.digest(key), time.time())
    return key


class Identities:
    """Browsers share cookies among a machine's ports, so each database names its own.

    A request can come without its cookies, so a new token goes in a second cookie, which is read last. It
    moves to the first only when it has come back alone. That way no reply can replace an identity.
    """

    def __init__(self, values: Values) -> None:
        self._values = values
        self._owners: set[str] = set()
        self._cookie = f"{COOKIE}_{values.settle(MACHINE, 'cookie', secrets.token_hex(4))}"
        self._offer = f"{self._cookie}_new"

    def token_in(self, cookies: Mapping[str, str]) -> str | None:
        held = (cookies.get(name, "") for name in (self._cookie, COOKIE, self._offer))
        return next(filter(_TOKEN.fullmatch, held), None)

    def is_settled(self, cookies: Mapping[str, str]) -> bool:
        return bool(_TOKEN.fullmatch(cookies.get(self._cookie, "")))

    def header(self, token: str, secure: bool, is_offer: bool = False) -> str:
        # Lax, not Strict: an invite link opened from another site must arrive as the same player.
        name, marks = (
            self._offer if is_offer else self._cookie,
            "HttpOnly; SameSite=Lax" + "; Secure" * secure,
        )
        return f"{name}={token}; Max-Age={_COOKIE_SECONDS}; Path=/; {marks}"

    async def player(self, token: str) -> str:
        digest = randomness.digest(token)
        unproven = token.startswith(_OWNERS) and digest not in self._owners
        if unproven and await asyncio.to_thread(self._values.get, MACHINE, _OWNERS + digest):
            self._owners.add(digest)
        return OWNER if digest in self._owners else digest
